import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { matches, readProblems } from '../bench/search/problems.mjs';
import { hasSharedData, readShared, sharedData } from './support/files';

const engine = await load();

function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

const moves = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];
const rules = [{ corners: 'never' }, { corners: 'one' }, { corners: 'always' }, { moves: 4 }];

/** The rules of movement, written out again. A cell holds its cost, or 0 for a wall. */
function stepCost({ cells, rule }, x, y, dx, dy) {
  const there = cells[y + dy]?.[x + dx];
  if (!there) return Infinity;
  const mean = (cells[y][x] + there) / 2;
  if (dx === 0 || dy === 0) return mean;
  const wallsBeside = (cells[y][x + dx] ? 0 : 1) + (cells[y + dy][x] ? 0 : 1);
  return wallsBeside <= ['never', 'one', 'always'].indexOf(rule.corners) ? Math.SQRT2 * mean : Infinity;
}

function plainCost(world, from, to) {
  if (!world.cells[from[1]][from[0]]) return Infinity;
  const width = world.cells[0].length;
  const costs = new Float64Array(width * world.cells.length).fill(Infinity);
  const queue = [from[1] * width + from[0]];
  costs[queue[0]] = 0;
  for (const cell of queue) {
    for (const move of moves) {
      const next = cell + move[1] * width + move[0];
      const cost = costs[cell] + stepCost(world, cell % width, Math.floor(cell / width), move[0], move[1]);
      if (!(cost < costs[next] - 1e-9)) continue;
      costs[next] = cost;
      queue.push(next);
    }
  }
  return costs[to[1] * width + to[0]];
}

function walkedCost(world, { path, directions }) {
  if (path.length === 0) return Infinity;
  return directions.reduce((sum, step, at) => sum + stepCost(world, ...path[at], ...step), 0);
}

function anyWorld(below, seed) {
  const long = [55, 56, 57, 58, 63, 64, 65, 112, 113, 127, 128, 129][below(12)];
  const short = seed % 50 === 0 ? 70 : 1 + below(9);
  const [width, height] = [
    [long, short],
    [short, long],
    [2 + below(24), 2 + below(24)],
  ][seed % 3];
  const wallsInThousand = [3, 20, 100, 250, 400][below(5)];
  const tile = () => (below(1000) < wallsInThousand ? 0 : 1 + below(seed % 7 === 0 ? 4 : 1));
  const cells = Array.from({ length: height }, () => Array.from({ length: width }, tile));
  return { cells, rule: rules[below(4)], width, height };
}

test('exact methods agree with a plain reference on 2,000 seeded maps, with edits between queries', () => {
  const faults = [];
  let found = 0;
  for (let seed = 0; seed < 2000; seed++) {
    const below = randomFrom(seed);
    const world = anyWorld(below, seed);
    const anyCell = () => [below(world.width), below(world.height)];
    const grid = engine.grid({
      rows: world.cells.map((row) => row.join('').replaceAll('0', '#')),
      ...world.rule,
    });
    if (seed % 4 === 0) grid.prepare();
    for (let query = 0; query < 3; query++) {
      const [from, to] = [anyCell(), anyCell()];
      const best = plainCost(world, from, to);
      if (best < Infinity) found++;
      for (const algorithm of ['auto', 'jps', query === 0 ? 'dijkstra' : 'astar']) {
        const result = grid.findPath(from, to, { algorithm });
        const agrees = (cost) => cost === best || Math.abs(cost - best) < 1e-7;
        if (!agrees(result.cost) || !agrees(walkedCost(world, result)))
          faults.push({ seed, query, algorithm });
      }
      const [x, y] = anyCell();
      world.cells[y][x] = world.cells[y][x] ? 0 : 1;
      grid.set([x, y], world.cells[y][x] ? '1' : '#');
    }
    grid.dispose();
  }
  expect(faults).toEqual([]);
  expect(found).toBeGreaterThan(2500);
});

/** Overlapping patches of up to four costs, and then walls. */
function patchyWorld(below, seed) {
  const [long, short] = [seed % 5 === 0 ? 57 + below(16) : 12 + below(24), 6 + below(14)];
  const [width, height] = seed % 2 === 0 ? [long, short] : [short, long];
  const cells = Array.from({ length: height }, () => Array(width).fill(1));
  const paint = (cost, side) => {
    const [x, y, across, down] = [below(width), below(height), 1 + below(side), 1 + below(side)];
    for (const row of cells.slice(y, y + down)) row.fill(cost, x, x + across);
  };
  for (let patches = 1 + below(8); patches > 0; patches--) paint([1, 2, 3, 9][below(4)], 20);
  for (let walls = below(25); walls > 0; walls--) paint(0, 1 + below(3));
  return { cells, rule: rules[below(4)], width, height };
}

