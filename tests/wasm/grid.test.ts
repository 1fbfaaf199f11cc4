import { describe, expect, test } from 'vitest';
import { HeadoffError, load } from '../../wasm/index';

const engine = await load();
const rows = ['..#..', '.....'];

function failureOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(HeadoffError);
    return `${error.code} ${error.field}`;
  }
  return 'accepted';
}

describe('engine.grid', () => {
  test('gives a path as waypoints, cells and directions', () => {
    expect({ ...engine.grid({ rows: ['..#', '#..'] }).findPath([0, 0], [2, 1]) }).toEqual({
      status: 'found',
      cost: 3,
      penalty: 0,
      expanded: 4,
      waypoints: [
        [0, 0],
        [1, 0],
        [1, 1],
        [2, 1],
      ],
      path: [
        [0, 0],
        [1, 0],
        [1, 1],
        [2, 1],
      ],
      directions: [
        [1, 0],
        [0, 1],
        [1, 0],
      ],
    });
  });

  test('a result outlives edits, other searches, its own waypoints and the grid', () => {
    const grid = engine.grid({ rows });
    const result = grid.findPath([0, 1], [3, 1]);
    result.waypoints.length = 0;
    grid.set([2, 1], '#');
    expect(grid.findPath([0, 1], [3, 1])).toMatchObject({
      status: 'unreachable',
      cost: Infinity,
      path: [],
      directions: [],
    });
    grid[Symbol.dispose]();
    grid.dispose();
    expect(result.path).toEqual([
      [0, 1],
      [1, 1],
      [2, 1],
      [3, 1],
    ]);
    expect(failureOf(() => grid.findPath([0, 0], [1, 0]))).toBe('disposed grid');
  });

  test('takes walls as bytes, and copies them', () => {
    const walls = Uint8Array.of(0, 200, 0, 0, 0, 0);
    const grid = engine.grid({ width: 3, height: 2, walls, moves: 4 });
    walls.fill(1);
    expect([grid.width, grid.height, grid.get([1, 0])]).toEqual([3, 2, '#']);
    expect([...grid.distancesFrom([0, 0])]).toEqual([0, Infinity, 4, 1, 2, 3]);
  });

  test('passes each option on', () => {
    const grid = engine.grid({ rows: ['._.#.'] });
    expect(grid.findPath([0, 0], [2, 0]).status).toBe('unreachable');
    expect(grid.findPath([0, 0], [2, 0], { abilities: { jump: 1 } }).cost).toBe(3);
    const partial = grid.findPath([0, 0], [4, 0], { abilities: { jump: 2 }, partial: true });
    expect(partial).toMatchObject({ status: 'partial', cost: 2 });
    const open = engine.grid({ rows: ['.....', '.....'] });
    expect(open.findPath([0, 0], [4, 0], { avoid: [[4, 0]] }).status).toBe('goal-blocked');
    const line = open.findPath([0, 0], [4, 1], { algorithm: 'theta' });
    expect([line.cost, line.waypoints.length, line.path.length]).toEqual([Math.sqrt(17), 2, 5]);
    expect(open.whyInexact()).toBeNull();
    expect(open.whyInexact({ heuristic: 'manhattan' })).toMatch(/overestimates/);
  });

  test('keeps out of sight, and notices when cover is built', () => {
    const grid = engine.grid({ rows: ['.....', '.....', '.....'], moves: 4 });
    const options = { seenFrom: [[2, 2]] };
    expect(grid.findPath([0, 0], [4, 0], options)).toMatchObject({ cost: 4, penalty: 16 });
    for (const x of [1, 2, 3]) grid.set([x, 1], '#');
    expect(grid.findPath([0, 0], [4, 0], options)).toMatchObject({ cost: 4, penalty: 0 });
  });

  test.each([
    [undefined, 'invalid map'],
    [{}, 'invalid map.rows'],
    [{ rows: [] }, 'invalid map.rows'],
    [{ rows: ['..', '.'] }, 'invalid map.rows[1]'],
    [{ rows: ['..', 7] }, 'invalid map.rows[1]'],
    [{ rows: ['.é'] }, 'invalid map.rows[0]'],
    [{ rows: ['..', '.?'] }, 'invalid map.rows[1]'],
    [{ rows, moves: 6 }, 'invalid map.moves'],
    [{ rows, corner: 'one' }, 'invalid map.corner'],
    [{ rows, legend: { r: { cost: 0 } } }, 'invalid map.legend.r.cost'],
    [{ rows: ['.'.repeat(16_385)] }, 'limit map.rows'],
    [{ width: 16_384, height: 16_384, walls: new Uint8Array(1) }, 'limit map'],
    [{ width: 1.5, height: 2, walls: new Uint8Array(3) }, 'invalid map.width'],
    [{ width: 2, height: 2, walls: new Uint8Array(3) }, 'invalid map.walls'],
    [{ width: 1, height: 1, walls: [0] }, 'invalid map.walls'],
  ])('refuses bad map %#', (map, failure) => {
    expect(failureOf(() => engine.grid(map))).toBe(failure);
  });

  test('refuses bad arguments, and stays usable', () => {
    const grid = engine.grid({ rows });
    for (const cell of [
      [5, 0],
      [0, -1],
      [0.5, 0],
      [NaN, 0],
      ['0', '0'],
      [0],
      { x: 0, y: 0 },
      null,
      undefined,
    ]) {
      expect(failureOf(() => grid.findPath(cell, [0, 0]))).toBe('invalid from');
      expect(failureOf(() => grid.findPath([0, 0], cell))).toBe('invalid to');
      expect(failureOf(() => grid.set(cell, '#'))).toBe('invalid cell');
    }
    for (const options of [{ algorithm: 'A*' }, { weight: NaN }, { weight: -1 }, { size: 0 }, { speed: 1 }]) {
      const field = `options.${Object.keys(options)[0]}`;
      expect(failureOf(() => grid.findPath([0, 0], [1, 0], options))).toBe(`invalid ${field}`);
    }
    for (const tile of ['', '##', '?', 'é', 1])
      expect(failureOf(() => grid.set([0, 0], tile))).toBe('invalid tile');
    expect(grid.findPath([0, 0], [1, 0]).cost).toBe(1);
  });
});

