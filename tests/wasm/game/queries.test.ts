import { expect, test } from 'vitest';
import { isNear, plainCosts, seededWorld, seeds, stepCost, walkedCost } from './reference';
import { core, engine, expectRefusal } from './support';

/** Each world is asked three times: as made, with costs from an array, and after edits. */
function onSeededMaps(count, check) {
  for (const seed of seeds(count)) {
    const world = seededWorld(seed);
    const grid = engine.grid(world.map());
    check(world, grid, `seed ${seed}`);
    world.costs = Float32Array.from(world.cells, () => (seed % 5 === 0 ? 2 : 0.1 + world.below(500) / 100));
    grid.setCosts(world.costs);
    if (seed % 2 === 0) grid.prepare();
    check(world, grid, `seed ${seed} with costs`);
    for (const tile of '#.#.') {
      const [x, y] = world.anyCell();
      world.rows[y][x] = tile;
      grid.set([x, y], tile);
    }
    check(world, grid, `seed ${seed} with edits`);
    grid.dispose();
  }
}

test('a range holds the cells within its cost, cheapest first', () => {
  onSeededMaps(60, (world, grid, name) => {
    const [from, maxCost, avoid] = [world.anyCell(), world.below(12), [world.anyCell()]];
    const costTo = plainCosts(world, from, avoid);
    const { cells, costs } = grid.reachable(from, { maxCost, avoid });
    const expected = world.cells.filter((cell) => costTo(cell) <= maxCost + 1e-7);
    expect(cells.map(String).sort(), name).toEqual(expected.map(String).sort());
    expect(
      costs.every((cost, at) => isNear(cost, costTo(cells[at])) && cost >= (costs[at - 1] ?? 0)),
      name,
    ).toBe(true);
  });
});

test('the nearest goal is the cheapest to reach', () => {
  onSeededMaps(60, (world, grid, name) => {
    const from = world.anyCell();
    const goals = Array.from({ length: [1, 3, 20][world.below(3)] }, world.anyCell);
    const costTo = plainCosts(world, from);
    const best = Math.min(...goals.map(costTo));
    const found = grid.findNearest(from, goals);
    expect(isNear(found.cost, best) && isNear(walkedCost(world, found), best), name).toBe(true);
    expect(found.path.at(-1), name).toEqual(goals[found.goal]);
    expect(found.status === 'found', name).toBe(best < Infinity);
  });
});

test('a flow field leads from each cell to its nearest goal', () => {
  onSeededMaps(24, (world, grid, name) => {
    const goals = [world.anyCell(), world.anyCell()];
    const maxCost = [Infinity, 6.01][world.below(2)];
    const field = grid.flowField(goals, { maxCost });
    for (const cell of Array.from({ length: 8 }, world.anyCell)) {
      const best = Math.min(...goals.map(plainCosts(world, cell)));
      const [distance, step] = [field.distance(cell), field.direction(cell)];
      expect(isNear(distance, best <= maxCost ? best : Infinity), name).toBe(true);
      if (distance === 0 || distance === Infinity) {
        expect(step, name).toEqual([0, 0]);
      } else {
        const rest = field.distance([cell[0] + step[0], cell[1] + step[1]]);
        expect(stepCost(world, cell, step) + rest, name).toBeCloseTo(distance, 6);
      }
    }
  });
});

test('every exact search follows costs from an array, also in instalments and with an erratic heuristic', () => {
  onSeededMaps(60, (world, grid, name) => {
    const [from, to] = [world.anyCell(), world.anyCell()];
    const best = plainCosts(world, from)(to);
    // It never overestimates, but is far from consistent.
    const heuristic = (cell) =>
      (cell[0] * 7 + cell[1] * 3) % 4 === 0 ? plainCosts(world, cell)(to) * 0.999 : 0;
    const searches = [grid.beginPath(from, to), grid.beginPath(from, to, { algorithm: 'dijkstra' })];
    while (searches.filter((search) => !search.advance(3)).length > 0)
      grid.findPath(to, from, { avoid: [to] });
    const results = [
      ...searches.map((search) => search.advance(0)),
      ...['auto', 'astar', 'jps'].map((algorithm) => grid.findPath(from, to, { algorithm })),
      ...(world.cells.length < 80 ? [grid.findPath(from, to, { heuristic })] : []),
    ];
    for (const found of results) {
      expect(isNear(found.cost, best) && isNear(walkedCost(world, found), best), name).toBe(true);
    }
    expect(isNear(grid.distancesFrom(from)[to[1] * world.width + to[0]], best), name).toBe(true);
    expect(grid.findPath(from, to, { algorithm: 'theta' }).cost, name).toBeLessThanOrEqual(best + 1e-6);
  });
});

