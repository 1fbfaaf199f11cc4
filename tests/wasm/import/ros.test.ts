import { expect, test } from 'vitest';
import { pgm, png } from './samples';
import { drawn, engine, notesOf, refusal, untidyForms } from './support';

const greys = [
  [0, 254, 205, 128],
  [254, 254, 254, 254],
];
const picture = pgm(greys);
const files = { 'office.pgm': picture };
const yaml = (changes = {}) => {
  const usual = {
    image: 'maps/office.pgm',
    resolution: 0.05,
    origin: '[-1.5, 2, 0]',
    negate: 0,
    occupied_thresh: 0.65,
    free_thresh: 0.196,
  };
  return Object.entries({ ...usual, ...changes })
    .map(([key, value]) => `${key}: ${value}\n`)
    .join('');
};

test('only free space is floor, whichever file is the main one and however it is saved', async () => {
  const json = ['JSON', JSON.stringify({ image: 'office.pgm', resolution: 1, free_thresh: 0.2 })];
  for (const [form, text] of [...untidyForms(yaml()), ['a comment', `---\n# Saved today\n${yaml()}`], json]) {
    expect(await drawn(text, { files }), form).toBe('#.##/....');
    expect(await drawn(picture, { files: { 'office.yaml': text } }), form).toBe('#.##/....');
  }
  expect(await notesOf(yaml(), { files })).toMatch(/0\.05 m across.*at -1\.5, 2 m/);
});

test.each([
  [{ free_thresh: 0.25 }, '#.##/....'],
  [{ free_thresh: 0.6 }, '#.#./....'],
  [{ negate: true }, '.###/####'],
  [{ mode: 'scale', free_thresh: 0.25 }, '#..#/....'],
  [{ mode: 'raw' }, '.###/####'],
])('%j gives %s', async (changes, expected) => {
  expect(await drawn(yaml(changes), { files })).toBe(expected);
});

test('a transparent pixel is unknown, and a colour counts by its mean', async () => {
  const image = png({ width: 3, height: 1, colourType: 6 }, [
    [255, 255, 255, 0, 255, 255, 0, 255, 255, 255, 255, 255],
  ]);
  const options = { files: { 'a.png': image }, roles: { unknown: 5, 'partly occupied': 2 } };
  expect(await drawn(yaml({ image: 'a.png', mode: 'scale' }), options)).toBe('52.');
});

test('a cell of several pixels is floor only if all are free', async () => {
  const room = {
    'office.pgm': pgm([
      [254, 254, 254, 254],
      [254, 0, 254, 254],
    ]),
  };
  const { map, cellSize } = await engine.importMap(yaml(), { files: room, cellSize: 2 });
  expect([map.rows, cellSize]).toEqual([['#.'], [2, 2]]);
});

test('a picture without its YAML is known by its three greys', async () => {
  expect(await drawn(pgm([[0, 205, 254]]))).toBe('##.');
  expect(await drawn(pgm([[0, 205, 255]]))).toBe('#..');
});

test.each([
  ['P1\n3 2\n100\n0 1 1'],
  ['P2 3 2 # a remark\r\n15\r\n0 15 9\r\n15 1 2\r\n'],
  ['P3\n3 2\n1\n0 0 1  1 1 0  1 1 1\n1 1 1  0 0 0  1 0 0'],
  ['P4\n3 2\n\x80\x60'],
  ['P5\r\n3 2\r\n255\r\n\x0a\xff\xff\xff\0\0'],
  ['P5 3 2 1000 \0\0\x03\xe8\x03\xe8\x03\xe8\0\xff\0\0'],
])('the Netpbm image %j is read', async (text) => {
  expect(await drawn(Buffer.from(text, 'latin1'))).toBe('#../.##');
});

test.each([
  [yaml({ image: 'other.pgm' }), 'invalid', /"other.pgm". Add that file/],
  [yaml({ resolution: 'fine' }), 'syntax', /"resolution"/],
  [yaml({ free_thresh: 25 }), 'syntax', /"free_thresh"/],
  [yaml({ origin: '[1, 2' }), 'syntax', /YAML is damaged/],
  [yaml({ mode: 'fuzzy' }), 'unsupported', /"fuzzy"/],
  [yaml({ remark: 'x'.repeat(70_000) }), 'limit', /64 kB/],
  [picture.subarray(0, -1), 'syntax', /7 bytes of pixels, where its size calls for 8/],
  ['P2 2 1 9 3 10', 'syntax', /value 10/],
  ['P5 60000 60000 255 ', 'limit', /60000 by 60000/],
])('a faulty map is refused with the cause, case %#', async (content, code, message) => {
  expect(await refusal(content, { files })).toMatchObject({ code, message: expect.stringMatching(message) });
});
