// Run by limits.test.ts in a process with little memory. Prints how each oversized input was refused.
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { load } from '../../../dist/package/index.js';

const engine = await load();
const megabyte = 2 ** 20;
const scene = (fields) => ({ format: 1, map: { rows: ['..'] }, ...fields });
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);

/** About a megabyte of zlib data that inflates to a gigabyte. */
function bomb() {
  const block = deflateRawSync(Buffer.alloc(megabyte), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(1024).fill(block)]);
}

/** A Zstandard frame of 8,192 blocks, each 128 kB of one repeated byte. */
function zstdBomb(windowLog) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, (windowLog - 10) << 3]);
  return Buffer.concat([header, ...Array(8192).fill(Buffer.from([0x02, 0x00, 0x10, 0]))]);
}

function link(bytes) {
  const payload = bytes.toString('base64url');
  return `#s1=${payload.length.toString(36)}.${payload}`;
}

function tiled(side, layer, copies = 1) {
  const size = { width: side, height: side };
  const layers = Array(copies).fill({ type: 'tilelayer', name: 'walls', ...size, ...layer });
  return JSON.stringify({ ...size, tilewidth: 8, tileheight: 8, layers });
}

const packed = (compression, bytes) => ({ encoding: 'base64', compression, data: bytes.toString('base64') });

function png(side, pixels) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [word(data.length), body, word(crc32(body))];
  };
  const header = Buffer.concat([word(side), word(side), Buffer.from([8, 0, 0, 0, 0])]);
  const chunks = [chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks.flat()]);
}

const farChunks = [0, 1e6].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
const crowd = () => Array.from({ length: 50_001 }, (_, id) => ({ id: `a${id}`, at: [0, 0] }));

const attempts = {
  'a grid that is too wide': () => engine.grid({ width: 16_385, height: 1, walls: new Uint8Array(16_385) }),
  'a grid of too many cells': () => engine.grid({ rows: Array(8193).fill('.'.repeat(16_384)) }),
  'a .map that claims a huge size': () => engine.importMap('type octile\nheight 99999\nwidth 99999\nmap\n'),
  'a scene that is too wide': () => engine.run(scene({ map: { rows: ['.'.repeat(4097)] } })),
  'a scene that is too tall': () => engine.run(scene({ map: { rows: Array(4097).fill('.') } })),
  'a Tiled map that claims a huge size': () => engine.importMap(tiled(100_000, { data: [] })),
  'an infinite map with chunks far apart': () =>
    engine.importMap(tiled(1, { chunks: farChunks }).replace('{', '{"infinite":true,')),
  'a matrix of too many lines': () => engine.importMap('0,1\n'.repeat(megabyte)),
  'a matrix with a huge line': () => engine.importMap('0,'.repeat(4 * megabyte)),
  'an image that claims a huge size': () => engine.importMap(png(60_000, Buffer.alloc(9))),
  'a PGM that claims a huge size': () => engine.importMap('P5 60000 60000 255 '),
  "a ROS map's huge YAML": () =>
    engine.importMap(`image: a.pgm\nresolution: 1\n${'a: [\n'.repeat(megabyte)}`),
  'a Sokoban row of a huge run': () => engine.importMap('#@$.#|2000000000#'),
  'a Sokoban file of too many lines': () => engine.importMap('#@$.#\n'.repeat(megabyte)),
  'a Pac-Man layout that is too wide': () => engine.importMap(`${'%'.repeat(megabyte)}\n%P.%`),
  "Tiled's CSV of too many lines": () => engine.importMap('-1,7\n'.repeat(megabyte)),
  'a file past 64 MB': () => engine.importMap(new Uint8Array(64 * megabyte + 1)),
  'a scene past 64 MB': () => engine.run(' '.repeat(64 * megabyte + 1)),
  'a link that inflates': () => engine.fromLink(link(bomb())),
  'a zlib layer that inflates': () => engine.importMap(tiled(100, packed('zlib', bomb()))),
  'a zstd layer that inflates': () => engine.importMap(tiled(100, packed('zstd', zstdBomb(17)))),
  'a zstd layer with a huge window': () => engine.importMap(tiled(100, packed('zstd', zstdBomb(30)))),
  'an image that inflates': () => engine.importMap(png(100, bomb())),
  'too many large layers': () => engine.importMap(tiled(4096, { data: [] }, 9)),
  'too many agents': () => engine.run(scene({ agents: crowd() })),
  'a deeply nested scene': () => engine.run(`{"format":1,"title":${nested(100_000)}}`),
  'a deeply nested scene object': () => engine.run(scene({ title: JSON.parse(nested(65)) })),
  'deeply nested JSON': () => engine.importMap(nested(100_000)),
  'deeply nested XML': () => engine.importMap(`<map>${'<group>'.repeat(100_000)}`),
};

const refusals = {};
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    await attempt();
  } catch (error) {
    refusals[name] = { code: error.code, message: error.message };
  }
  globalThis.gc();
}
const { cost } = engine.grid({ rows: ['...'] }).findPath([0, 0], [2, 0]);
console.log(JSON.stringify({ refusals, cost, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
