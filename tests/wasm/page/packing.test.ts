import { expect, test } from 'vitest';
import { isSameScene, pack, quickContent, unpack } from '../../../web/app/big-scenes/packing';
import { room, walker } from './support';

const first = room(500, 400, { title: 'Before', agents: [walker([4, 0])] });
const earlier = { rows: first.map.rows, content: await pack(first) };

const redrawn = (change, more = {}) => ({ ...first, map: { rows: first.map.rows.map(change) }, ...more });
const withWall = (row, x) => `${row.slice(0, x)}#${row.slice(x + 1)}`;

test('a small scene is stored as its JSON, and a big one has to be packed', async () => {
  expect(JSON.parse(quickContent(room(5, 4)))).toEqual(room(5, 4));
  expect(quickContent(first)).toBeUndefined();
  expect(await unpack(earlier.content)).toEqual(first);
});

test.each([
  ['nothing', first],
  ['a diagonal wall', redrawn(withWall)],
  ['both ends of a row', redrawn((row, y) => (y === 399 ? withWall(withWall(row, 0), 499) : row))],
  ['a title with spaces, and no agents', redrawn((row) => row, { title: 'Ça va bien', agents: undefined })],
])('a change of %s is stored without packing again', async (_, scene) => {
  expect(await unpack(quickContent(scene, earlier))).toEqual(scene);
  expect(isSameScene(scene, first)).toBe(scene === first);
});

test.each([
  ['every cell', redrawn((row) => '#'.repeat(row.length))],
  ['the width', redrawn((row) => `${row}.`)],
  ['the height', room(500, 401)],
])('a change of %s needs packing again', (_, scene) => {
  expect(quickContent(scene, earlier)).toBeUndefined();
});
