import { expect, test } from 'vitest';
import { apply } from '../../../wasm/import/affine';
import { drawn, engine, inspect, outcomesOf, refusal, rowsOf } from './support';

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

function oneLayer(name, cells, identifiers, groups = {}) {
  const values = identifiers.map((identifier, at) => ({
    value: at + 1,
    identifier,
    groupUid: groups[identifier] ?? 0,
  }));
  const layers = [{ uid: 7, intGridValues: values, intGridValuesGroups: [{ uid: 1, identifier: 'Solid' }] }];
  return project({ defs: { layers }, levels: [level('a', intGrid(name, cells, { layerDefUid: 7 }))] });
}

test.each([
  [
    'a group of walls',
    oneLayer('Land', [1, 2, 3, 0], ['dirt', 'grass', 'stone'], { dirt: 1, stone: 1 }),
    '#./#.',
  ],
  ['kinds of rock on a collision layer', oneLayer('Collisions', [1, 2, 0, 0], ['dirt', 'stone']), '##/..'],
  ['walls that only other levels have', oneLayer('Land', [2, 2, 0, 0], ['walls', 'water']), '../..'],
])('%s need no question', async (_, file, expected) => {
  expect(await drawn(file)).toBe(expected);
});

test.each(['Terrain', 'Collisions'])('ladders on the layer %s get a question', async (name) => {
  const file = oneLayer(name, [1, 2, 1, 0], ['dirt', 'ladder']);
  expect(await refusal(file)).toMatchObject({ code: 'ambiguous', field: 'walls' });
  expect(await outcomesOf(file)).toEqual({
    '"dirt" (2 cells)': '#./#.',
    '"dirt", "ladder" (3 cells)': '##/#.',
  });
  expect(await drawn(file, { roles: { dirt: 'wall', [`${name}/ladder`]: 3 } })).toBe('#3/#.');
});

test('a level without its project cannot say what its several values are', async () => {
  expect((await refusal(JSON.stringify(level('a', intGrid('Collisions', [1, 2, 0, 0]))))).code).toBe(
    'ambiguous',
  );
});

test('entities stand by their pivots, and may be doors or starts', async () => {
  const entity = (__identifier, px, __pivot) => ({ __identifier, px, __pivot, width: 16, height: 16 });
  const hero = {
    ...entity('Player', [8, 32], [0.5, 1]),
    fieldInstances: [{ __identifier: 'name', __value: 'Ada' }],
  };
  const entityInstances = [hero, entity('Gate', [16, 0], [0, 0])];
  const moved = { __pxTotalOffsetX: 4 };
  const things = intGrid('Things', undefined, { __type: 'Entities', entityInstances, ...moved });
  const file = project({ levels: [level('a', things, intGrid('Walls', [1, 1, 0, 0], moved))] });
  expect(await engine.importMap(file, { roles: { Gate: 'door' }, starts: ['Player'] })).toMatchObject({
    map: { rows: ['#.', '..'] },
    cellSize: [16, 16],
    origin: [4, 0],
    objects: [
      { name: 'Ada', type: 'Player', at: [0, 1] },
      { name: 'Gate', type: 'Gate', at: [1, 0] },
    ],
    agents: [{ id: 'Ada', at: [0, 1] }],
    doors: [{ at: [1, 0] }],
  });
});

test('without an IntGrid, tiles tagged as solid are walls, and make the picture', async () => {
  const gridTiles = [
    { px: [16, 0], src: [32, 0], t: 2, f: 1 },
    { px: [0, 16], src: [0, 0], t: 0 },
  ];
  const art = intGrid('Art', undefined, {
    __type: 'Tiles',
    gridTiles,
    __tilesetDefUid: 3,
    __tilesetRelPath: 'a.png',
  });
  const tilesets = [{ uid: 3, enumTags: [{ enumValueId: 'Solid', tileIds: [2] }] }];
  const reading = await (await inspect(project({ defs: { tilesets }, levels: [level('a', art)] }))).read({});
  expect(reading.map.rows).toEqual(['.#', '..']);
  const sprites = [];
  await reading.art.eachSprite(({ region }, place) => sprites.push([region(), apply(place, [0, 0])]));
  expect(sprites).toEqual([
    [
      [32, 0, 16, 16],
      [2, 0],
    ],
    [
      [0, 0, 16, 16],
      [0, 1],
    ],
  ]);
});
