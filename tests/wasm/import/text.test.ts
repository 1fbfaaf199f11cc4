import { describe, expect, test } from 'vitest';
import { drawn, engine, notesOf, outcomesOf, refusal, rowsOf, untidyForms } from './support';

const rows = ['.#..', '.#.#', '....'];
const csv = '0,1,0,0\n0,1,0,1\n0,0,0,0\n';
const movingAi = 'type octile\nheight 3\nwidth 4\nmap\n.@G.\n.T.O\n....\n';
const scenario = 'version 1\n0\tmy maps/a.map\t4\t3\t0\t0\t3\t0\t7\n1\ta.map\t4\t3\t0\t2\t3\t2\t3\n';

const formats = {
  'a .map': movingAi,
  'a .map with capitals in its header': movingAi.replace(/[a-z]+/g, (word) => word.toUpperCase()),
  'ASCII art': `${rows.join('\n')}\n`,
  'indented ASCII art': rows.map((row) => `    ${row}\n`).join(''),
  'spaced ASCII art': rows.map((row) => `${[...row].join(' ')}\n`).join(''),
  'block characters': `${rows.join('\n').replaceAll('#', '█').replaceAll('.', '·')}\n`,
  'a .map under a title': `My level\n${movingAi}`,
  'ASCII art under a title': `# Level 1\n${rows.join('\n')}\n`,
  'ASCII art under an underlined heading': `The cellar\n==========\n${rows.join('\n')}\n`,
  'ASCII art under a heading in brackets': `[Level 1]\n${rows.join('\n')}\n`,
  'ASCII art under a number': `# 2\n${rows.join('\n')}\n`,
  'ASCII art under its size': `3 4\n${rows.join('\n')}\n`,
  'ASCII art under a ruler': `0123\n${rows.join('\n')}\n`,
  'ASCII art among comments': `// v2\n; by me\n.#.. // the top\n# the middle part\n.#.#\n....\nLegend: # is wall\n`,
  commas: csv,
  "NumPy's header and footer": `# walls, by row\n#\n# 3x4\n${csv}# end\n`,
  'a comment as long as a row': `# walls\n${csv}`,
  'comments after rows': csv.replaceAll('\n', ' # some row\n'),
  'numbered columns': `0,1,2,3\n${csv}`,
  'lettered columns': `A,B,C,D\n${csv}`,
  "R's columns and rows": '"","V1","V2","V3","V4"\n"1",0,1,0,0\n"2",0,1,0,1\n"3",0,0,0,0\n',
  "a data frame's labels": ',0,1,2,3\n0,0,1,0,0\n1,0,1,0,1\n2,0,0,0,0\n',
  'a sheet under a title': `Level 1,,,\nExported today,,,\n,,,\n${csv}`,
  'named columns': `col1,col2,col3,col4\n${csv}`,
  'a Markdown block': `\`\`\`csv\n${csv}\`\`\`\n`,
  'full-width digits': csv.replaceAll('0', '０').replaceAll('1', '１'),
  'commas and spaces': csv.replaceAll(',', ', '),
  'a comma after each row': csv.replaceAll('\n', ',\n'),
  semicolons: csv.replaceAll(',', ';'),
  tabs: csv.replaceAll(',', '\t'),
  spaces: csv.replaceAll(',', ' '),
  'bare digits': csv.replaceAll(',', ''),
  'quoted cells': csv.replace(/\d/g, '"$&"'),
  'decimal commas': csv.replaceAll(',', ';').replace(/\d/g, '$&,0'),
  "NumPy's numbers": csv.replaceAll(',', ' ').replace(/\d/g, '$&.000000000000000000e+00'),
  'TRUE and FALSE': csv.replaceAll('0', 'FALSE').replaceAll('1', 'TRUE'),
  'a separator line': `sep=;\n${csv.replaceAll(',', ';')}`,
  'empty rows and columns around the values': `,,,,\n${csv.replace(/^\d/gm, ',$&')},,,,\n`,
  'a sheet whose floor is empty': csv.replaceAll('0', '').replaceAll('1', 'x'),
  'a JSON matrix': '[[0,1,0,0],\n[0,1,0,1],\n[0,0,0,0]]\n',
  'a JSON matrix under a key': '{"name": "a",\n"grid": [[0,1,0,0],[0,1,0,1],[0,0,0,0]]}\n',
  'JSON rows': JSON.stringify(rows, null, 1),
  "Headoff's own map": JSON.stringify({ rows }, null, 1),
};

