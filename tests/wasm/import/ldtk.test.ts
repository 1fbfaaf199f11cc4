import { expect, test } from 'vitest';
import { engine, refusal, rowsOf } from './support';

const intGrid = (name, cells, fields = {}) => ({
  __identifier: name,
  __type: 'IntGrid',
  __cWid: 2,
  __cHei: 2,
  __gridSize: 16,
  intGridCsv: cells,
  ...fields,
});
const level = (identifier, ...layerInstances) => ({ identifier, layerInstances });
const intGridValues = [
  { value: 1, identifier: 'ladder' },
  { value: 2, identifier: 'Walls' },
];
const project = (fields) =>
  JSON.stringify({ jsonVersion: '1.5.3', defs: { layers: [{ uid: 7, intGridValues }] }, ...fields });

test('values named as walls are walls, unless others are chosen', async () => {
  const file = project({ levels: [level('a', intGrid('Ground', [0, 1, 2, 0], { layerDefUid: 7 }))] });
  const { map, notes } = await engine.importMap(file);
  expect(map.rows).toEqual(['..', '#.']);
  expect(notes).toContain('Read the value "ladder" as floor.');
  expect(await rowsOf(file, { walls: ['ladder', 2] })).toEqual(['.#', '#.']);
});

test('a level is chosen by name or index, in any world', async () => {
  const world = (identifier, cells) => ({
    identifier,
    levels: [level(`${identifier}_0`, intGrid('g', cells))],
  });
  const file = project({ levels: [], worlds: [world('Up', [1, 0, 0, 0]), world('Down', [0, 0, 0, 1])] });
  expect((await engine.importMap(file)).notes[0]).toBe('Read the level "Up/Up_0", and not "Down/Down_0".');
  for (const choice of [1, 'Down_0', 'Down/Down_0'])
    expect(await rowsOf(file, { level: choice })).toEqual(['..', '.#']);
  expect(await refusal(file, { level: 2 })).toMatchObject({ code: 'invalid', field: 'level' });
});

test('layers without a telling name must be chosen, and may differ in cell size', async () => {
  const coarse = intGrid('Rock', [1], { __cWid: 1, __cHei: 1, __gridSize: 32, __pxTotalOffsetX: 16 });
  const file = project({ levels: [level('a', coarse, intGrid('Trees', [0, 0, 3, 0]))] });
  expect(await refusal(file)).toMatchObject({ code: 'ambiguous', field: 'layers' });
  expect(await rowsOf(file, { layers: ['Rock', 'Trees'] })).toEqual(['.#', '##']);
});

test('a level in a file of its own is read with the project or alone', async () => {
  const own = JSON.stringify(level('a', intGrid('g', [1, 1, 0, 0])));
  const file = project({
    levels: [{ identifier: 'a', layerInstances: null, externalRelPath: 'game/a.ldtkl' }],
  });
  expect(await rowsOf(file, { files: { 'a.ldtkl': own } })).toEqual(['##', '..']);
  expect(await rowsOf(own)).toEqual(['##', '..']);
  expect((await refusal(file)).message).toContain('game/a.ldtkl');
});

test.each([
  [{ __type: 'Tiles' }, /no IntGrid layer/],
  [{ intGridCsv: undefined }, /before LDtk 0\.8/],
  [{ __cWid: 3 }, /each of 3 by 2 cells/],
])('a layer with %j is refused with the cause', async (fields, message) => {
  const file = project({ levels: [level('a', intGrid('g', [0, 0, 0, 1], fields))] });
  expect((await refusal(file)).message).toMatch(message);
});