describe('engine.graph', () => {
  const nodes = [
    { id: 'gate', at: [0, 0] },
    { id: 7, at: [3, 4] },
    { id: 'keep', at: [6, 0] },
    { id: 'isle', at: [7, 0] },
  ];
  const edges = [
    { from: 'gate', to: 7, twoWay: true },
    { from: 7, to: 'keep' },
    { from: 'gate', to: 'keep', cost: 11 },
  ];

  test('searches by id, with lengths as costs', () => {
    const graph = engine.graph({ nodes, edges });
    expect(graph.findPath('gate', 'keep')).toMatchObject({
      status: 'found',
      cost: 10,
      path: ['gate', 7, 'keep'],
    });
    expect(graph.findPath('gate', 'keep', { algorithm: 'greedy' }).cost).toBe(11);
    expect(graph.findPath('keep', 'gate')).toMatchObject({ status: 'unreachable', cost: Infinity, path: [] });
    expect(graph.findPath('gate', 'isle', { partial: true })).toMatchObject({ status: 'partial', cost: 10 });
    expect(graph.whyInexact()).toBeNull();
    expect(graph.whyInexact({ heuristic: 'manhattan' })).toMatch(/guesses 7 from "gate" to "7"/);
  });

  test('names the part at fault', () => {
    const withEdge = (edge) => () => engine.graph({ nodes, edges: [edge] });
    expect(failureOf(() => engine.graph(null))).toBe('invalid graph');
    expect(failureOf(() => engine.graph({ nodes: ['a', 'a'], edges: [] }))).toBe('invalid graph.nodes[1]');
    expect(failureOf(withEdge({ from: 'gate', to: 'moat' }))).toBe('invalid graph.edges[0].to');
    expect(failureOf(withEdge({ from: 'gate', to: 7, cost: -1 }))).toBe('invalid graph.edges[0].cost');
    const graph = engine.graph({ nodes, edges });
    expect(failureOf(() => graph.findPath('moat', 7))).toBe('invalid from');
    expect(failureOf(() => graph.findPath(7, 7, { algorithm: 'jps' }))).toBe('invalid options.algorithm');
    graph.dispose();
    expect(failureOf(() => graph.findPath(7, 7))).toBe('disposed graph');
  });
});
