// The objects of a layer, with what they take from their templates and tiles.
import type { Point } from '../../engine/scene-types';
import { type Affine, apply, shift } from '../affine';
import { type Fields, fields, number, records, text } from '../json';
import type { Sprite } from '../source';
import type { Layer } from './layers';
import { classOf, markOf } from './marks';
import type { OtherFiles } from './other-files';
import { boundsOf, moved, type Outline, rectangle, shapeOf } from './outlines';
import type { Projection } from './projection';
import { openTilesets, type TileFinder, type TileInfo } from './tilesets';

/** Measured in tiles. */
export interface PlacedObject {
  name: string;
  type: string;
  mark: boolean | undefined;
  middle: Point;
  /** Those with more are drawn later. */
  depth: number;
  outlines: Outline[];
  picture?: { sprite: Sprite; place: Affine };
}

type Body = Pick<PlacedObject, 'middle' | 'outlines' | 'picture'>;

function middleOf(outline: Outline): Point {
  const [least, most] = boundsOf([outline]);
  return [(least[0] + most[0]) / 2, (least[1] + most[1]) / 2];
}

/** An isometric picture stands upright, on a diamond as wide as it is. */
function footprintOf(picture: Outline): Outline {
  const across = picture.points.map(([x, y]) => x - y);
  const [left, right] = [Math.min(...across), Math.max(...across)];
  const bottom = Math.max(...picture.points.map(([x, y]) => x + y));
  const [side, middle] = [(right - left) / 2, (right + left) / 2];
  return moved(rectangle(side, side), shift((bottom + middle) / 2 - side, (bottom - middle) / 2 - side));
}

export class ObjectReader {
  private readonly templateTiles = new Map<string, TileFinder>();
  private readonly templatePaths: string[];

  constructor(
    layers: Layer[],
    private readonly projection: Projection,
    private readonly findTile: TileFinder,
    private readonly files: OtherFiles,
  ) {
    const objects = layers.flatMap((layer) => records(layer.fields.objects));
    this.templatePaths = [...new Set(objects.map(({ template }) => text(template)))].filter(Boolean);
  }

  async objectsOf(layer: Layer): Promise<PlacedObject[]> {
    const objects: PlacedObject[] = [];
    for (const instance of records(layer.fields.objects))
      objects.push(await this.describe(instance, layer.offset));
    return objects;
  }

  private async describe(instance: Fields, offset: Point): Promise<PlacedObject> {
    const path = text(instance.template);
    const template = path ? await this.files.open(path, this.templatePaths) : {};
    const inherited = fields(template.object);
    const object = { ...inherited, ...instance };
    const gid = number(object, 'gid', 0);
    const findTile = gid && !instance.gid ? await this.tilesOf(template, path) : this.findTile;
    const tile = gid ? findTile(gid) : undefined;
    return {
      name: text(object.name),
      type: classOf(instance) || classOf(inherited) || (tile?.type ?? ''),
      mark: markOf(instance) ?? markOf(inherited) ?? tile?.mark,
      depth: number(object, 'y', 0) + (this.projection.isIsometric ? number(object, 'x', 0) : 0),
      ...(tile ? this.tileBody(object, tile, offset) : this.shapeBody(object, offset)),
    };
  }

  private async tilesOf(template: Fields, path: string): Promise<TileFinder> {
    const tiles =
      this.templateTiles.get(path) ?? (await openTilesets([fields(template.tileset)], this.files, path));
    this.templateTiles.set(path, tiles);
    return tiles;
  }

  private shapeBody(object: Fields, offset: Point): Body {
    const place = this.projection.ofShape(object, offset);
    const shape = shapeOf(object);
    const half: Point = [number(object, 'width', 0) / 2, number(object, 'height', 0) / 2];
    const middle = shape ? middleOf(shape) : object.text ? half : ([0, 0] as Point);
    return { middle: apply(place, middle), outlines: shape ? [moved(shape, place)] : [] };
  }

  /** Its collision shapes, or else its whole picture. */
  private tileBody(object: Fields, tile: TileInfo, offset: Point): Body {
    const { place, size } = this.projection.ofTileObject(object, tile, offset);
    const { isIsometric } = this.projection;
    const frame = moved(rectangle(...size), place);
    const whole = isIsometric ? footprintOf(frame) : frame;
    const isShaped = tile.outlines.length > 0 && !isIsometric;
    const isShown = !/^(0|false)$/.test(text(object.visible));
    return {
      middle: middleOf(whole),
      outlines: isShaped ? tile.outlines.map((outline) => moved(outline, place)) : [whole],
      picture: tile.sprite && isShown ? { sprite: tile.sprite, place } : undefined,
    };
  }
}
