import jpeg from 'jpeg-js';
import { GifWriter } from 'omggif';
import { expect, test } from 'vitest';
import { png, pngChunk } from './samples';
import { refusal, rowsOf } from './support';

const rows = ['#..', '.##'];
const size = { width: 3, height: 2 };
const pixels = (wall, floor) => rows.map((row) => [...row].flatMap((cell) => (cell === '#' ? wall : floor)));
const grey = png(size, pixels(20, 200));

test.each([
  ['grey', grey],
  ['one bit a pixel', png({ ...size, depth: 1 }, [[0b0110_0000], [0b1000_0000]])],
  ['16 bits', png({ ...size, depth: 16 }, pixels([0x10, 0xff], [0xf0, 0]))],
  ['colour', png({ ...size, colourType: 2 }, pixels([0, 0, 255], [255, 255, 0]))],
  ['a clear background', png({ ...size, colourType: 6 }, pixels([0, 0, 0, 255], [0, 0, 0, 0]))],
  ['grey with alpha', png({ ...size, colourType: 4 }, pixels([0, 255], [0, 30]))],
  ['one clear grey', png({ ...size, chunks: [pngChunk('tRNS', [0, 9])] }, pixels(0, 9))],
  [
    'a palette',
    png({ ...size, depth: 2, colourType: 3, chunks: [pngChunk('PLTE', [255, 255, 255, 9, 9, 9])] }, [
      [0b01_00_00_00],
      [0b00_01_01_00],
    ]),
  ],
  ['interlacing', png({ ...size, interlaced: 1 }, [[0], [255], [255], [255, 0, 0]])],
])('a PNG with %s', async (_, file) => {
  expect(await rowsOf(file)).toEqual(rows);
});

test('a GIF', async () => {
  const file = Buffer.alloc(200);
  const writer = new GifWriter(file, 3, 2, { palette: [0xffffff, 0x000000] });
  writer.addFrame(0, 0, 3, 2, pixels(1, 0).flat());
  expect(await rowsOf(file.subarray(0, writer.end()))).toEqual(rows);
});

test('a JPEG, at several pixels a cell', async () => {
  const data = Buffer.alloc(30 * 20 * 4).map((_, at) =>
    rows[Math.floor(at / 1200)][Math.floor((at % 120) / 40)] === '#' ? 0 : 255,
  );
  expect(await rowsOf(jpeg.encode({ width: 30, height: 20, data }, 60).data, { cellSize: 10 })).toEqual(rows);
});

test('the threshold, inverting, and cells cut short at the edge', async () => {
  expect(await rowsOf(grey, { threshold: 20 })).toEqual(['...', '...']);
  expect(await rowsOf(grey, { threshold: 201 })).toEqual(['###', '###']);
  expect(await rowsOf(grey, { invert: true })).toEqual(['.##', '#..']);
  expect(await rowsOf(grey, { cellSize: 2, threshold: 111 })).toEqual(['##']);
  expect(await rowsOf(grey, { cellSize: 2, threshold: 110 })).toEqual(['..']);
});

test.each([
  ['cut short', grey.subarray(0, -14), /cut short/],
  ['changed', grey.with(-22, grey.at(-22) ^ 1), /damaged/],
  ['short of rows', png(size, [[0, 0, 0]]), /4 bytes, where its size calls for 8/],
  ['interlaced at one bit', png({ ...size, depth: 1, interlaced: 1 }, [[0]]), /without interlacing/],
])('a PNG that is %s is refused with the cause', async (_, file, message) => {
  expect((await refusal(file)).message).toMatch(message);
});