test('a search in instalments keeps to its budget, and starts again after an edit', () => {
  const grid = engine.grid({ rows: ['.........', '.........'], moves: 4 });
  const search = grid.beginPath([0, 0], [8, 0], { algorithm: 'astar' });
  expect([search.advance(4), search.advance(4)]).toEqual([undefined, undefined]);
  expect(search.advance(1)).toMatchObject({ cost: 8, expanded: 9 });
  const edited = grid.beginPath([0, 0], [8, 0], { algorithm: 'astar' });
  edited.advance(6);
  grid.set([2, 0], '#');
  expect(edited.advance(Infinity).cost).toBe(10);

  const [dropped, orphan] = [grid.beginPath([0, 0], [8, 0]), grid.beginPath([0, 0], [8, 0])];
  dropped.dispose();
  expectRefusal(() => dropped.advance(1), 'search', 'disposed');
  grid.dispose();
  expectRefusal(() => orphan.advance(1), 'grid', 'disposed');
  orphan.dispose();
});

test('costs give way to a tile that has its own, and go again with null', () => {
  const grid = engine.grid({ rows: ['..#', '...'], moves: 4 });
  const cost = () => grid.findPath([0, 0], [1, 0]).cost;
  grid.setCosts(Float32Array.of(2, 4, Infinity, 9, 9, 9));
  expect(cost()).toBe(3);
  grid.set([1, 0], '8');
  expect(cost()).toBe(5);
  for (const costs of [
    [2, 4],
    [1, 0, 1, 1, 1, 1],
    [1, Number.NaN, 1, 1, 1, 1],
    [1, '2', 1, 1, 1, 1],
    undefined,
  ]) {
    expectRefusal(() => grid.setCosts(costs), 'costs');
  }
  expect(cost()).toBe(5);
  expect(grid.whyInexact({ algorithm: 'polyanya' })).toContain('costs vary');
  grid.setCosts(null);
  expect(cost()).toBe(4.5);
});

test('goals that cannot be reached say why', () => {
  const grid = engine.grid({ rows: ['.#.'] });
  const ask = (from, goals) => grid.findNearest(from, goals);
  expect(ask([1, 0], [[0, 0]])).toMatchObject({ status: 'start-blocked', goal: -1 });
  expect(ask([0, 0], [[1, 0]]).status).toBe('goal-blocked');
  expect(ask([0, 0], [[2, 0]])).toMatchObject({ status: 'unreachable', expanded: 0 });
  expect(ask([0, 0], []).status).toBe('unreachable');
  expectRefusal(
    () =>
      ask(
        [0, 0],
        [
          [0, 0],
          [3, 0],
        ],
      ),
    'goals[1]',
  );
});

test('small questions about a huge map take little memory, and all of it comes back', () => {
  const side = 2048;
  function askAndDispose() {
    const grid = engine.grid({ width: side, height: side, walls: new Uint8Array(side * side) });
    grid.findPath([0, 0], [1, 1]);
    const before = core.bytesInUse();
    expect(grid.reachable([8, 8], { maxCost: 6 }).cells).toHaveLength(105);
    expect(grid.flowField([[8, 8]], { maxCost: 6 }).distance([8, 2])).toBe(6);
    expect(
      grid.findNearest(
        [8, 8],
        [
          [2000, 2000],
          [12, 8],
        ],
      ).expanded,
    ).toBe(5);
    expect(grid.visibleFrom([8, 8], { range: 1 })).toHaveLength(5);
    for (let count = 0; count < 3; count++)
      grid.beginPath([8, 8], [2000, 8], { algorithm: 'astar' }).advance(5);
    expect(core.bytesInUse() - before).toBeLessThan((side * side) / 8);
    grid.dispose();
    return core.bytesInUse();
  }
  const first = askAndDispose();
  expect(askAndDispose() - first).toBeLessThan(256);
});

test('a search of a graph leaves out the avoided nodes', () => {
  for (const seed of seeds(30)) {
    const { below } = seededWorld(seed);
    const nodes = seeds(9).map((node) => `n${node}`);
    const edges = seeds(24).map(() => ({ from: nodes[below(9)], to: nodes[below(9)], cost: 1 + below(9) }));
    const avoid = [nodes[below(9)], nodes[below(9)]];
    const costs = new Map(nodes.map((node) => [node, node === 'n0' ? 0 : Infinity]));
    for (const { from, to, cost } of nodes.flatMap(() => edges)) {
      if (!avoid.includes(to)) costs.set(to, Math.min(costs.get(to), costs.get(from) + cost));
    }
    const graph = engine.graph({ nodes, edges });
    expect(graph.distancesFrom('n0', { avoid })).toEqual(costs);
    expect(graph.findPath('n0', 'n8', { avoid }).cost).toBe(costs.get('n8'));
    expectRefusal(() => graph.findPath('n0', 'n8', { avoid: ['n9'] }), 'options.avoid');
    graph.dispose();
  }
});
