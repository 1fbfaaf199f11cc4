// Text in the conventions of particular games and editors.
import { describe, expect, test } from 'vitest';
import { drawn, engine, refusal, untidyForms } from './support';

async function expectInAnyForm(text, expected) {
  for (const [form, untidy] of [['as it is', text], ...untidyForms(text)])
    expect(await drawn(untidy), form).toBe(expected);
}

describe('a Pac-Man layout', () => {
  const layout = '%%%%%%\n%P.oG%\n% %%2%\n%%%%%%\n';

  test('has floor under its dots, capsules and ghosts', () =>
    expectInAnyForm(layout, '######/#....#/#.##.#/######'));

  test('has ghosts that chase the player', async () => {
    const { map, agents } = await engine.importMap(layout.replace('% ', '%.'));
    expect(agents.map(({ id, at, task }) => [id, at, task.type])).toEqual([
      ['pacman', [1, 1], 'player'],
      ['ghost', [4, 1], 'chase'],
      ['ghost-2', [4, 2], 'chase'],
    ]);
    expect(engine.run({ format: 1, map, agents }).agents.ghost.outcome).toBe('caught');
  });

  test('with one dot is a search by straight steps', async () => {
    const { map, agents } = await engine.importMap('%%%%%\n%P  %\n%  .%\n%%%%%');
    expect(engine.run({ format: 1, map, agents }).agents.pacman).toMatchObject({
      outcome: 'arrived',
      distance: 3,
    });
  });
});

describe('a Sokoban level', () => {
  const level = ' #####\n##+$ #\n# *  #\n######\n';
  const rows = '.#####/##...#/#....#/######';

  test.each([
    ['spaces', level],
    ['dashes', level.replaceAll(' ', '-')],
    ['run lengths', '; Packed\n-5#|2#+$-#|\n#-*2-#|6#\n'],
    ['a title and an author', `; First\n\n${level}Author: Nobody\n`],
  ])('is read with %s', (_, text) => expectInAnyForm(text, rows));

  test('gives its player, boxes and goals', async () => {
    const { objects, agents } = await engine.importMap(level);
    expect(objects.map(({ type, at }) => `${type} ${at}`)).toEqual([
      'player 2,1',
      'goal 2,1',
      'box 3,1',
      'box 2,2',
      'goal 2,2',
    ]);
    expect(agents).toEqual([{ id: 'player', at: [2, 1], task: { type: 'player' } }]);
  });

  test('is chosen from a collection by index, caption or title', async () => {
    const small = '#####\n#@$.#\n#####\n';
    const collection = `Some levels\n\n; One\n${small}\n; Two\n\n${level}\n${small.replace('@$.', '*@#')}Title: Last\n`;
    for (const choice of [1, 'two']) expect(await drawn(collection, { level: choice })).toBe(rows);
    expect(await drawn(collection, { level: 'Last' })).toBe('#####/#..##/#####');
  });

  test.each(['999999999999#|#@$.#', `#@$.#${'|#'.repeat(5000)}`])(
    'past the limit is refused, case %#',
    async (text) => {
      expect((await refusal(text)).code).toBe('limit');
    },
  );

  test("is not a roguelike's room with gold", async () => {
    expect((await refusal('#####\n#@.$#\n#...#\n#####')).code).toBe('ambiguous');
  });
});

describe("Tiled's CSV export", () => {
  test('has walls wherever it has a tile, flipped or numbered 0', () =>
    expectInAnyForm('-1,0,17\n-2147483645,-1,-1\n3,-1,-1\n', '.##/#../#..'));

  test('may hold more kinds of tile than a byte can count', async () => {
    expect(await drawn(Array.from({ length: 400 }, (_, at) => at - 1).join())).toBe(`.${'#'.repeat(399)}`);
  });

  test('is told from an occupancy grid, where -1 is unknown', async () => {
    expect(await drawn('-1,0,100\n0,0,0')).toBe('#.#/...');
  });
});

test.each([
  ['[gd_scene load_steps=2 format=3]\n\n[node name="Map" type="TileMapLayer"]\n', /a Godot scene/],
  ['[gd_resource type="TileSet" format=3]\n', /a Godot resource/],
  ['; Engine configuration file.\n\nconfig_version=5\n', /a Godot project/],
  ['RSRC\0\0\0\0', /a binary Godot/],
  ['{"ogmoVersion": "3.4.0", "width": 16, "layers": []}', /an Ogmo Editor level/],
  ['{"layers": [{"_eid": "1", "grid2D": [["0"]]}]}', /an Ogmo Editor level/],
  ['{"ogmoVersion": "3.4.0", "levelPaths": ["."]}', /an Ogmo Editor project/],
  [
    '<level width="640" height="480"><Grid exportMode="Bitstring">01</Grid></level>',
    /an Ogmo Editor 2 level/,
  ],
  ['{"maps": [], "type": "world"}', /a Tiled world/],
])('%j is refused by its true name', async (text, message) => {
  expect(await refusal(text)).toMatchObject({ code: 'unsupported', message: expect.stringMatching(message) });
});