describe('the same map is read from', () => {
  test.each(Object.entries(formats))('%s, however it is saved', async (_, text) => {
    expect(await rowsOf(Buffer.from(text))).toEqual(rows);
    for (const [form, untidy] of untidyForms(text))
      expect(await rowsOf(Buffer.from(untidy)), form).toEqual(rows);
  });
});

describe('ASCII art', () => {
  test("keeps Headoff's tiles", async () => {
    const tiles = ['<v^>_=', ':o#.59'];
    expect(await engine.importMap(tiles.join('\n'))).toEqual({
      map: { rows: tiles },
      notes: [],
      cellSize: [1, 1],
      origin: [0, 0],
      objects: [],
    });
  });

  test('may have spaces for floor, stripped from the ends of its lines', async () => {
    const { map, notes } = await engine.importMap('+--+\n|S\n| G|\n+--+');
    expect(map.rows).toEqual(['####', '#...', '#..#', '####']);
    expect(notes.join(' ')).toMatch(/"G", "S" as floor.*as wall.*1 short row/);
  });

  test.each([
    ['# #\n   \n# #', '#.#/.../#.#'],
    ['# #\n# #\n\n# #', '#.#/#.#/.../#.#'],
    ['   \n###\n   \n###\n   \n', '.../###/.../###/...'],
    ['\n  # #\n     \n  # #\n  ', '#.#/.../#.#'],
    ['#.#\n   \n#.#', '#.#/#.#'],
    ['1\t\t1\n\t\t\n1\t\t1', '#.#/.../#.#'],
  ])('has the rows of spaces in %j as floor, if spaces are', async (art, expected) => {
    expect(await drawn(art)).toBe(expected);
  });

  test('has a walker from each S to the nearest G', async () => {
    const { map, agents, objects } = await engine.importMap('S#G\n...\nS.G');
    expect(objects[0]).toEqual({ name: 'S', type: 'start', at: [0, 0] });
    expect(agents.map(({ id, task }) => [id, task.to])).toEqual([
      ['S', [2, 0]],
      ['S-2', [2, 2]],
    ]);
    expect(engine.run({ format: 1, map, agents }).agents.S.outcome).toBe('arrived');
    expect((await engine.importMap('S#G', { starts: [] })).agents).toBeUndefined();
  });

  test.each(['#-#\n#X#', ' _ _\n|_  |\n|_|_|', '111\n1.1\n111'])(
    'asks when the walls of %j are in doubt',
    async (art) => {
      expect(await refusal(art)).toMatchObject({ code: 'ambiguous', field: 'walls' });
    },
  );

  test.each([
    ['SXG\n...', '.#./...'],
    ['#\n1\n#', '#/1/#'],
  ])('takes no row of %j for a remark', async (art, expected) => {
    expect(await drawn(art)).toBe(expected);
  });

  test('does not join two levels', async () => {
    expect((await refusal('# Level one\n#.#\n...\n# Level two\n###\n...')).message).toMatch(/Line 4/);
  });

  test('asks about a character that could be either', async () => {
    const art = '####\n#@~#\n####';
    const message = expect.stringMatching(/^Line 2/);
    expect(await refusal(art)).toMatchObject({ code: 'ambiguous', field: 'walls', message });
    expect(await rowsOf(art, { walls: ['#', '~'] })).toEqual(['####', '#.##', '####']);
  });
});

