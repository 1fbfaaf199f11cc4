// Other people's level files, which are not part of this repository.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasSharedData, readShared, sharedData } from '../support/files';
import { engine, refusal, rowsOf, wallsIn } from './support';

const listing = hasSharedData ? readdirSync(sharedData, { recursive: true }) : [];

function besideIt(path) {
  const names = readdirSync(join(sharedData, dirname(path)));
  return Object.fromEntries(names.map((name) => [name, readShared(join(dirname(path), name))]));
}
const open = (path, options) => rowsOf(readShared(path), { files: besideIt(path), ...options });
const measure = (rows) => `${rows[0].length}x${rows.length}, ${wallsIn(rows)} walls`;

describe.skipIf(!hasSharedData)('real files', () => {
  test('every .map is read with its .scen', async () => {
    const maps = listing.filter((path) => path.endsWith('.map'));
    expect(maps).toHaveLength(19);
    for (const path of maps) {
      const scenario = listing.find(
        (other) => other.startsWith(path.slice(0, -4)) && other.endsWith('.scen'),
      );
      const files = { [scenario]: readShared(scenario) };
      const { map, agents, notes } = await engine.importMap(readShared(path), { files });
      const terrain = String(readShared(path)).split(/\s+/).slice(7).join('');
      expect(map.rows.join('') === terrain.replace(/[@TW]/g, '#').replaceAll('S', '.'), path).toBe(true);
      expect(agents).toHaveLength(10);
      const blocked = { 'movingai/wc3/icecrown.map': '3', 'movingai/wc3/timbermawhold.map': '12' }[path];
      expect(/Left out (\d+)/.exec(notes.join())?.[1], path).toBe(blocked);
    }
  });

  test.each([
    ['tiled/excalibur/collider.tmx', undefined, '10x10, 22 walls'],
    ['tiled/excalibur/orthogonal-infinite.tmx', undefined, '94x68, 23 walls'],
    ['tiled/navmesh/map.json', undefined, '30x30, 120 walls'],
    ['tiled/pytiled/b64/map.json', ['Tile Layer 1'], '8x6, 48 walls'],
    ['tiled/rs-tiled/tiled_csv.tmx', ['Tile Layer 1'], '100x100, 161 walls'],
    ['tiled/rs-tiled/tiled_base64_zstandard.tmx', ['Tile Layer 1'], '100x100, 161 walls'],
    ['tiled/rs-tiled/tiled_flipped.tmx', ['Tile Layer 1'], '2x2, 4 walls'],
    ['tiled/rs-tiled/tiled_group_layers.tmx', ['tile-1', 'group-2'], '8x8, 18 walls'],
    ['tiled/tiled-examples/orthogonal-outside.tmx', ['Fringe'], '45x31, 190 walls'],
  ])('%s, with the layers %j, is %s', async (path, layers, expected) => {
    expect(measure(await open(path, { layers }))).toBe(expected);
    if (layers) expect((await refusal(readShared(path), { files: besideIt(path) })).code).toBe('ambiguous');
  });

  test.each([
    ['rs-tiled/tiled_csv.tmx', 'rs-tiled/tiled_base64_gzip.tmx', [['Tile Layer 1'], ['Object group']]],
    [
      'excalibur/orthogonal-infinite.tmx',
      'excalibur/orthogonal-infinite.tmj',
      [undefined, ['Ground'], ['Above'], ['Objects']],
    ],
  ])('%s and %s give equal maps', async (one, other, choices) => {
    for (const layers of choices) {
      const rows = await open(`tiled/${one}`, { layers });
      expect(wallsIn(rows)).toBeGreaterThan(0);
      expect(await open(`tiled/${other}`, { layers })).toEqual(rows);
    }
  });

  test.each([
    ['pytiled/hexagonal/map.json', /is hexagonal/],
    ['pytiled/hexagonal/tileset.json', /tileset, and not a map/],
    ['pytiled/all_layer_types/tileset.json', /tileset, and not a map/],
    ['rs-tiled/tilesheet.tsx', /tileset, and not a map/],
    ['excalibur/external-fantasy.tsx', /tileset, and not a map/],
    ['excalibur/coin.tx', /template, and not a map/],
  ])('%s is refused with the true reason', async (path, message) => {
    expect((await refusal(readShared(`tiled/${path}`))).message).toMatch(message);
  });

  test.each([
    ['AutoLayers_2_stamps', undefined, '17x16, 82 walls'],
    ['Typical_TopDown_example', 0, '32x16, 200 walls'],
    ['Typical_TopDown_example', 'World_Level_1', '16x16, 90 walls'],
    ['Typical_TopDown_example', 2, '16x16, 73 walls'],
  ])('%s.ldtk, level %j, is %s', async (name, level, expected) => {
    expect(measure(await open(`ldtk/${name}.ldtk`, { level }))).toBe(expected);
  });
});
