import { describe, expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { hasSharedData, readShared } from './support/files';
import { seededRandom } from './support/random';

const engine = await load();

const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
const hall = { outline: box(0, 0, 10, 10), obstacles: [box(4, -1, 6, 8)] };

function failureOf(call) {
  try {
    call();
  } catch ({ name, code, field }) {
    return `${name} ${code} ${field}`;
  }
}

describe('a mesh', () => {
  test('gives the shortest path, and says why there is none', () => {
    using mesh = engine.mesh({ ...hall, obstacles: [...hall.obstacles, box(8, 0, 9, 2), box(9, 2, 10, 3)] });
    expect(mesh.findPath([1, 4], [9, 4])).toEqual({
      status: 'found',
      cost: 12,
      waypoints: [
        [1, 4],
        [4, 8],
        [6, 8],
        [9, 4],
      ],
      expanded: expect.any(Number),
    });
    expect(mesh.findPath([5, 4], [9, 4]).status).toBe('start-blocked');
    expect(mesh.findPath([1, 4], [11, 4]).status).toBe('goal-blocked');
    expect(mesh.findPath([1, 4], [9.5, 1])).toMatchObject({
      status: 'unreachable',
      cost: Infinity,
      waypoints: [],
    });
  });

  test('keeps a radius, and is empty when that is too large', () => {
    using wide = engine.mesh({ ...hall, radius: 0.9 });
    expect(Math.max(...wide.findPath([1, 4], [9, 4]).waypoints.map(([, y]) => y))).toBeCloseTo(8.9, 9);
    using tooWide = engine.mesh({ ...hall, radius: 1.1 });
    expect(tooWide.findPath([2, 4], [8, 4]).status).toBe('unreachable');
    using empty = engine.mesh({ ...hall, radius: 4 });
    expect(empty.nearest([1, 1])).toBeNull();
    expect(empty.findPath([2, 4], [8, 4]).status).toBe('start-blocked');
  });

  test('joins convex polygons of either winding', () => {
    const vertices = [...box(0, 0, 3, 1), [4, 0], [4, 1], [4, 5], [3, 5]];
    using mesh = engine.mesh({
      vertices,
      polygons: [
        [0, 1, 2, 3],
        [1, 2, 5, 4],
        [2, 5, 6, 7],
      ],
    });
    expect(mesh.findPath([0, 1], [3, 5]).cost).toBe(7);
  });

  test('finds the nearest position, and the wall in a line', () => {
    using mesh = engine.mesh(hall);
    expect(mesh.nearest([4.5, 3.25])).toEqual([4, 3.25]);
    expect(mesh.nearest([0.1, 0.2])).toEqual([0.1, 0.2]);
    expect(mesh.raycast([1, 4], [9, 4])).toEqual({ at: [4, 4], normal: [-1, 0] });
    expect(mesh.raycast([1, 8], [9, 8])).toBeNull();
    expect(mesh.raycast([5, 4], [9, 4])).toEqual({ at: [5, 4], normal: [0, 0] });
  });

  test('intercepts round a wall', () => {
    using mesh = engine.mesh(hall);
    const from = [1, 4];
    const running = mesh.intercept({ from, speed: 3, target: { at: [9, 0], velocity: [0, 1] } });
    expect(running.time).toBeCloseTo(4, 12);
    expect(running.waypoints).toEqual([from, [4, 8], [6, 8], [9, expect.closeTo(4, 12)]]);
    expect(running.point).toEqual(running.waypoints.at(-1));
    const stopped = mesh.intercept({ from, speed: 1, reach: 2, target: { at: [9, 4], velocity: [-9, 0] } });
    expect(stopped).toMatchObject({ status: 'found', time: expect.closeTo(9, 9), point: [6, 4] });
    const route = [
      [9, 9, 0],
      [1, 9, 1],
      [1, 0, 2],
      [3, 0, 3],
    ];
    expect(mesh.intercept({ from, speed: 0.01, target: { route } }).time).toBeCloseTo(14 / 9.01, 9);
    expect(mesh.intercept({ from, speed: 1, target: { route: [[5, 5, 0]] } })).toEqual({
      status: 'unreachable',
      time: Infinity,
      point: null,
      waypoints: [],
    });
  });

  test('names what is wrong with its input', () => {
    using mesh = engine.mesh(hall);
    const target = { at: [1, 1], velocity: [0, 0] };
    const failures = [
      [
        'invalid obstacles[1]',
        () => engine.mesh({ ...hall, obstacles: [box(1, 1, 2, 2), box(1, 1, NaN, 2)] }),
      ],
      [
        'invalid outline',
        () =>
          engine.mesh({
            outline: [
              [0, 0],
              [2, 2],
              [2, 0],
              [0, 2],
            ],
          }),
      ],
      ['limit outline', () => engine.mesh({ outline: box(0, 0, 1e10, 1) })],
      ['invalid polygons[0]', () => engine.mesh({ vertices: box(0, 0, 1, 1), polygons: [[0, 1, 2.5]] })],
      ['invalid mesh.radius', () => engine.mesh({ ...hall, radius: -1 })],
      ['invalid mesh.holes', () => engine.mesh({ ...hall, holes: [] })],
      ['invalid mesh', () => engine.mesh()],
      ['syntax mesh', () => engine.mesh({ file: 'mesh 3 1' })],
      ['invalid to', () => mesh.findPath([1, 1], [NaN, 1])],
      ['invalid speed', () => mesh.intercept({ from: [1, 1], speed: 0, target })],
      ['invalid query.range', () => mesh.intercept({ from: [1, 1], speed: 1, range: 1, target })],
      [
        'invalid target.route[1]',
        () =>
          mesh.intercept({
            from: [1, 1],
            speed: 1,
            target: {
              route: [
                [1, 1, 1],
                [2, 2, 0],
              ],
            },
          }),
      ],
      ['disposed mesh', () => mesh.dispose() ?? mesh.nearest([1, 1])],
    ];
    for (const [failure, call] of failures) expect(failureOf(call)).toBe(`HeadoffError ${failure}`);
  });

  test.skipIf(!hasSharedData)('has the 2,000 published lengths of a real level, prepared or not', () => {
    using mesh = engine.mesh({ file: String(readShared('mesh/scene_mp_2p_01.mesh')) });
    const lines = String(readShared('mesh/scene_mp_2p_01.mesh.scen')).trim().split('\n').slice(1);
    const problems = lines.map((line) => line.split('\t').slice(4).map(Number));
    const errors = () =>
      problems.map(([x, y, toX, toY, cost]) => Math.abs(mesh.findPath([x, y], [toX, toY]).cost - cost));
    expect(problems).toHaveLength(2000);
    expect(Math.max(...errors())).toBeLessThan(1e-6);
    mesh.prepare();
    expect(Math.max(...errors())).toBeLessThan(1e-6);
  });
});

describe('Polyanya on a grid', () => {
  const polyanya = { algorithm: 'polyanya' };

  test('turns at corners, follows edits, and leaves an earlier mesh as it was', () => {
    using grid = engine.grid({ rows: ['.#.', '...'] });
    using mesh = grid.toMesh();
    const result = grid.findPath([0, 0], [2, 0], polyanya);
    expect(result.waypoints).toEqual([
      [0, 0],
      [0.5, 0.5],
      [1.5, 0.5],
      [2, 0],
    ]);
    expect(result.path).toEqual([
      [0, 0],
      [0, 1],
      [1, 1],
      [2, 1],
      [2, 0],
    ]);
    expect(grid.findPath([0, 0], [2, 0], { ...polyanya, avoid: [[0, 1]] }).status).toBe('unreachable');
    grid.set([1, 0], '.');
    expect(grid.findPath([0, 0], [2, 0], polyanya).cost).toBe(2);
    expect(mesh.findPath([0, 0], [2, 0]).cost).toBeCloseTo(1 + Math.SQRT2, 12);
    using narrowed = grid.toMesh({ radius: 0.25 });
    expect(narrowed.nearest([1, -3])).toEqual([1, -0.25]);
  });

  test('says what runs where costs vary', () => {
    using grid = engine.grid({ rows: ['.9.', '...'] });
    expect(grid.whyInexact(polyanya)).toMatch(/^Theta\* runs in place of Polyanya, since costs vary/);
    expect(grid.findPath([0, 0], [2, 0], polyanya).cost).toBe(
      grid.findPath([0, 0], [2, 0], { algorithm: 'theta' }).cost,
    );
  });

  test('ends as A* does, is never longer than Theta*, and lists legal steps', () => {
    const below = seededRandom(1);
    for (let round = 0; round < 300; round++) {
      const rows = Array.from({ length: 9 }, () =>
        Array.from({ length: 12 }, () => (below(10) < 3 ? '#' : '.')).join(''),
      );
      using grid = engine.grid({ rows });
      const ends = [
        [below(12), below(9)],
        [below(12), below(9)],
      ];
      const partial = round % 2 === 0;
      const result = grid.findPath(...ends, { ...polyanya, partial });
      const theta = grid.findPath(...ends, { algorithm: 'theta', partial });
      expect(result.status).toBe(theta.status);
      expect(result.cost).toBeLessThanOrEqual(theta.cost + 1e-6);
      expect(result.path.at(-1)).toEqual(theta.path.at(-1));
      for (const [step, direction] of result.directions.entries()) {
        expect(grid.findPath(result.path[step], result.path[step + 1]).cost).toBeCloseTo(
          Math.hypot(...direction),
        );
      }
    }
  });
});
