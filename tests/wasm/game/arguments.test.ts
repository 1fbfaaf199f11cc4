// Functions are called or refused, and typed arrays serve as points.
import { expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { core, engine, expectRefusal } from './support';

const whole = await load();
const map = { rows: ['.......', '.#####.', '.......', '.......'] };
const grid = engine.grid(map);
const triangle = {
  nodes: ['a', 'b', 'c'],
  edges: [
    { from: 'a', to: 'b', cost: 1 },
    { from: 'b', to: 'c', cost: 1 },
    { from: 'a', to: 'c', cost: 5 },
  ],
};
const graph = engine.graph(triangle);
const [from, to] = [
  [0, 0],
  [6, 0],
];
const scene = (agent) => ({
  format: 1,
  map,
  agents: [{ id: 'a', at: from, task: { type: 'go', to }, ...agent }],
});

test('a heuristic is called with each cell and the goal, and steers the search', () => {
  const goals = new Set();
  function shunsTheTop([x, y], goal) {
    goals.add(`${goal}`);
    return y === 0 && x > 0 && x < 6 ? 1e9 : 0;
  }
  expect(grid.findPath(from, to, { heuristic: shunsTheTop }).cost).toBe(10);
  expect([...goals]).toEqual(['6,0']);
  expect(grid.findPath(from, to, { heuristic: () => 1e9 }).expanded).toBeGreaterThan(
    grid.findPath(from, to).expanded,
  );
  expect(grid.whyInexact({ heuristic: shunsTheTop })).toContain('overestimates');
  expect(graph.findPath('a', 'c', { heuristic: (node) => (node === 'b' ? 9 : 0) }).path).toEqual(['a', 'c']);
});

test('what a callback throws reaches the caller, and nothing is lost', () => {
  const error = new RangeError('mine');
  let calls = 0;
  const heuristic = () => {
    if (++calls % 3 === 0) throw error;
    return 0;
  };
  function attempt() {
    for (const search of [
      () => grid.findPath(from, to, { heuristic, avoid: [[3, 0]] }),
      () => graph.findPath('a', 'c', { heuristic }),
    ]) {
      expect(search).toThrow(expect.toSatisfy((thrown) => thrown === error));
    }
    expect([grid.findPath(from, to).cost, graph.findPath('a', 'c').cost]).toEqual([6, 2]);
    return core.bytesInUse();
  }
  const before = attempt();
  for (let round = 0; round < 200; round++) attempt();
  expect(attempt() - before).toBeLessThan(256);

  let fails = true;
  const search = grid.beginPath(from, to, {
    heuristic: ([x]) => (fails && x === 3 ? heuristic.missing() : 0),
  });
  expect(() => search.advance(100)).toThrow(TypeError);
  fails = false;
  expect(search.advance(100).cost).toBe(6);
});

test('a callback may look at its grid and search another, but not search or change its own', () => {
  const other = engine.grid(map);
  const heuristic = (cell, goal) =>
    grid.canSee(cell, goal) && grid.get(cell) === '.'
      ? 0
      : other.findPath(cell, goal, { heuristic: () => 0 }).cost;
  expect(grid.findPath([0, 3], to, { heuristic }).cost).toBe(other.findPath([0, 3], to).cost);
  for (const meddle of [
    () => grid.set(to, '#'),
    () => grid.dispose(),
    () => grid.findPath(to, to),
    () => grid.prepare(),
    () => grid.setCosts(null),
  ]) {
    expectRefusal(() => grid.findPath(from, to, { heuristic: meddle }), 'grid');
  }
  expectRefusal(() => graph.findPath('a', 'c', { heuristic: () => graph.dispose() }), 'graph');
  expect(grid.findPath(from, to).cost).toBe(6);
});

test.each([Number.NaN, -1, '1', undefined])('a heuristic that returns %s is refused', (value) => {
  expectRefusal(() => grid.findPath(from, to, { heuristic: () => value }), 'options.heuristic');
  expectRefusal(() => graph.findPath('a', 'c', { heuristic: () => value }), 'options.heuristic');
});

const zero = () => 0;
test.each([
  ['options.heuristic', () => grid.findPath(from, to, { algorithm: 'dijkstra', heuristic: zero })],
  ['options.heuristic', () => grid.distancesFrom(from, { heuristic: zero })],
  ['options.heuristic', () => grid.reachable(from, { heuristic: zero })],
  ['options.heuristic', () => whole.trace(map, from, to, { heuristic: zero })],
  ['options.weight', () => grid.findPath(from, to, { weight: zero })],
  ['options.cost', () => graph.findPath('a', 'c', { cost: zero })],
  ['options.abilities', () => grid.findPath(from, to, { abilities: new Map([['jump', 1]]) })],
  ['options.avoid', () => grid.findPath(from, to, { avoid: new Set([to]) })],
  ['options', () => grid.findPath(from, to, zero)],
  ['options.algorithm', () => grid.beginPath(from, to, { algorithm: 'polyanya' })],
  ['graph.edges[0].cost', () => engine.graph({ nodes: [1], edges: [{ from: 1, to: 1, cost: zero }] })],
  ['abilities', () => engine.prober({ speed: 1, cast: zero, abilities: new Map() })],
  ['agents[0].abilities', () => whole.run(scene({ abilities: new Map() }))],
  ['agents[0].task.heuristic', () => whole.run(scene({ task: { type: 'go', to, heuristic: zero } }))],
])('%s is refused where it cannot be used (%#)', (field, attempt) => {
  expectRefusal(attempt, field);
});

test.each([Float32Array, Float64Array, Int32Array, Uint8Array])(
  'a typed array serves as a point (%#)',
  (Kind) => {
    function answers(p) {
      const target = { at: p(3, 3), velocity: p(1, 0) };
      const mesh = engine.mesh({ outline: [p(0, 0), p(9, 0), p(9, 9), p(0, 9)] });
      return [
        grid.findPath(p(0, 0), p(6, 0), { avoid: [p(3, 0)], seenFrom: [p(0, 3)] }).waypoints,
        grid.findNearest(p(0, 0), [p(6, 0)]).waypoints,
        grid.beginPath(p(0, 0), p(6, 0)).advance(99).waypoints,
        grid.reachable(p(0, 0), { maxCost: 2 }),
        grid.flowField([p(0, 0)]).direction(p(1, 0)),
        [grid.get(p(1, 1)), grid.canSee(p(0, 0), p(6, 0)), grid.raycast(p(1, 0), p(1, 3))],
        grid.visibleFrom(p(0, 0), { facing: p(1, 0) }),
        grid.intercept({ from: p(0, 0), speed: 3, target }),
        grid.intercept({ from: p(0, 0), speed: 3, target: { route: [p(0, 3, 0), p(6, 3, 6)] } }),
        [mesh.findPath(p(1, 1), p(2, 5)), mesh.intercept({ from: p(1, 1), speed: 3, target })],
        engine.lead({ from: p(0, 0), speed: 3, target }),
        whole.run(scene({ at: p(0, 3), task: { type: 'go', to: p(6, 0) } })).hash,
        whole.trace(map, p(0, 0), p(6, 0)).steps.length,
      ];
    }
    expect(answers((...parts) => Kind.from(parts))).toEqual(answers((...parts) => parts));
  },
);
