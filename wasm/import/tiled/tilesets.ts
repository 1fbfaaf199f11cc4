// What a map's tilesets say about each tile.
import type { Point } from '../../engine/scene-types';
import { chain, shift, turn } from '../affine';
import { pathFrom } from '../companions';
import { type Fields, fields, number, records, text } from '../json';
import { isTouchedName } from '../names';
import type { Sprite } from '../source';
import { classOf, markOf } from './marks';
import type { OtherFiles } from './other-files';
import { moved, type Outline, shapeOf } from './outlines';

export interface TileInfo {
  /** Its class. */
  type: string;
  mark: boolean | undefined;
  /** Its collision shapes, in pixels from its top left. */
  outlines: Outline[];
  /** Those are not just there to be touched. */
  hasSolidShape: boolean;
  /** 0 by 0 when its tileset is missing. */
  size: Point;
  offset: Point;
  /** Where a tile object's position lies within it, such as "bottomleft"; empty for the map's usual. */
  alignment: string;
  /** On a tile layer it is drawn at the size of a cell. */
  fitsGrid: boolean;
  keepsProportions: boolean;
  sprite?: Sprite;
}

export type TileFinder = (gid: number) => TileInfo;

/** Clears the four flip flags. */
export const withoutFlags = (gid: number) => gid & 0x0fffffff;

function tilesById(tileset: Fields): Map<number, Fields> {
  if (Array.isArray(tileset.tiles))
    return new Map(records(tileset.tiles).map((tile) => [number(tile, 'id'), tile]));
  // Before Tiled 1.2, JSON held tiles and their properties in two objects, by id.
  const [tiles, properties] = [fields(tileset.tiles), fields(tileset.tileproperties)];
  const ids = Object.keys({ ...tiles, ...properties });
  return new Map(ids.map((id) => [Number(id), { ...fields(tiles[id]), properties: properties[id] }]));
}

const isSensor = (owner: Fields) => markOf(owner) === false || isTouchedName(classOf(owner));

function outlinesOf(objects: Fields[]): Outline[] {
  return objects.flatMap((object) => {
    const shape = shapeOf(object);
    if (!shape) return [];
    const [x, y, rotation] = ['x', 'y', 'rotation'].map((key) => number(object, key, 0));
    return moved(shape, chain(turn(rotation), shift(x, y)));
  });
}

/** The picture of a tile, a tileset or an image layer, whose path is measured from the file that holds it. */
export function spriteOf(owner: Fields, file: string, region: Sprite['region']): Sprite | undefined {
  if (text(owner.image) === '') return undefined;
  const clearColour = /[\da-f]{6}$/i.exec(text(owner.transparentcolor))?.[0];
  return { image: pathFrom(file, text(owner.image)), region, clearColour };
}

class Tileset {
  private readonly tiles: Map<number, Fields>;

  constructor(
    readonly firstGid: number,
    private readonly own: Fields,
    private readonly path = '',
  ) {
    this.tiles = tilesById(own);
  }

  describe(id: number): TileInfo {
    const { own } = this;
    const tile = this.tiles.get(id) ?? {};
    const side = (name: string) =>
      number(tile, name, 0) || number(tile, `image${name}`, 0) || number(own, `tile${name}`, 0);
    const size: Point = [side('width'), side('height')];
    const offset = fields(own.tileoffset);
    const shapes = records(fields(tile.objectgroup).objects);
    const solid = outlinesOf(shapes.filter((shape) => !isSensor(shape)));
    const ownRegion: Sprite['region'] = () => [number(tile, 'x', 0), number(tile, 'y', 0), ...size];
    return {
      type: classOf(tile),
      mark: markOf(tile) ?? markOf(own),
      outlines: solid.length > 0 ? solid : outlinesOf(shapes),
      hasSolidShape: solid.length > 0 && !isSensor(tile),
      size,
      offset: [number(offset, 'x', 0), number(offset, 'y', 0)],
      alignment: text(own.objectalignment).replace('unspecified', ''),
      fitsGrid: own.tilerendersize === 'grid',
      keepsProportions: own.fillmode === 'preserve-aspect-fit',
      sprite:
        spriteOf(tile, this.path, ownRegion) ??
        spriteOf(own, this.path, ([width]) => this.regionOf(id, size, width)),
    };
  }

  private regionOf(id: number, [width, height]: Point, imageWidth: number): ReturnType<Sprite['region']> {
    const [margin, spacing, stated] = ['margin', 'spacing', 'columns'].map((key) => number(this.own, key, 0));
    const columns = stated || Math.floor((imageWidth - margin + spacing) / (width + spacing));
    const [column, row] = [id % columns, Math.floor(id / columns)];
    return [margin + column * (width + spacing), margin + row * (height + spacing), width, height];
  }
}

/** `owner` is the path of the template that refers to them, if it is not the map that does. */
export async function openTilesets(references: Fields[], files: OtherFiles, owner = ''): Promise<TileFinder> {
  const pathOf = ({ source }: Fields) => (owner ? pathFrom(owner, text(source)) : text(source));
  const paths = references.map(pathOf);
  const tilesets: Tileset[] = [];
  for (const reference of references) {
    const path = reference.source ? pathOf(reference) : owner;
    const own = reference.source ? await files.open(path, paths) : reference;
    tilesets.push(new Tileset(number(reference, 'firstgid', 1), own, path));
  }
  tilesets.sort((a, b) => b.firstGid - a.firstGid);
  const none = new Tileset(0, {});
  const known = new Map<number, TileInfo>();
  return (flagged) => {
    const gid = withoutFlags(flagged);
    let tile = known.get(gid);
    if (!tile) {
      const tileset = tilesets.find(({ firstGid }) => firstGid <= gid) ?? none;
      tile = tileset.describe(gid - tileset.firstGid);
      known.set(gid, tile);
    }
    return tile;
  };
}