test('jumps on rough ground agree with the plain reference on 2,000 seeded maps, with edits', () => {
  const faults = [];
  let found = 0;
  for (let seed = 0; seed < 2000; seed++) {
    const below = randomFrom(seed);
    const world = patchyWorld(below, seed);
    const anyCell = () => [below(world.width), below(world.height)];
    const grid = engine.grid({
      rows: world.cells.map((row) => row.join('').replaceAll('0', '#')),
      ...world.rule,
    });
    for (const algorithm of ['auto', 'jps']) {
      const [from, to] = [anyCell(), anyCell()];
      const best = plainCost(world, from, to);
      if (best < Infinity) found++;
      const result = grid.findPath(from, to, { algorithm });
      const agrees = (cost) => cost === best || Math.abs(cost - best) < 1e-7;
      if (!agrees(result.cost) || !agrees(walkedCost(world, result))) faults.push({ seed, algorithm });
      const [x, y] = anyCell();
      world.cells[y][x] = below(4);
      grid.set([x, y], '#123'[world.cells[y][x]]);
    }
    grid.dispose();
  }
  expect(faults).toEqual([]);
  expect(found).toBeGreaterThan(3000);
});

// The same map and figures stand in tests/core/search/prepared.cpp.
test.each([
  ['rough', '.234', 523306],
  ['prepared', '....', 600455],
])('a %s map gives the very paths that it gives natively', (kind, patches, expected) => {
  const tileAt = (x, y) =>
    ((x * x * y + y * y * 3 + x * 7) % 97) % 5 === 0 ? '#' : patches[((x >> 4) + (y >> 4) * 3) % 4];
  const row = (y) => Array.from({ length: 70 }, (_, x) => tileAt(x, y)).join('');
  const grid = engine.grid({ rows: Array.from({ length: 60 }, (_, y) => row(y)) });
  if (kind === 'prepared') grid.prepare();
  let digest = 0;
  for (let query = 0; query < 40; query++) {
    const { expanded, waypoints } = grid.findPath([query, (query * 7) % 60], [69 - query, (query * 13) % 60]);
    digest += expanded;
    for (const [x, y] of waypoints) digest = (digest * 31 + y * 70 + x) % 1000003;
  }
  grid.dispose();
  expect(digest).toBe(expected);
});

test('graph searches agree with Bellman-Ford on seeded graphs', () => {
  for (let seed = 0; seed < 200; seed++) {
    const below = randomFrom(seed);
    const count = 1 + below(12);
    const nodes = Array.from({ length: count }, (_, id) =>
      seed % 4 ? { id, at: [below(9), below(9)] } : id,
    );
    const edges = Array.from({ length: below(30) }, () => ({
      from: below(count),
      to: below(count),
      cost: below(20) + (seed % 2),
      twoWay: below(3) === 0,
    }));
    const costs = nodes.map((_, id) => (id === 0 ? 0 : Infinity));
    for (const { from, to, cost, twoWay } of nodes.flatMap(() => edges)) {
      costs[to] = Math.min(costs[to], costs[from] + cost);
      if (twoWay) costs[from] = Math.min(costs[from], costs[to] + cost);
    }
    const graph = engine.graph({ nodes, edges });
    expect([...graph.distancesFrom(0).values()]).toEqual(costs);
    expect(costs.map((_, id) => graph.findPath(0, id).cost)).toEqual(costs);
    graph.dispose();
  }
});

test.skipIf(!hasSharedData)('200 problems of each Moving AI map have their published length', async () => {
  const files = readdirSync(join(sharedData, 'movingai'), { recursive: true }).filter((file) =>
    file.endsWith('.map'),
  );
  expect(files).toHaveLength(16);
  for (const file of files) {
    const grid = engine.grid((await engine.importMap(readShared(`movingai/${file}`), { name: file })).map);
    const wrong = readProblems(file.slice(0, -'.map'.length), 200).filter(({ from, to, length }) => {
      const { status, cost } = grid.findPath(from, to);
      // A few Warcraft problems start among trees or in water.
      return file.startsWith('wc3') && grid.get(from) === '#'
        ? status !== 'start-blocked'
        : !matches(cost, length);
    });
    expect(wrong, file).toEqual([]);
    grid.dispose();
  }
});
