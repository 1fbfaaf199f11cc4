import { describe, expect, test } from 'vitest';
import { writeMovingAiMap } from '../../../wasm/import/write-map';
import { engine, refusal, rowsOf, untidyForms } from './support';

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
  commas: csv,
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
    expect(await engine.importMap(tiles.join('\n'))).toEqual({ map: { rows: tiles }, notes: [] });
  });

  test('may have spaces for floor, stripped from the ends of its lines', async () => {
    const { map, notes } = await engine.importMap('+--+\n|S\n| G|\n+--+');
    expect(map.rows).toEqual(['####', '#...', '#..#', '####']);
    expect(notes.join(' ')).toMatch(/"G", "S" as floor.*as wall.*1 short row/);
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

  test('takes its walls from the option', async () => {
    expect(await rowsOf('0,1\n2,1', { walls: [0, 2] })).toEqual(['#.', '#.']);
  });

  test.each([
    ['0,1\n\n0,2', 'ambiguous', /Line 3 has "2"/],
    ['0,1,0\n0,,1', 'ambiguous', /Line 2 has an empty cell/],
    ['0,1,0\n0,1', 'syntax', /Line 2 has 2 cells, but line 1 has 3/],
    ['..#\n.#', 'syntax', /Line 2 has 2 cells/],
    ['0,1\nLevel one\n0,0', 'syntax', /Line 2 has 1 cell.*other text/],
    ['0,"1\n0,0', 'syntax', /Line 1 has a quotation mark/],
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

test('a written .map is read back, and says what it lost', async () => {
  const legend = { r: { cost: 0.5 }, w: { wall: true } };
  const { text, notes } = writeMovingAiMap({ rows: ['.#r', '_w5'], legend, moves: 4 });
  expect(await rowsOf(text)).toEqual(['.#.', '##.']);
  expect(notes.join(' ')).toMatch(/"_" as wall.*"r", "5" as plain floor.*8 moves/);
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
