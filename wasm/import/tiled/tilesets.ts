// What a map's tilesets say about each tile, and the files outside the map that it draws on.
import { HeadoffError } from '../../engine/error';
import type { Point } from '../../engine/scene-types';
import { type Fields, fields, number, parseJson, records, text } from '../json';
import { companion } from '../options';
import type { ImportOptions } from '../types';
import { quote } from '../words';
import { markOf } from './marks';
import { type Outline, outlineOf } from './outlines';

export interface TileInfo {
  mark: boolean | undefined;
  /** Its collision shapes, in pixels from its top left. */
  outlines: Outline[];
  size: Point;
  offset: Point;
  /** Where a tile object's position lies within it, such as "bottomleft". */
  alignment: string;
}

/** Clears the four flip flags. */
const withoutFlags = (gid: number) => gid & 0x0fffffff;

/** External tilesets and templates, each parsed once. */
export class Companions {
  readonly missing = new Set<string>();
  private readonly parsed = new Map<string, Fields>();

  constructor(private readonly files: ImportOptions['files']) {}

  /** Nothing, for a file that was not given. */
  async open(path: string): Promise<Fields> {
    const known = this.parsed.get(path) ?? (await this.parse(path));
    this.parsed.set(path, known);
    return known;
  }

  private async parse(path: string): Promise<Fields> {
    try {
      const content = companion(this.files, path);
      if (content === undefined) this.missing.add(path);
      if (!content?.trimStart().startsWith('<')) return fields(parseJson(content ?? '{}'));
      return (await import('./xml')).parseTiledXml(content);
    } catch (cause) {
      if (!(cause instanceof HeadoffError)) throw cause;
      throw new HeadoffError(cause.code, 'files', `In ${quote(path)}: ${cause.message}`, { cause });
    }
  }
}

function tilesById(tileset: Fields): Map<number, Fields> {
  if (Array.isArray(tileset.tiles))
    return new Map(records(tileset.tiles).map((tile) => [number(tile, 'id'), tile]));
  // Before Tiled 1.2, JSON held tiles and their properties in two objects, by id.
  const [tiles, properties] = [fields(tileset.tiles), fields(tileset.tileproperties)];
  const ids = Object.keys({ ...tiles, ...properties });
  return new Map(ids.map((id) => [Number(id), { ...fields(tiles[id]), properties: properties[id] }]));
}

class Tileset {
  private readonly tiles = new Map<number, TileInfo>();
  private readonly plain: TileInfo;

  constructor(
    readonly firstGid: number,
    private readonly own: Fields,
  ) {
    this.plain = this.describe({});
    for (const [id, tile] of tilesById(own)) this.tiles.set(id, this.describe(tile));
  }

  static async open(reference: Fields, companions: Companions): Promise<Tileset> {
    const own = reference.source ? await companions.open(text(reference.source)) : reference;
    return new Tileset(number(reference, 'firstgid', 1), own);
  }

  tile(gid: number): TileInfo {
    return this.tiles.get(withoutFlags(gid) - this.firstGid) ?? this.plain;
  }

  private describe(tile: Fields): TileInfo {
    const side = (name: string) =>
      number(tile, name, 0) || number(tile, `image${name}`, 0) || number(this.own, `tile${name}`, 0);
    const offset = fields(this.own.tileoffset);
    return {
      mark: markOf(tile) ?? markOf(this.own),
      outlines: records(fields(tile.objectgroup).objects).flatMap((object) => outlineOf(object) ?? []),
      size: [side('width'), side('height')],
      offset: [number(offset, 'x', 0), number(offset, 'y', 0)],
      alignment: text(this.own.objectalignment).replace('unspecified', '') || 'bottomleft',
    };
  }
}

export type TileFinder = (gid: number) => TileInfo;

export async function openTilesets(references: Fields[], companions: Companions): Promise<TileFinder> {
  const tilesets = await Promise.all(references.map((reference) => Tileset.open(reference, companions)));
  tilesets.sort((a, b) => b.firstGid - a.firstGid);
  const none = new Tileset(0, {});
  return (gid) => (tilesets.find(({ firstGid }) => firstGid <= withoutFlags(gid)) ?? none).tile(gid);
}
