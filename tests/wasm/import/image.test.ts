import jpeg from 'jpeg-js';
import { GifWriter } from 'omggif';
import { describe, expect, test } from 'vitest';
import { png, pngChunk } from './samples';
import { engine, inspect, notesOf, refusal, rowsOf } from './support';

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

test.each([
  ['colour', { colourType: 2, chunks: [pngChunk('tRNS', [0, 1, 0, 2, 0, 3])] }, [1, 2, 3, 1, 2, 4]],
  ['16 bits', { depth: 16, chunks: [pngChunk('tRNS', [1, 0])] }, [1, 0, 0, 1]],
  [
    'a palette',
    { colourType: 3, chunks: [pngChunk('PLTE', [0, 0, 0, 0, 0, 0]), pngChunk('tRNS', [0])] },
    [0, 1],
  ],
])('a PNG of two pixels in %s may have a transparent colour', async (_, header, row) => {
  expect(await rowsOf(png({ width: 2, height: 1, ...header }, [row]))).toEqual(['.#']);
});

describe('a maze', () => {
  const maze = engine.generateMap({ kind: 'maze', width: 41, height: 21, seed: 3 }).rows;

  function pictureOf(wall, gap, ink) {
    const cellAt = (pixel) => 2 * Math.floor(pixel / (wall + gap)) + Number(pixel % (wall + gap) >= wall);
    const [width, height] = [20, 10].map((cells) => cells * (wall + gap) + wall);
    const row = (y) =>
      Array.from({ length: width }, (_, x) => (maze[cellAt(y)][cellAt(x)] === '#' ? ink : 255));
    return png(
      { width, height },
      Array.from({ length: height }, (_, y) => row(y)),
    );
  }

  test.each([
    ['thin lines', 1, 40, 0],
    ['thin, grey lines', 1, 30, 170],
    ['narrow corridors', 28, 3, 0],
  ])('of %s keeps its walls and its way at first look', async (_, wall, gap, ink) => {
    const picture = pictureOf(wall, gap, ink);
    const options = await (await inspect(picture)).suggest();
    const rows = await rowsOf(picture, options);
    const grid = engine.grid({ rows, moves: 4 });
    const cellOf = (corridor) => Math.floor((corridor * (wall + gap) + wall + gap / 2) / options.cellSize);
    // Each corridor's middle reaches the next one directly just where the maze has no wall between them.
    for (let x = 0; x < 19; x++) {
      const { cost } = grid.findPath([cellOf(x), cellOf(4)], [cellOf(x + 1), cellOf(4)]);
      expect(cost === cellOf(x + 1) - cellOf(x), `corridor ${x}`).toBe(maze[9][2 * x + 2] !== '#');
      expect(cost).toBeLessThan(Infinity);
    }
    grid.dispose();
  });

  test('says when large cells lose its lines', async () => {
    expect(await notesOf(pictureOf(1, 20, 0), { cellSize: 4 })).toMatch(/Thin lines may be lost/);
    expect(await notesOf(pictureOf(8, 16, 0), { cellSize: 4 })).not.toMatch(/Thin lines/);
  });
});
