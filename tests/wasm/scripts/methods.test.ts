import { expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import { Tracer } from '../../../wasm/engine/tracer';
import { starters } from '../../../web/editor/starters';
import { aiming, engine, eventsOf, logOf, rows, sceneWith } from './support';

const internals = await loadEngine({ scripts: true });

/** Looks at the run after that many ticks. */
function inRun(scene, look, ticks = 0) {
  const run = internals.startRun(scene);
  run.seekTick(ticks);
  run.work(Infinity);
  try {
    return look(run);
  } finally {
    run.dispose();
  }
}

const shapeOf = (scene, legend) =>
  inRun(scene, (run) => [...(run.frame().shapes.find((shape) => shape.legend === legend)?.numbers ?? [])]);

function traceOf(scene) {
  const tracer = new Tracer(internals.core);
  inRun(scene, (run) => tracer.follow(run, 'p'));
  const recording = tracer.advance(1e6);
  tracer.dispose();
  return recording;
}

const withoutScript = (scene, task) => ({
  ...scene,
  agents: [scene.agents[0], { ...scene.agents[1], task }],
});
/** Alone, so that it is scored by cost. */
const scoreOf = (scene) => inRun({ ...scene, agents: scene.agents.slice(1) }, (run) => run.scores()[0], 600);

test.each(Object.keys(starters))('the starter %s works', (kind) => {
  expect(engine.run(sceneWith(kind, starters[kind])).agents.p.outcome).toMatch(/arrived|caught/);
});

test('a heuristic is judged as plain searches from every cell judge it', () => {
  const map = { rows: ['..3...>.....', '.#3.#.#..5..', '.#..#.#.....', '....#.###<#.', '..#.#.......'] };
  const guess = ([x, y], [toX, toY]) => Math.abs(x - toX) + Math.abs(y - toY) + ((x * y) % 3);
  const scene = sceneWith('heuristic', `export const heuristic = ${guess};`, {}, { map });
  const grid = engine.grid(map);
  const cells = map.rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  const truthOf = (cell) => grid.findPath(cell, [9, 2], { algorithm: 'dijkstra' }).cost;
  const judged = cells.filter((cell) => Number.isFinite(truthOf(cell)));
  const tooHigh = judged.filter((cell) => guess(cell, [9, 2]) > truthOf(cell) + 1e-5);
  const isStep = (from, to) =>
    Math.hypot(from[0] - to[0], from[1] - to[1]) < 1.5 &&
    grid.findPath(from, to, { algorithm: 'bfs' }).waypoints.length === 2;
  const falls = (from, to) =>
    guess(from, [9, 2]) - guess(to, [9, 2]) > grid.findPath(from, to, { algorithm: 'bfs' }).cost + 1e-5;
  const inconsistent = judged.filter((from) => cells.some((to) => isStep(from, to) && falls(from, to)));
  grid.dispose();

  expect(tooHigh.length).toBeGreaterThan(5);
  expect(shapeOf(scene, 'Overestimates')).toEqual(tooHigh.flat());
  expect(shapeOf(scene, 'Inconsistent').filter((_, index) => index % 3 < 2)).toEqual(inconsistent.flat());
  expect(eventsOf(engine.run(scene), 'heuristic')).toMatchObject([
    { cells: judged.length, overestimates: tooHigh.length, inconsistent: inconsistent.length },
  ]);
});

test('an inconsistent heuristic that never overestimates still gives the cheapest path', () => {
  const scene = sceneWith('heuristic', 'export const heuristic = ([x], [to]) => (x % 2) * Math.abs(x - to);');
  const { value, best, verdict } = scoreOf(scene);
  expect(value).toBe(best);
  expect(verdict).toMatch(/never overestimates, but is inconsistent/);
  expect(shapeOf(scene, 'Cheapest path')).toEqual([]);
});

test('an overestimate shows the path that it costs', () => {
  const scene = sceneWith(
    'heuristic',
    'export const heuristic = (a, b) => 3 * Math.hypot(a[0] - b[0], a[1] - b[1]);',
  );
  expect(scoreOf(scene)).toMatchObject({ method: 'script', best: expect.closeTo(5 + 4 * Math.SQRT2) });
  expect(scoreOf(scene).verdict).toMatch(
    /dearer.*overestimates at 56 of 57 cells.*cheapest path costs 10.66/,
  );
  expect(shapeOf(scene, 'Cheapest path').slice(-2)).toEqual([9, 2]);
});

test('the stepper shows the script’s own guesses', () => {
  const { steps, algorithm, expanded } = traceOf(sceneWith('heuristic', starters.heuristic));
  expect([algorithm, steps.length]).toEqual(['astar', expanded]);
  for (const { node, h } of steps)
    expect(h).toBe(Math.max(Math.abs((node % 12) - 9), Math.abs(Math.floor(node / 12) - 2)));
});

test('each call of neighbours is one expansion, and one step of the stepper', () => {
  const scene = sceneWith(
    'search',
    starters.search.replace('for (const { cell', 'console.log(here); for (const { cell'),
  );
  const report = engine.run(scene);
  const { steps, status } = traceOf(scene);
  expect(report.agents.p.expanded).toBe(logOf(report).length);
  expect(status).toBe('found');
  expect(steps.map(({ node }) => `[${node % 12}, ${Math.floor(node / 12)}]`)).toEqual([
    ...logOf(report),
    '[9, 2]',
  ]);
});

test.each([
  ['[goal, start]', /begins at \(9, 2\), not at the start, \(0, 2\). Is it backwards\?/],
  ['[start, [1, 2]]', /ends at \(1, 2\), not at the goal/],
  ['[start, goal]', /Step 1 .* skips cells/],
  ['[start, start]', /stays on the same cell/],
  ['[start, [-1, 2]]', /leaves the map/],
  [
    '[0, 1, 2, 3, 4].map((x) => [x, 2])',
    /Step 4 of its path, from \(3, 2\) to \(4, 2\), is illegal: it enters a wall/,
  ],
  ['[start, [1, 2], [2, 2], [3, 1], [4, 0]]', /cuts a corner/],
  ['[start, [0.5, 2]]', /must return a list of cells/],
  ['["0,2"]', /returned \["0,2"\]/],
  ['undefined', /returned undefined/],
])('the path %s is refused', (path, reason) => {
  const scene = sceneWith('search', `export const search = ({ start, goal }) => ${path};`);
  expect(scoreOf(scene)).toMatchObject({
    outcome: 'failed',
    value: null,
    verdict: expect.stringMatching(reason),
  });
});

test('the illegal step is shown', () => {
  const scene = sceneWith('search', 'export const search = () => [[0, 2], [1, 2], [3, 2]];');
  expect(shapeOf(scene, 'At fault')).toEqual([1, 2, 3, 2]);
});

test('null is no path, and is told apart from a goal that is walled in', () => {
  const whyOf = (scene) => eventsOf(engine.run(scene), 'no-path')[0].why;
  expect(whyOf(sceneWith('search', 'export const search = () => null;'))).toMatch(
    /there is one that costs 10.66/,
  );
  const map = { rows: rows.map((row) => `${row.slice(0, 4)}#${row.slice(5)}`) };
  expect(whyOf(sceneWith('search', starters.search, {}, { map }))).toMatch(/^No path/);
});

test.each([{}, { steering: 'seek' }])('aiming at the target is line of sight, with %j', (task) => {
  const scene = sceneWith('aim', aiming(''), task);
  scene.agents[0] = {
    id: 't',
    at: [6, 0],
    speed: 2,
    task: {
      type: 'route',
      through: [
        [11, 0],
        [11, 4],
        [5, 4],
      ],
    },
  };
  const sight = withoutScript(scene, { type: 'chase', target: 't', method: 'sight', ...task });
  expect(engine.run(scene).agents.p).toEqual(engine.run(sight).agents.p);
});

test('a pursuer is told about the map, and its reason and shapes are shown', () => {
  const scene = sceneWith(
    'aim',
    aiming(`console.log(map.isWall([4, 2]), map.distance([0, 0], [3, 0]), cast([0, 2], [7, 2]), cast([0, 0], [9, 0]));
      why('Because'); draw.circle([1, 2], 3);`),
  );
  const report = engine.run(scene);
  expect(logOf(report)[0]).toBe('true 3 0.5 null');
  expect(eventsOf(report, 'plan')[0].why).toMatch(/^Because\. Aims at \(11, 4\)/);
  expect(shapeOf(scene, 'Drawn by the script')).toEqual([1, 2, 3]);
});

test('a target’s endless route is told as far as 500 waypoints', () => {
  const scene = sceneWith('aim', aiming('console.log(target.route.length, target.route[1]);'));
  scene.agents[0].task = { type: 'route', through: [[9, 4]], then: 'loop' };
  expect(logOf(engine.run(scene, { until: 0 }))[0]).toMatch(/^(500|25\d) \[(10, 4, 0.25|9, 4, 0.5)\]$/);
});

test('a steered body keeps to its speed, stops at walls, and sees its neighbours', () => {
  const code = `export function steer({ neighbours, time }) {
    if (time === 0) console.log(neighbours.map(({ id }) => id));
    return [1e9, 0];
  }`;
  const scene = sceneWith('steer', code, { to: [9, 2] });
  scene.agents.push({ id: 'far', at: [2, 4] }, { id: 'near', at: [0, 1] });
  const report = engine.run(scene, { until: 2 });
  expect(logOf(report)).toEqual(['["near", "far"]']);
  expect(report.agents.p.track.at(-1)[0]).toBeCloseTo(3.1, 1);
  expect(report.agents.p.track.every(([x, , time]) => x <= 4 * time + 1e-9)).toBe(true);
});

test('trials set a script beside a built-in method', () => {
  const compare = { agents: ['p'], setting: 'task.method', values: ['script', 'sight'] };
  const { trials } = engine.trials(sceneWith('aim', aiming(''), {}, { compare }), { count: 4 });
  const valuesOf = (name) => trials.filter(({ variant }) => variant === name).map(({ value }) => value);
  expect(valuesOf('script')).toHaveLength(4);
  expect(valuesOf('script')).toEqual(valuesOf('sight'));
});

test('a script that fails inside a mind ends its agent', () => {
  const minds = {
    one: { type: 'state-machine', states: [{ name: 'go', do: 'go', to: [9, 2], algorithm: 'script' }] },
  };
  const scene = withoutScript(sceneWith('search', 'export const search = () => 5;', {}, { minds }), {
    type: 'mind',
    mind: 'one',
  });
  expect(engine.run(scene).agents.p.outcome).toBe('failed');
});

test.each([
  ['heuristic', { algorithm: 'jps' }],
  ['search', { steering: 'arrive' }],
  ['search', { smooth: true }],
  ['search', { traffic: 'joint' }],
  ['heuristic', { traffic: 'dstar' }],
  ['heuristic', { algorithm: 'ida' }],
])('a %s is never silently left out by %j', (kind, task) => {
  const field = `agents[1].task.${Object.keys(task)[0]}`;
  expect(() => engine.run(sceneWith(kind, starters[kind], task))).toThrow(expect.objectContaining({ field }));
});
