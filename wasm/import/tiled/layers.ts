// A map's layers as a flat list, and the tile numbers that they hold.
import type { Point } from '../../engine/scene-types';
import { checkMapSize } from '../cells';
import { inflate, unreadable } from '../inflate';
import { type Fields, number, records, text } from '../json';
import { isCollisionName, isWallName } from '../names';
import { quote, unsupported } from '../words';
import { markOf } from './marks';

export interface Layer {
  /** The names of its groups, and then its own. */
  path: string[];
  fields: Fields;
  /** In pixels, with its groups' offsets. */
  offset: Point;
  /** Whether it, or a group around it, is marked as solid or as not solid. */
  mark: boolean | undefined;
  /** The mark is more than a name such as "Walls", which art has too. */
  isDeclared: boolean;
  /** With its groups'; 0 when it is hidden. */
  opacity: number;
}

/** A rectangle of cells: all of a finite layer, or one chunk of an infinite one. */
export interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
  data: unknown;
}

const layerTypes = ['tilelayer', 'objectgroup', 'imagelayer', 'group'];

export const nameOf = (layer: Layer) => layer.path.join('/') || '(unnamed)';

export function layersOf(parent: Fields, group?: Layer): Layer[] {
  return records(parent.layers).flatMap((own) => {
    const name = text(own.name);
    if (!layerTypes.includes(text(own.type))) {
      throw unsupported(`The layer ${quote(name)} has the unknown type ${quote(text(own.type))}.`);
    }
    const [x, y] = group?.offset ?? [0, 0];
    const layer: Layer = {
      path: [...(group?.path ?? []), name],
      fields: own,
      offset: [x + number(own, 'offsetx', 0), y + number(own, 'offsety', 0)],
      mark: markOf(own) ?? (isWallName(name) || group?.mark),
      isDeclared: markOf(own) ?? (isCollisionName(name) || Boolean(group?.isDeclared)),
      opacity: /^(0|false)$/.test(text(own.visible))
        ? 0
        : (Number(text(own.opacity) || 1) || 0) * (group?.opacity ?? 1),
    };
    return own.type === 'group' ? layersOf(own, layer) : [layer];
  });
}

export function blocksOf({ fields }: Layer, isInfinite: boolean): Block[] {
  if (fields.type !== 'tilelayer') return [];
  return (isInfinite || fields.chunks ? records(fields.chunks) : [fields]).map((block) => {
    const [width, height] = [number(block, 'width'), number(block, 'height')];
    checkMapSize(width, height);
    const [x, y] = [Math.round(number(block, 'x', 0)), Math.round(number(block, 'y', 0))];
    return { x, y, width, height, data: block.data };
  });
}

function fromBase64(written: string): Uint8Array<ArrayBuffer> {
  const binary = atob(written);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

async function unpack(packed: Uint8Array<ArrayBuffer>, compression: string, size: number) {
  if (compression === 'gzip') return inflate([packed], 'gzip', size);
  if (compression === 'zlib') return inflate([packed], 'deflate', size);
  if (compression === 'zstd') return (await import('./zstd')).unpackZstd(packed, size);
  if (compression !== '') {
    throw unsupported(`Headoff does not read the compression ${quote(compression)}. Use gzip, zlib or zstd.`);
  }
  if (packed.length !== size)
    throw new Error(`it holds ${packed.length} bytes, where its size calls for ${size}`);
  return packed;
}

function* separatedNumbers(written: string): Iterable<number> {
  for (const [token] of written.matchAll(/[^\s,;]+/g)) yield Number(token);
}

function fromList(values: Iterable<unknown>, cells: number): Uint32Array {
  const gids = new Uint32Array(cells);
  let filled = 0;
  for (const value of values) {
    if (typeof value !== 'number' || value >>> 0 !== value)
      throw new Error(`cell ${filled + 1} is not a tile number`);
    gids[filled++] = value;
  }
  if (filled !== cells) throw new Error(`it holds ${filled} cells, where its size calls for ${cells}`);
  return gids;
}

async function decode({ fields }: Layer, { data, width, height }: Block): Promise<Uint32Array> {
  if (Array.isArray(data)) return fromList(data, width * height);
  const encoding = text(fields.encoding).toLowerCase() || 'csv';
  if (encoding === 'csv') return fromList(separatedNumbers(text(data)), width * height);
  if (encoding !== 'base64')
    throw unsupported(`Headoff does not read the encoding ${quote(encoding)}. Use CSV or base64.`);
  const bytes = await unpack(
    fromBase64(text(data)),
    text(fields.compression).toLowerCase(),
    4 * width * height,
  );
  // Tiled's numbers are little-endian, as is every machine that runs the engine.
  return new Uint32Array(bytes.buffer);
}

/** Calls back for each cell that holds a tile, with its global tile number and flip flags. */
export async function eachTile(
  layer: Layer,
  blocks: Block[],
  visit: (gid: number, x: number, y: number) => void,
) {
  for (const block of blocks) {
    const gids = await decode(layer, block).catch((cause) => {
      throw unreadable(`The layer ${quote(nameOf(layer))}`, cause);
    });
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] !== 0)
        visit(gids[at], block.x + (at % block.width), block.y + Math.floor(at / block.width));
    }
  }
}
