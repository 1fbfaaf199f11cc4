import { expect, test } from 'vitest';
import { gap, seededWorld, seeds, spanInCell } from './reference';
import { engine, expectRefusal } from './support';

const plainSight = (world, a, b) => !world.cells.some((cell) => world.isWall(cell) && spanInCell(a, b, cell));

test('sight and fields of view agree with testing every wall', () => {
  for (const seed of seeds(80)) {
    const world = seededWorld(seed);
    const grid = engine.grid(world.map());
    const eye = world.anyCell();
    const seen = world.cells.filter((cell) => plainSight(world, eye, cell));
    expect(
      world.cells.filter((cell) => grid.canSee(eye, cell)),
      `seed ${seed}`,
    ).toEqual(seen);
    expect(
      world.cells.filter((cell) => grid.canSee(cell, eye)),
      `seed ${seed}`,
    ).toEqual(seen);
    expect(grid.visibleFrom(eye), `seed ${seed}`).toEqual(seen);

    const [range, bearing, degrees] = [world.below(20) / 2, world.below(360) + 0.37, world.below(360)];
    const facing = [Math.cos, Math.sin].map((part) => 3 * part((bearing * Math.PI) / 180));
    const turnTo = ([x, y]) =>
      Math.abs((((Math.atan2(y - eye[1], x - eye[0]) * 180) / Math.PI - bearing + 900) % 360) - 180);
    const inCone = (cell) => gap(eye, cell) === 0 || (gap(eye, cell) <= range && turnTo(cell) <= degrees / 2);
    expect(grid.visibleFrom(eye, { range, facing, degrees }), `seed ${seed}`).toEqual(seen.filter(inCone));
    grid.dispose();
  }
});

test('a wide field of view among pillars is the cells that can be seen', () => {
  const { below } = seededWorld(1);
  const walls = Uint8Array.from({ length: 121 * 121 }, () => (below(150) === 0 ? 1 : 0));
  walls[60 * 121 + 60] = 0;
  const grid = engine.grid({ width: 121, height: 121, walls });
  const cells = seeds(121 * 121).map((index) => [index % 121, Math.floor(index / 121)]);
  expect(grid.visibleFrom([60, 60]).join(' ')).toBe(
    cells.filter((cell) => grid.canSee([60, 60], cell)).join(' '),
  );
});

test('a ray stops at the first wall that it enters, as on a mesh', () => {
  for (const seed of seeds(60)) {
    const world = seededWorld(seed);
    const grid = engine.grid(world.map());
    const mesh = grid.toMesh();
    const walls = world.cells.filter(world.isWall);
    for (let ray = 0; ray < 12; ray++) {
      const [from, to] = [world.anyPosition(), world.anyPosition()];
      const share = Math.min(...walls.map((cell) => spanInCell(from, to, cell)?.[0] ?? Infinity));
      const hit = grid.raycast(from, to);
      expect(hit === null).toBe(share === Infinity);
      if (hit) expect(gap(from, hit.at)).toBeCloseTo(share * gap(from, to), 9);
      expect(hit?.normal.map(Math.round)).toEqual(mesh.raycast(from, to)?.normal.map(Math.round));

      // These run through corners and along edges.
      const start = world.anyCell();
      const end = [0, 1].map((axis) => start[axis] + (world.below(17) - 8) / 2);
      const [own, meshed] = [grid, mesh].map((map) => map.raycast(start, end)?.at ?? end);
      expect(gap(own, meshed), `seed ${seed}, ${start} to ${end}`).toBeLessThan(1e-6);
    }
    mesh.dispose();
    grid.dispose();
  }
});

test.each([
  ['meets a face', [0, 0], [3, 0], { at: [0.5, 0], normal: [-1, 0] }],
  ['ends on a face', [0, 0], [0.5, 0], null],
  ['leaves a face', [0.5, 0], [0, 0], null],
  ['starts into a face', [0.5, 0], [3, 0], { at: [0.5, 0], normal: [-1, 0] }],
  ['starts in a wall', [1, 0], [3, 0], { at: [1, 0], normal: [0, 0] }],
  ['leaves the map', [3, 0], [1e9, 0], { at: [3.5, 0], normal: [-1, 0] }],
  ['grazes a wall', [0, 1.5], [3, 1.5], null],
  ['grazes two walls that meet', [0, 0.5], [3, 0.5], { at: [1.5, 0.5], normal: [-1, 0] }],
  ['has no length', [0, 0], [0, 0], null],
])('a ray that %s', (_, from, to, hit) => {
  expect(engine.grid({ rows: ['.#..', '..#.', '....'] }).raycast(from, to)).toEqual(hit);
});

test('a view that makes no sense is refused', () => {
  const grid = engine.grid({ rows: ['..'] });
  expectRefusal(() => grid.visibleFrom([0, 0], { range: -1 }), 'options.range');
  expectRefusal(() => grid.visibleFrom([0, 0], { degrees: 90 }), 'options.facing');
  expectRefusal(() => grid.visibleFrom([0, 0], { facing: [0, 0] }), 'options.facing');
  expectRefusal(() => grid.visibleFrom([0, 0], { radius: 3 }), 'options.radius');
  expectRefusal(() => grid.canSee([0, 0], [0.5, 0]), 'b');
});
