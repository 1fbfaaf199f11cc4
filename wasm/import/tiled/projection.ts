// Where Tiled draws things, measured in tiles from the corner of tile 0, 0.
import type { Point } from '../../engine/scene-types';
import { type Affine, apply, chain, identity, scale, shift, swapAxes, turn } from '../affine';
import { type Fields, number } from '../json';
import type { TileInfo } from './tilesets';

const [flipsAcross, flipsDown, flipsDiagonally] = [0x80000000, 0x40000000, 0x20000000];

/** Takes a tile's pixels into a box of this size: scaled, then flipped on the diagonal, across and down. */
function intoBox(tile: TileInfo, gid: number, own: Point, [width, height]: Point): Affine {
  const stretch: Point = [width / own[0], height / own[1]];
  const [x, y] = tile.keepsProportions ? stretch.map(() => Math.min(...stretch)) : stretch;
  // The box keeps its bottom left corner when its sides are swapped.
  const slide = gid & flipsDiagonally ? (height - width) / 2 : 0;
  return chain(
    shift(-own[0] / 2, -own[1] / 2),
    scale(x, y),
    gid & flipsDiagonally ? swapAxes : identity,
    scale(gid & flipsAcross ? -1 : 1, gid & flipsDown ? -1 : 1),
    shift(width / 2 + x * tile.offset[0] + slide, height / 2 + y * tile.offset[1] + slide),
  );
}

const orElse = ([width, height]: Point, otherwise: Point): Point => [
  width || otherwise[0],
  height || otherwise[1],
];

export class Projection {
  /** The pixels along a tile in which objects are measured. */
  readonly unit: Point;
  readonly fromScreen: Affine;
  private readonly objectsToScreen: Affine;

  constructor(
    readonly tileSize: Point,
    readonly isIsometric: boolean,
  ) {
    const [width, height] = tileSize;
    this.unit = isIsometric ? [height, height] : tileSize;
    this.fromScreen = isIsometric
      ? [1 / width, -1 / width, 1 / height, 1 / height, 0, 0]
      : scale(1 / width, 1 / height);
    this.objectsToScreen = isIsometric ? [width / height / 2, 0.5, -width / height / 2, 0.5, 0, 0] : identity;
  }

  /** The whole tiles by which an offset on the screen moves a layer. */
  tilesMovedBy(offset: Point): Point {
    return apply(this.fromScreen, offset).map((tiles) => Math.round(tiles + 1e-9)) as Point;
  }

  /** From a tile's own pixels, for tile 0, 0 of a layer with this offset. It stands on the bottom left corner. */
  ofTile(tile: TileInfo, gid: number, offset: Point): Affine {
    const [width, height] = this.tileSize;
    const own = orElse(tile.size, this.tileSize);
    const box = tile.fitsGrid ? this.tileSize : own;
    const corner = shift(this.isIsometric ? -width / 2 : 0, height - box[1]);
    return chain(intoBox(tile, gid, own, box), corner, shift(...offset), this.fromScreen);
  }

  /** From the coordinates of an object's shape. */
  ofShape(object: Fields, offset: Point): Affine {
    return chain(this.objectsToScreen, this.aboutPosition(object, offset));
  }

  /** From the pixels of a tile object's tile, which has the size returned. */
  ofTileObject(object: Fields, tile: TileInfo, offset: Point): { place: Affine; size: Point } {
    const stated: Point = [number(object, 'width', 0), number(object, 'height', 0)];
    const size = orElse(orElse(tile.size, stated), this.tileSize);
    const box = orElse(stated, size);
    const alignment = tile.alignment || (this.isIsometric ? 'bottom' : 'bottomleft');
    const share = (start: string, end: string) =>
      alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
    const aligned = shift(-share('left', 'right') * box[0], -share('top', 'bottom') * box[1]);
    const inBox = intoBox(tile, number(object, 'gid'), size, box);
    return { place: chain(inBox, aligned, this.aboutPosition(object, offset)), size };
  }

  private aboutPosition(object: Fields, offset: Point): Affine {
    const position = apply(this.objectsToScreen, [number(object, 'x', 0), number(object, 'y', 0)]);
    return chain(turn(number(object, 'rotation', 0)), shift(...position), shift(...offset), this.fromScreen);
  }
}
