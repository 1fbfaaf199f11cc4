import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { tmx } from './samples';
import { engine, refusal, rowsOf, untidyForms } from './support';

const rows = ['.#..', '.#.#', '....'];
const gids = [0, 1, 0, 0, 0, 0x80000002, 0, 0xf0000001, 0, 0, 0, 0];
const bytes = Buffer.from(new Uint32Array(gids).buffer);
/** One frame that holds a single raw block. */
const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 48, 0x81, 0x01, 0x00]), bytes]);
const packed = { '': bytes, zlib: deflateSync(bytes), gzip: gzipSync(bytes), zstd };

const layer = (name, cells, inner = '') =>
  `<layer name="${name}" width="4" height="3">${inner}<data encoding="csv">\n${cells.join(',\n')}\n</data></layer>`;
const base64Layer = (compression, data) =>
  `<layer name="Walls" width="4" height="3"><data encoding="base64" compression="${compression}">
  ${data.toString('base64')}\n</data></layer>`;
const property = (name, value) =>
  `<properties><property name="${name}" type="bool" value="${value}"/></properties>`;
const tmj = (fields) => JSON.stringify({ width: 4, height: 3, tilewidth: 16, tileheight: 16, ...fields });
const jsonLayer = (fields) => ({ type: 'tilelayer', name: 'walls', width: 4, height: 3, ...fields });
const objects = (body, tileset = '') =>
  rowsOf(tmx(`${tileset}<objectgroup name="collision">${body}</objectgroup>`));

describe('encodings', () => {
  test.each(Object.entries(packed))('base64 with the compression %j', async (compression, data) => {
    const json = jsonLayer({ encoding: 'base64', compression, data: data.toString('base64') });
    expect(await rowsOf(tmx(base64Layer(compression, data)))).toEqual(rows);
    expect(await rowsOf(tmj({ layers: [json] }))).toEqual(rows);
  });

  test('CSV, an element for each tile, and a JSON list', async () => {
    const elements = gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n');
    expect(await rowsOf(tmx(layer('walls', gids)))).toEqual(rows);
    expect(
      await rowsOf(tmx(`<layer name="walls" width="4" height="3"><data>${elements}</data></layer>`)),
    ).toEqual(rows);
    expect(await rowsOf(tmj({ layers: [jsonLayer({ data: gids })] }))).toEqual(rows);
  });

  test('however the file is saved', async () => {
    for (const text of [tmx(layer('walls', gids)), tmx(base64Layer('zlib', packed.zlib))]) {
      for (const [form, untidy] of untidyForms(text))
        expect(await rowsOf(Buffer.from(untidy)), form).toEqual(rows);
    }
  });

  test('an infinite map is cut to its tiles', async () => {
    const chunk = (x, y, cells) => `<chunk x="${x}" y="${y}" width="2" height="2">${cells}</chunk>`;
    const data = `<data encoding="csv">${chunk(-2, -2, '0,1,0,0')}${chunk(0, 0, '0,1,0,0')}</data>`;
    const { map, notes } = await engine.importMap(
      tmx(`<layer name="walls">${data}</layer>`, 'infinite="1" width="9" height="9"'),
    );
    expect(map.rows).toEqual(['#..', '...', '..#']);
    expect(notes).toContain("Cut the infinite map to its tiles: cell 0, 0 is Tiled's -1, -2.");
  });
});

