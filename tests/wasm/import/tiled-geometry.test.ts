import { describe, expect, test } from 'vitest';
import { apply } from '../../../wasm/import/affine';
import { objectLayer, shapedTile, tileLayer, tileset, tmx } from './samples';
import { drawn, engine, inspect, notesOf, refusal } from './support';

const large = 'tilewidth="32" tileheight="32"';
const middle = tileLayer('Walls', '0000/0100/0000');
const isometric = (body) =>
  `<map orientation="isometric" width="4" height="3" tilewidth="64" tileheight="32">${body}</map>`;

test.each([
  ['a large tile at its own size', tileset(shapedTile(0, [0, 0, 32, 32]), large) + middle, '.##./.##./....'],
  [
    'one drawn at the size of the grid',
    tileset(shapedTile(0, [0, 0, 32, 32]), `${large} tilerendersize="grid"`) + middle,
    '..../.#../....',
  ],
  ["a tileset's offset", tileset('<tileoffset x="16" y="-16"/>') + middle, '..#./..../....'],
  [
    'an offset that shrinks with its tile',
    tileset('<tileoffset x="32" y="0"/>', `${large} tilerendersize="grid"`) + middle,
    '..../..#./....',
  ],
  ['a shape that overhangs its tile', tileset(shapedTile(0, [0, 0, 48, 16])) + middle, '..../.###/....'],
  [
    'a stretched tile object',
    tileset('') + objectLayer('Walls', '<object gid="1" x="0" y="16" width="48" height="16"/>'),
    '###./..../....',
  ],
  [
    'one that keeps its proportions',
    tileset('', `${large} fillmode="preserve-aspect-fit"`) +
      objectLayer('Walls', '<object gid="1" x="0" y="48" width="16" height="48"/>'),
    '..../#.../....',
  ],
  [
    'one aligned by its middle and turned',
    tileset('', `${large} objectalignment="center"`) +
      objectLayer('Walls', '<object gid="1" x="24" y="24" width="48" height="16" rotation="90"/>'),
    '.#../.#../.#..',
  ],
  [
    'a member of a property of a custom class',
    tileset(
      '<tile id="0"><properties><property name="body" type="class"><properties><property name="solid" value="true"/></properties></property></properties></tile>',
    ) + tileLayer('Rock', '1200/0000/0000'),
    '#.../..../....',
  ],
])('%s', async (_, body, expected) => {
  expect(await drawn(tmx(body))).toBe(expected);
});

describe('objects beyond the tiles', () => {
  const beyond = objectLayer('Walls', '<object x="-32" y="0" width="16" height="16"/>');

  test('widen an infinite map', async () => {
    const ground =
      '<layer name="Ground"><data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,1</chunk></data></layer>';
    const spawn = objectLayer('Things', '<object name="hero" x="8" y="24"><point/></object>');
    const map = tmx(ground + beyond + spawn, 'infinite="1" width="9" height="9"');
    expect(await engine.importMap(map)).toMatchObject({ map: { rows: ['#...'] }, origin: [-32, 0] });
    expect(await engine.importMap(map, { starts: ['hero'] })).toMatchObject({
      map: { rows: ['#...', '....'] },
      agents: [{ id: 'hero', at: [2, 1] }],
    });
  });

  test('of a finite map are noted', async () => {
    expect(await notesOf(tmx(middle + beyond))).toMatch(/1 object outside the map/);
  });
});

describe('files of one name', () => {
  const map = tmx(
    `<tileset firstgid="1" source="../cave/set.tsx"/><tileset firstgid="2" source="../town/set.tsx"/>${tileLayer('A', '1200/0000/0000')}`,
  );
  const [solid, plain] = ['<tileset><tile id="0" type="wall"/></tileset>', '<tileset/>'];

  test('are told apart by their folders', async () => {
    expect(await drawn(map, { files: { 'art/cave/set.tsx': plain, 'art\\town\\set.tsx': solid } })).toBe(
      '.#../..../....',
    );
  });

  test('are one file when their paths are only spelt differently', async () => {
    const same = map.replace('../town/', './../Cave/');
    expect(await drawn(same, { files: { 'set.tsx': solid } })).toBe('##../..../....');
  });

  test('never stand in for each other', async () => {
    expect((await refusal(map, { files: { 'set.tsx': solid } })).message).toMatch(
      /add "..\/cave\/set.tsx", "..\/town/,
    );
    expect(await notesOf(map, { files: { 'cave/set.tsx': solid } })).toMatch(
      /Read without "..\/town\/set.tsx"/,
    );
  });

  test("are looked for from a template's own folder", async () => {
    const files = {
      'things/rock.tx':
        '<template><tileset firstgid="1" source="set.tsx"/><object gid="1" width="16" height="16"/></template>',
      'things/set.tsx': solid,
      'set.tsx': plain,
    };
    const rock = objectLayer('Things', '<object template="things/rock.tx" x="0" y="16"/>');
    expect(await drawn(tmx(rock), { files })).toBe('#.../..../....');
  });
});

