import { describe, expect, test } from 'vitest';
import { objectLayer, shapedTile, tileLayer, tileset, tmx } from './samples';
import { drawn, engine, notesOf, outcomesOf, refusal } from './support';

const coin = tileset(shapedTile(1, [4, 4, 8, 8]));
const box = (x, y) => `<object x="${16 * x}" y="${16 * y}" width="16" height="16"/>`;
const line = (x, y, points) => `<object x="${x}" y="${y}"><polyline points="${points}"/></object>`;

describe('marks that are weak or in conflict get a question, whose answers give', () => {
  test.each([
    [
      'coins with hit boxes over platforms without',
      coin + tileLayer('Platforms', '0000/0000/1110') + tileLayer('Coins', '0000/0200/0000'),
      {
        '3 walls from "Platforms"': '..../..../###.',
        '1 wall from the marked tiles of "Coins"': '..../.#../....',
      },
    ],
    [
      'the same under names that say nothing',
      coin + tileLayer('A', '0000/0000/1110') + tileLayer('B', '0000/0200/0000'),
      { '0 walls from no layer': '..../..../....', '1 wall from the marked tiles of "B"': '..../.#../....' },
    ],
    [
      'platforms of which only a slope has a shape',
      tileset(shapedTile(1, [0, 8, 16, 8])) + tileLayer('Platforms', '0000/0000/1120'),
      {
        '3 walls from "Platforms"': '..../..../###.',
        '1 wall from the marked tiles of "Platforms"': '..../..../..#.',
      },
    ],
    [
      'pickups beside real walls',
      coin + tileLayer('Walls', '1000/0000/0000') + tileLayer('GoldCoins', '0002/0000/0000'),
      {
        '1 wall from "Walls"': '#.../..../....',
        '2 walls from "Walls" and the marked tiles of "GoldCoins"': '#..#/..../....',
      },
    ],
    [
      'art called Obstacles beside a collision layer',
      tileLayer('Obstacles', '0100/0100/0000') + objectLayer('Collisions', box(1, 1)),
      {
        '1 wall from "Collisions"': '..../.#../....',
        '2 walls from "Obstacles" and "Collisions"': '.#../.#../....',
      },
    ],
    [
      'an empty layer called walls',
      tileLayer('Set', '1100/0000/0000') + tileLayer('Walls', '0000/0000/0000'),
      { '"Set" (2 tiles)': '##../..../....', 'No walls': '..../..../....' },
    ],
  ])('%s', async (_, body, outcomes) => {
    expect(await refusal(tmx(body))).toMatchObject({ code: 'ambiguous', field: 'layers' });
    expect(await outcomesOf(tmx(body))).toEqual(outcomes);
  });
});

test('a collision layer with a tile for floor is settled tile by tile', async () => {
  const map = tmx(tileLayer('Collision', '2222/2112/2222'));
  expect((await refusal(map)).message).toMatch(/fills the map/);
  expect(await drawn(map, { roles: { 'Collision/2': 'wall' } })).toBe('####/#..#/####');
});

test.each([
  [
    'art that adds no wall',
    tileLayer('Walls', '0100/0000/0000') + objectLayer('Collision', box(1, 0)),
    '.#../..../....',
  ],
  [
    'walls and obstacles',
    tileLayer('Walls', '1000/0000/0000') + tileLayer('Obstacles', '0100/0000/0000'),
    '##../..../....',
  ],
  [
    'trunks on a lawn',
    coin + tileLayer('Lawn', '1111/1111/1111') + tileLayer('Trees', '0200/0000/0000'),
    '.#../..../....',
  ],
  [
    'a hit box on a tile of the class coin',
    tileset(shapedTile(0, [0, 0, 16, 16]) + shapedTile(1, [0, 0, 16, 16], 'type="coin"')) +
      tileLayer('Level', '1200/0000/0000'),
    '#.../..../....',
  ],
])('there is no question about %s', async (_, body, expected) => {
  expect(await drawn(tmx(body))).toBe(expected);
});

