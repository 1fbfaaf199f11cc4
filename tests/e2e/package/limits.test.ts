import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

// 128 MB each for JavaScript's heap and the engine's memory. Buffers are outside both, so the peak is checked too.
const caps = ['--max-old-space-size=128', '--wasm-max-mem-pages=2048', '--expose-gc'];
let outcome = { refusals: {}, cost: 0, peakMegabytes: 0 };

beforeAll(() => {
  const script = join(import.meta.dirname, 'past-limits.mjs');
  outcome = JSON.parse(execFileSync(process.execPath, [...caps, script], { encoding: 'utf8' }));
});

test.each([
  ['a grid that is too wide', /16,?384/],
  ['a grid of too many cells', /2\^27/],
  ['a .map that claims a huge size', /16,?384/],
  ['a scene that is too wide', /4,?096/],
  ['a scene that is too tall', /4,?096/],
  ['a Tiled map that claims a huge size', /4,096/],
  ['an infinite map with chunks far apart', /4,096/],
  ['a matrix of too many lines', /4,096/],
  ['a matrix with a huge line', /4,096/],
  ['an image that claims a huge size', /64 MB/],
  ['a PGM that claims a huge size', /64 MB/],
  ["a ROS map's huge YAML", /64 kB/],
  ['a Sokoban row of a huge run', /4,096/],
  ['a Sokoban file of too many lines', /500,000/],
  ['a Pac-Man layout that is too wide', /4,096/],
  ["Tiled's CSV of too many lines", /4,096/],
  ['a file past 64 MB', /64 MB/],
  ['a scene past 64 MB', /64 MB/],
  ['a link that inflates', /64 MB/],
  ['a zlib layer that inflates', /40000 bytes/],
  ['a zstd layer that inflates', /40000 bytes/],
  ['a zstd layer with a huge window', /64 MB/],
  ['an image that inflates', /10100 bytes/],
  ['too many large layers', /2\^27/],
  ['too many agents', /50,?000/],
  ['a deeply nested scene', /\b64\b/],
  ['a deeply nested scene object', /\b64\b/],
  ['deeply nested JSON', /64 levels/],
  ['deeply nested XML', /64 levels/],
])('%s is refused, and the limit is named', (name, limit) => {
  expect(outcome.refusals[name]).toEqual({ code: 'limit', message: expect.stringMatching(limit) });
});

test('memory stays low, and the engine still works', () => {
  expect(outcome.peakMegabytes).toBeLessThan(384);
  expect(outcome.cost).toBe(2);
});
