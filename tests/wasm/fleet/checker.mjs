// A plain statement of a fleet's rules, which shares nothing with the planner, nor with the importers.
import { existsSync, readFileSync } from 'node:fs';

const folder = new URL('../../../../shared/data/mapf/', import.meta.url);
export const hasMapfFiles = existsSync(folder);

/** What the author's lacam0 reaches natively, with its first solution: milliseconds, and cost ÷ lower bound. */
export const lacam0 = {
  'random-32-32-20': { ms: 37, all: 3.12, hundred: 1.36 },
  'room-32-32-4': { ms: 34, all: 3.92, hundred: 1.61 },
  'warehouse-10-20-10-2-1': { ms: 449, all: 2.9, hundred: 1.28 },
};

export function readMapf(name) {
  const linesOf = (file) => readFileSync(new URL(file, folder), 'utf8').trim().split(/\r?\n/);
  const rows = linesOf(`${name}.map`)
    .slice(4)
    .map((row) => row.replace(/[^.]/g, '#'));
  const errands = linesOf(`${name}-random-1.scen`)
    .slice(1)
    .map((line) => line.split(/\s+/).slice(4).map(Number))
    .map(([x, y, goalX, goalY]) => ({ from: [x, y], to: [goalX, goalY] }));
  return { rows, errands };
}

function stepsAlone(rows, { from, to }) {
  const width = rows[0].length;
  const steps = new Int32Array(width * rows.length).fill(-1);
  const queue = [from[1] * width + from[0]];
  steps[queue[0]] = 0;
  for (const place of queue) {
    const [x, y] = [place % width, Math.floor(place / width)];
    if (x === to[0] && y === to[1]) return steps[place];
    const reach = (nextX, nextY) => {
      const next = nextY * width + nextX;
      if (rows[nextY]?.[nextX] !== '.' || steps[next] >= 0) return;
      steps[next] = steps[place] + 1;
      queue.push(next);
    };
    reach(x + 1, y);
    reach(x - 1, y);
    reach(x, y + 1);
    reach(x, y - 1);
  }
  return Infinity;
}

/** The first step that breaks a rule, in words, or undefined. */
export function faultOfPaths(rows, paths) {
  const placeAt = (path, step) => path[Math.min(step, path.length - 1)];
  const keyOf = ([x, y]) => y * rows[0].length + x;
  const steps = Math.max(0, ...paths.map((path) => path.length));
  for (let step = 0; step < steps; step++) {
    const cameFrom = new Map();
    for (const [agent, path] of paths.entries()) {
      const [before, now] = [placeAt(path, Math.max(0, step - 1)), placeAt(path, step)];
      const fault = (what) => `agent ${agent} ${what} at ${now} in step ${step}`;
      if (rows[now[1]]?.[now[0]] !== '.') return fault('is off the floor');
      if (Math.abs(now[0] - before[0]) + Math.abs(now[1] - before[1]) > 1) return fault('leaps');
      if (cameFrom.has(keyOf(now))) return fault('shares a cell');
      if (cameFrom.get(keyOf(before)) === keyOf(now)) return fault('swaps');
      cameFrom.set(keyOf(now), keyOf(before));
    }
  }
  return undefined;
}

/** What is wrong with a plan or with its figures, or undefined. */
export function faultOfPlan(rows, errands, plan) {
  const { status, paths } = plan;
  if (status !== 'found' || paths.length !== errands.length)
    return `is ${status}, with ${paths.length} paths`;
  const astray = errands.findIndex(
    ({ from, to }, i) => `${[from, to]}` !== `${[paths[i][0], paths[i].at(-1)]}`,
  );
  if (astray >= 0) return `agent ${astray} has the wrong ends`;
  const costs = paths.map((path) => path.findLastIndex((cell) => `${cell}` !== `${path.at(-1)}`) + 1);
  const figures = {
    makespan: Math.max(0, ...costs),
    sumOfCosts: costs.reduce((sum, cost) => sum + cost, 0),
    lowerBound: errands.reduce((sum, errand) => sum + stepsAlone(rows, errand), 0),
  };
  const wrong = Object.keys(figures).find((name) => plan[name] !== figures[name]);
  return wrong ? `${wrong} is ${plan[wrong]}, not ${figures[wrong]}` : faultOfPaths(rows, paths);
}