test('a map of no walls or no floor says so', async () => {
  expect(await notesOf(tmx(tileLayer('Walls', '0000/0000/0000')))).toMatch(
    /nothing on the layer "Walls".*has no walls/,
  );
  expect(await notesOf(tmx(tileLayer('Walls', '1111/1111/1111')))).toMatch(/has no floor/);
});

describe('a fence between two rows', () => {
  const corridor = (fences) =>
    tmx(tileLayer('Collision', '0000/0000/1111') + objectLayer('Collision', fences));

  test.each([
    ['a line', line(0, 16, '0,0 48,0')],
    ['a thin box astride the edge', '<object x="0" y="15" width="48" height="2"/>'],
    ['a line drawn by hand', line(1, 17, '0,0 20,-1.5 46,0')],
  ])('as %s, leaves both sides open in finer cells', async (_, fence) => {
    expect(await refusal(corridor(fence))).toMatchObject({ code: 'ambiguous', field: 'subdivide' });
    const { map, cellSize } = await engine.importMap(corridor(fence), { subdivide: 2 });
    expect(map.rows.slice(0, 4)).toEqual(['........', '........', '######..', '........']);
    expect(cellSize).toEqual([8, 8]);
  });

  test('is noted when its layer is chosen', async () => {
    const notes = await notesOf(corridor(line(0, 16, '0,0 48,0')), { layers: ['Collision'] });
    expect(notes).toMatch(/Lines between tiles became 3 cells/);
  });

  test('takes no cell along a wall or the edge of the map', async () => {
    expect(await drawn(corridor(line(0, 0, '0,0 64,0 64,32 0,32 0,0')))).toBe('..../..../####');
  });

  test('gets a question when it would bury an exit', async () => {
    const fence = objectLayer('Collision', line(0, 16, '0,0 32,0'));
    expect(await drawn(tmx(fence))).toBe('..../##../....');
    expect((await refusal(tmx(fence + objectLayer('Exits', box(0, 1))))).field).toBe('subdivide');
  });
});

describe('roles', () => {
  const map = tmx(
    tileLayer('River', '0100/0100/0100') +
      tileLayer('Bridge', '0000/0100/0000') +
      tileLayer('Mud', '0001/0002/0000') +
      objectLayer('Gates', `${box(1, 0)}<object x="40" y="40"><point/></object>`),
  );

  test('give walls, floor over them, costs and doors', async () => {
    const roles = { river: 'wall', Bridge: 'floor', Mud: 4, 'Mud/2': 0.5, Gates: 'door' };
    const { map: tiles, doors } = await engine.importMap(map, { roles });
    expect(tiles).toEqual({ rows: ['...4', '...a', '.#..'], legend: { a: { cost: 0.5 } } });
    expect(doors.map(({ at }) => at)).toEqual([
      [1, 0],
      [2, 2],
    ]);
    const agents = [{ id: 'a', at: [0, 0], task: { type: 'go', to: [2, 0] } }];
    expect(engine.run({ format: 1, map: tiles, doors, agents }).agents.a).toMatchObject({
      outcome: 'arrived',
      distance: 2,
    });
  });

  test('may make everything else a wall', async () => {
    expect(await drawn(map, { roles: { '': 'wall', River: 'floor' } })).toBe('#.##/#.##/#.##');
  });

  test.each([{ Rivr: 'wall' }, { River: 'wal' }, { River: 0 }, { 'Mud/9': 2 }])(
    'refuse %j',
    async (roles) => {
      expect(await refusal(map, { roles })).toMatchObject({ code: 'invalid', field: 'roles' });
    },
  );

  test('stop at the limit of doors', async () => {
    const wide = tmx(tileLayer('Gates', '1'.repeat(1001)), 'width="1001" height="1"');
    expect((await refusal(wide, { roles: { Gates: 'door' } })).code).toBe('limit');
  });
});