describe('an isometric map', () => {
  test.each([
    ['tiles', tileset('', 'tilewidth="64" tileheight="96"') + middle, '..../.#../....'],
    [
      'a layer moved on the screen',
      tileLayer('Walls', '0000/0100/0000', 'offsetx="32" offsety="16"'),
      '..../..#./....',
    ],
    [
      'a rectangle, measured in tile heights',
      objectLayer('Walls', '<object x="32" y="64" width="64" height="32"/>'),
      '..../..../.##.',
    ],
    [
      'a tall tile object, which stands on one tile',
      tileset('', 'tilewidth="64" tileheight="96"') +
        objectLayer('Walls', '<object gid="1" x="96" y="64" width="64" height="96"/>'),
      '..../..#./....',
    ],
  ])('has %s on the same square grid', async (_, body, expected) => {
    expect(await drawn(isometric(body))).toBe(expected);
  });

  test('measures objects in tile heights', async () => {
    const { cellSize, objects } = await engine.importMap(
      isometric(middle + objectLayer('A', '<object x="80" y="16"><point/></object>')),
    );
    expect([cellSize, objects[0].at]).toEqual([
      [32, 32],
      [2, 0],
    ]);
  });
});

describe('objects', () => {
  const things = `<object name="Ann" type="guard" x="8" y="8"><point/></object>
    <object name="Ann" class="guard" x="20" y="20"><point/></object>
    <object name="Bob" type="guard" x="900" y="8"><point/></object>
    <object name="way out" x="48" y="16" width="16" height="32"/>
    <object gid="1" x="32" y="16"/>`;
  const map = tmx(tileset('<tile id="0" type="chest"/>') + middle + objectLayer('Things', things));

  test('come with their middles, in cells', async () => {
    const { objects, cellSize, origin, agents } = await engine.importMap(map);
    expect([cellSize, origin, agents]).toEqual([[16, 16], [0, 0], undefined]);
    expect(objects).toEqual([
      { name: 'Ann', type: 'guard', at: [0, 0] },
      { name: 'Ann', type: 'guard', at: [0.75, 0.75] },
      { name: 'Bob', type: 'guard', at: [55.75, 0] },
      { name: 'way out', type: '', at: [3, 1.5] },
      { name: '', type: 'chest', at: [2, 0] },
    ]);
  });

  test('start agents on the nearest floor', async () => {
    const { agents, notes } = await engine.importMap(map, { starts: ['guard'], goal: 'chest' });
    const task = { type: 'go', to: [2, 0] };
    expect(agents).toEqual([
      { id: 'Ann', at: [0, 0], task },
      { id: 'Ann-2', at: [1, 0], task },
    ]);
    expect(notes).toContain('Left out 1 object in a wall or outside the map.');
    expect(await refusal(map, { starts: ['gard'] })).toMatchObject({ code: 'invalid', field: 'starts' });
  });
});

describe('as a mesh', () => {
  async function shortest(body, from, to) {
    const mesh = engine.mesh((await engine.importMap(tmx(body), { mesh: true })).mesh);
    const { cost } = mesh.findPath(from, to);
    mesh.dispose();
    return cost;
  }

  test('a polygon keeps its own corners', async () => {
    const spike = objectLayer('Walls', '<object x="32" y="24"><polygon points="0,0 -8,-30 8,-30"/></object>');
    expect(await shortest(spike, [0, 0], [3, 0])).toBeCloseTo(2 * Math.hypot(1.5, 1), 6);
  });

  test('in a scene, a polygon is a shape, and a box on the grid stays cells', async () => {
    const walls =
      '<object x="32" y="24"><polygon points="0,0 -8,-30 8,-30"/></object><object x="48" y="32" width="16" height="16"/>';
    const ends =
      '<object name="a" x="8" y="8"><point/></object><object name="b" x="56" y="8"><point/></object>';
    const level = tmx(objectLayer('Walls', walls) + objectLayer('Ends', ends));
    const { map, shapes, agents } = await engine.importMap(level, { shapes: true, starts: ['a'], goal: 'b' });
    expect([map.rows, shapes.length]).toEqual([['....', '....', '...#'], 1]);
    expect(engine.run({ format: 1, map, shapes, agents }).agents.a.distance).toBeCloseTo(
      2 * Math.hypot(1.5, 1),
      3,
    );
  });

  test('tiles are squares', async () => {
    expect(await shortest(tileLayer('Walls', '0100/0100/0000'), [0, 1], [2, 1])).toBeCloseTo(
      1 + Math.SQRT2,
      6,
    );
  });

  test('a line takes next to no room, and lets nobody through', async () => {
    const fence = (length) =>
      objectLayer('Walls', `<object x="0" y="32"><polyline points="0,0 ${length},0"/></object>`);
    expect(await shortest(fence(64), [0, 2], [3, 2])).toBeCloseTo(3, 6);
    expect(await shortest(fence(64), [0, 2], [0, 1])).toBe(Infinity);
  });
});

test("a level's picture takes each visible tile from its place in the tileset's image", async () => {
  const set =
    '<tileset tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="../art/a.png" trans="ff00ff"/></tileset>';
  const layers =
    tileLayer('Walls', '0040/0000/0000', 'opacity="0.5"') +
    tileLayer('Hidden', '1111/0000/0000', 'visible="0"');
  const source = await inspect(tmx(`<tileset firstgid="1" source="sets/a.tsx"/>${layers}`));
  const { art } = await source.read({ files: { 'a.tsx': set } });
  const sprites = [];
  await art.eachSprite(({ region, clearColour }, place, opacity) =>
    sprites.push([region([36, 36]), clearColour, apply(place, [16, 16]), opacity]),
  );
  expect([art.images, sprites]).toEqual([['art/a.png'], [[[19, 19, 16, 16], 'ff00ff', [3, 1], 0.5]]]);
});