describe('a matrix', () => {
  test('says when it leaves a title out, and keeps a first row that only holds a word', async () => {
    expect((await engine.importMap('Level one\n0,1\n0,0')).notes).toContain(
      'Left out the title "Level one".',
    );
    expect(await refusal('1,door\n0,0')).toMatchObject({ code: 'ambiguous' });
    expect(await refusal('#orc#\n#...#')).toMatchObject({ code: 'ambiguous' });
  });

  test('of 1s and 2s asks which is the wall, and one of many costs says that it has none', async () => {
    expect(await outcomesOf('1,2\n1,1')).toEqual({
      '"1" as wall (3 cells)': '#./##',
      '"2" as wall (1 cell)': '.#/..',
      '"1", "2" as floor (4 cells)': '../..',
    });
    expect(await drawn('1,2,3,4\n1,1,2,2')).toBe('1234/1122');
    expect(await notesOf('1,2,3,4\n1,1,2,2')).toMatch(/that cost.*has no walls/);
  });

  test('says when a wall value is not in it, or nothing else is', async () => {
    expect(await notesOf('0,1', { walls: [7] })).toMatch(/no value "7".*has no walls/);
    expect(await notesOf('1,1')).toMatch(/has no floor/);
  });

  test('keeps a first row that only happens to count up', async () => {
    expect(await drawn('0,1,2,3\n0,0,1,1', { walls: [1, 2] })).toBe('.##./..##');
    expect(await drawn('0,1,2,3\n4,5,6,7\n8,9,9,9', { walls: [1] })).toBe('.#../..../....');
  });

  test('gives each value its role', async () => {
    const { map, doors } = await engine.importMap('0,1,w,W,d', { roles: { w: 12, W: 'wall', d: 'door' } });
    expect([map, doors]).toEqual([
      { rows: ['.#a#.'], legend: { a: { cost: 12 } } },
      [{ at: [4, 0], open: true }],
    ]);
  });

  test('takes its walls from the option', async () => {
    expect(await rowsOf('0,1\n2,1', { walls: [0, 2] })).toEqual(['#.', '#.']);
  });

  test.each([
    ['0,1\n\n0,2', 'ambiguous', /Line 3 has "2"/],
    ['#REF!,1\n0,0', 'ambiguous', /Line 1 has "#REF!"/],
    ['0,1,0\n0,,1', 'ambiguous', /Line 2 has an empty cell/],
    ['0,1,0\n0,1', 'syntax', /Line 2 has 2 cells, but line 1 has 3/],
    ['..#\n.#', 'syntax', /Line 2 has 2 cells/],
    ['0,1\nLevel one\n0,0', 'syntax', /Line 2 has 1 cell.*other text/],
    ['0,"1\n0,0', 'syntax', /Line 1 has a quotation mark/],
    ['[[-1,0],[1,0]]', 'ambiguous', /Row 1 has "-1"/],
    ['[[0,1],[0', 'syntax', /cut short/],
    ['[[0,[1]]]', 'syntax', /Row 1 holds a list/],
    ['{"a": 1}', 'unsupported', /not a Tiled map/],
    [' \n', 'syntax', /empty/],
    ['// level one\n[[0]]', 'syntax', /comment/],
    ['Remember to buy milk, and eggs', 'unsupported', /not a map/],
  ])('%j is refused with the cause', async (text, code, message) => {
    const error = await refusal(text);
    expect(error.code).toBe(code);
    expect(error.message).toMatch(message);
  });
});

describe('a .scen', () => {
  const trips = async (text) => {
    const { agents } = await engine.importMap(movingAi, { files: { 'a.map.scen': text } });
    return agents.map(({ at, task }) => [at, task.to]).join(' ');
  };

  test('gives agents that walk the published lengths, whichever file is the main one', async () => {
    const { map, agents } = await engine.importMap(scenario, { files: { 'a.map': movingAi } });
    const report = engine.run({ format: 1, map, agents });
    expect(Object.values(report.agents).map(({ distance }) => distance)).toEqual([7, 3]);
  });

  test('is read however it is saved', async () => {
    const separated = [' ', ',', ';'].map((mark) => [mark, scenario.replaceAll('\t', mark)]);
    const capitals = ['capitals', scenario.replace('version 1', 'VERSION 1.0')];
    for (const [form, text] of [...untidyForms(scenario), ...separated, capitals]) {
      expect(await trips(text), form).toBe('0,0,3,0 0,2,3,2');
    }
  });

  test('is refused alone, for another map, or cut short', async () => {
    const beside = async (text) => (await refusal(movingAi, { files: { 'a.scen': text } })).message;
    expect((await refusal(scenario)).message).toMatch(/with its \.map/);
    expect(await beside(scenario.replace('4\t3', '9\t9'))).toMatch(/9 by 9 cells, but this one is 4 by 3/);
    expect(await beside(scenario.slice(0, -6))).toMatch(/Line 3 .* nine fields/);
    expect(await beside('')).toMatch(/version 1/);
  });
});

test.each([
  [{ layers: 'walls' }, 'layers'],
  [{ threshold: 0.5 }, 'threshold'],
  [{ layer: ['walls'] }, 'layer'],
  [{ files: { a: 3 } }, 'files'],
  [null, 'options'],
])('the options %j are refused', async (options, field) => {
  expect(await refusal('..', options)).toMatchObject({ code: 'invalid', field });
});

test.each([
  [Buffer.from('\uFEFF0,1', 'utf16le'), /UTF-16/],
  [Buffer.from('RIFF....WEBPVP8 '), /WebP/],
  [Buffer.from([0x50, 0x4b, 3, 4, 0]), /spreadsheet/],
  [Buffer.from([1, 0, 2, 0]), /neither UTF-8 text nor/],
  ['<svg></svg>', /"svg"/],
])('a file of another kind is refused by name', async (content, message) => {
  const error = await refusal(content);
  expect(error.code).toBe('unsupported');
  expect(error.message).toMatch(message);
});
