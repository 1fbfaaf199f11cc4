import { expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { hasSharedData, readShared } from '../support/files';

const engine = await load();

// Two triangles, of which the one at the top right is walkable.
const wedge = 'mesh\n3\n4 2\n-8 0\n56 0\n56 32\n-8 32\n1 3 1 2 3 -2 0 0\n0 3 1 3 4 0 -1 0\n';

test('a .mesh is drawn on cells, and keeps its true faces', async () => {
  const { map, origin, cellSize, mesh } = await engine.importMap(wedge, { mesh: true });
  expect({ origin, cellSize }).toEqual({ origin: [-8, 0], cellSize: [1, 1] });
  expect(map.rows).toEqual(Array.from({ length: 32 }, (_, y) => '#'.repeat(2 * y + 1).padEnd(64, '.')));
  using faces = engine.mesh(mesh);
  expect(faces.findPath([-0.5, -0.5], [63.5, 31.5]).cost).toBeCloseTo(Math.hypot(64, 32), 12);
});

test.each([
  ['0.5', 1 / 64, 32],
  ['3000', 8, 375],
])('a mesh %s across gets cells of side %d', async (side, size, cells) => {
  const { map, cellSize } = await engine.importMap(`mesh 3 3 1  0 0 ${side} 0 0 ${side}  1 3 1 2 3 0 0 0`);
  expect([cellSize[0], map.rows.length]).toEqual([size, cells]);
});

test('it is read however it was saved', async () => {
  const untidy = `\ufeffMy level\r\n\r\n${wedge.toUpperCase().replaceAll('\n', ' \r\n').replaceAll(' ', '\t')}`;
  expect(await engine.importMap(untidy)).toEqual(await engine.importMap(wedge));
});

test.each([
  [wedge.replace('56 32', '56 x'), /^Line 6 of the mesh: a vertex's y must be a number/],
  [wedge.replace('56 32', '56 1e300'), /^Line 6 of the mesh: a vertex's y must lie within/],
  [wedge.replace('1 3 1 2 3', '0 3 1 2 3'), /no walkable ground/],
  [wedge.replace('3', '4'), /the version must be/],
])('a damaged one says what is wrong', async (text, message) => {
  await expect(engine.importMap(text)).rejects.toThrow(message);
});

test.skipIf(!hasSharedData)('the mesh of a grid gives that grid again', async () => {
  const { map, origin } = await engine.importMap(readShared('mesh/arena.mesh'));
  using fromFile = engine.mesh({ file: String(readShared('mesh/arena.mesh')) });
  using grid = engine.grid(map);
  const inLevel = (cell) => cell.map((value, axis) => origin[axis] + value + 0.5);
  const ends = [
    [3, 5],
    [40, 43],
  ];
  const { cost } = grid.findPath(...ends, { algorithm: 'polyanya' });
  expect(cost).toBeGreaterThan(Math.hypot(37, 38));
  expect(cost).toBeCloseTo(fromFile.findPath(...ends.map(inLevel)).cost, 9);
});