describe('what is solid', () => {
  const ground = layer('ground', Array(12).fill(3));
  const shape = '<objectgroup><object x="0" y="0" width="16" height="2"/></objectgroup>';
  const tileset = `<tile id="0">${property('collides', true)}</tile><tile id="1">${shape}</tile>`;

  test("a layer's property, or its group's", async () => {
    expect(await rowsOf(tmx(ground + layer('rock', gids, property('solid', true))))).toEqual(rows);
    expect(
      await rowsOf(tmx(`<group name="a">${property('Solid', true)}${layer('b', gids)}</group>`)),
    ).toEqual(rows);
  });

  test("a tile's property or collision shape, under any flip flags", async () => {
    const { map, notes } = await engine.importMap(
      tmx(
        `<tileset firstgid="1" tilewidth="16" tileheight="16">${tileset}</tileset>${ground}${layer('rock', gids)}`,
      ),
    );
    expect(map.rows).toEqual(rows);
    expect(notes.join(' ')).toMatch(/property.*"rock".*collision shape.*"rock".*Ignored the layer "ground"/);
  });

  test('an external tileset, found by the last part of its name', async () => {
    const map = tmx(`<tileset firstgid="1" source="../sets/Rock.tsx"/>${layer('rock', gids)}`);
    const files = { 'rock.tsx': `<tileset tilewidth="16" tileheight="16">${tileset}</tileset>` };
    expect(await rowsOf(map, { files })).toEqual(rows);
    expect((await refusal(map)).message).toMatch(/add "\.\.\/sets\/Rock\.tsx"/);
    expect((await refusal(map, { files: { 'rock.tsx': '<tileset>' } })).message).toMatch(/^In "\.\.\/sets/);
  });

  test('a tile that says it is not solid stays floor, unless its layer is chosen', async () => {
    const map = tmx(
      `<tileset firstgid="1"><tile id="1">${property('solid', false)}</tile></tileset>${layer('walls', gids)}`,
    );
    expect(await rowsOf(map)).toEqual(['.#..', '...#', '....']);
    expect(await rowsOf(map, { layers: ['walls'] })).toEqual(rows);
  });

  test('without a mark, the layers must be chosen', async () => {
    const map = tmx(`${ground}<group name="R&amp;D" offsetx="16">${layer('wall shadows', gids)}</group>`);
    const error = await refusal(map);
    expect(error).toMatchObject({ code: 'ambiguous', field: 'layers' });
    expect(error.message).toContain('"ground", "R&D/wall shadows"');
    for (const name of ['R&D', 'Wall Shadows', 'R&D/wall shadows']) {
      expect(await rowsOf(map, { layers: [name] })).toEqual(['..#.', '..#.', '....']);
    }
    expect(await refusal(map, { layers: ['walls'] })).toMatchObject({ code: 'invalid', field: 'layers' });
  });
});

describe('shapes', () => {
  test.each([
    [
      'a rectangle drawn a little too large',
      '<object x="15" y="-1" width="34" height="18"/>',
      '.##./..../....',
    ],
    [
      'a rectangle turned clockwise',
      '<object x="32" y="0" width="48" height="16" rotation="90"/>',
      '.#../.#../.#..',
    ],
    ['a thin fence', '<object x="0" y="30" width="32" height="2"/>', '..../##../....'],
    [
      'a polyline on a grid line',
      '<object x="0" y="16"><polyline points="0,0 40,0"/></object>',
      '..../###./....',
    ],
    ['a triangle', '<object x="0" y="0"><polygon points="0,0 0,46 46,46"/></object>', '#.../##../###.'],
    ['an ellipse', '<object x="6" y="6" width="36" height="36"><ellipse/></object>', '###./###./###.'],
    ['a small ellipse', '<object x="11" y="11" width="26" height="26"><ellipse/></object>', '.#../###./.#..'],
    [
      'a tile object, from its bottom left',
      '<object gid="1" x="16" y="32" width="32" height="16"/>',
      '..../.##./....',
    ],
    ['a point', '<object x="8" y="8"><point/></object>', '..../..../....'],
  ])('%s', async (_, object, expected) => {
    expect((await objects(object)).join('/')).toBe(expected);
  });

  test('an object takes its shape from its template', async () => {
    const files = { 'box.tx': '<template><object class="solid" width="32" height="16"/></template>' };
    const map = tmx('<objectgroup name="things"><object template="box.tx" x="32" y="32"/></objectgroup>');
    expect(await rowsOf(map, { files })).toEqual(['....', '....', '..##']);
  });

  test.each([
    [0x00000001, '..../..#./....'],
    [0x80000001, '..../.#../....'],
    [0x40000001, '..../..../..#.'],
    [0x20000001, '..../..../.#..'],
    [0xa0000001, '..../..../..#.'],
  ])('the shape of a large tile follows the flags of %i', async (gid, expected) => {
    const topRight = '<objectgroup><object x="16" y="0" width="16" height="16"/></objectgroup>';
    const tileset = `<tileset firstgid="1" tilewidth="32" tileheight="32"><tile id="0">${topRight}</tile></tileset>`;
    const cells = Array(12).fill(0).with(9, gid);
    expect((await rowsOf(tmx(tileset + layer('trees', cells)))).join('/')).toBe(expected);
  });
});

test.each([
  ...['hexagonal', 'staggered'].map((kind) => [
    kind,
    tmx(layer('walls', gids)).replace('orthogonal', kind),
    new RegExp(`is ${kind}`),
  ]),
  ['cut short', tmx(layer('walls', gids)).slice(0, -30), /cut short/],
  ['short of cells', tmx(layer('walls', gids.slice(1))), /11 cells, where its size calls for 12/],
  ['holding a word', tmx(layer('walls', gids.with(2, 'x'))), /cell 3 is not a tile number/],
  ['badly packed', tmx(base64Layer('zlib', packed.zlib.with(-1, 0))), /"Walls" is damaged/],
  ['packed in another way', tmx(base64Layer('lzma', bytes)), /"lzma"/],
  ['full of entities', `<!DOCTYPE map [<!ENTITY a "b">]><map/>`, /entities/],
  ['of an unknown layer type', tmj({ layers: [jsonLayer({ type: 'mesh' })] }), /"mesh"/],
  ['only a tileset', '<tileset tilewidth="8"/>', /tileset, and not a map/],
])('a file that is %s is refused with the cause', async (_, content, message) => {
  expect((await refusal(content)).message).toMatch(message);
});
