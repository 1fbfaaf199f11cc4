// Turns the tiles and objects of a map's layers into walls.
import type { Point } from '../../engine/scene-types';
import { type Fields, fields, number, records, text } from '../json';
import type { Walls } from '../walls';
import { type Block, eachTile, type Layer } from './layers';
import { markOf } from './marks';
import { drawOutline, flipped, moved, type Outline, outlineOf, placed, rectangle } from './outlines';
import { type Companions, openTilesets, type TileFinder, type TileInfo } from './tilesets';

/** Why something is a wall. */
export type Reason = 'layer' | 'property' | 'shape';

/** A tile object's collision shapes, or else its whole picture, stretched and aligned as Tiled draws it. */
function tileObjectOutlines(object: Fields, gid: number, tile: TileInfo): Outline[] {
  const [width, height] = [number(object, 'width', tile.size[0]), number(object, 'height', tile.size[1])];
  const size: Point = [tile.size[0] || width || 1, tile.size[1] || height || 1];
  const share = (start: string, end: string) =>
    tile.alignment.includes(start) ? 0 : tile.alignment.includes(end) ? 1 : 0.5;
  const stretch = ([x, y]: Point): Point => [
    ((x + tile.offset[0]) / size[0] - share('left', 'right')) * width,
    ((y + tile.offset[1]) / size[1] - share('top', 'bottom')) * height,
  ];
  const outlines = tile.outlines.length > 0 ? tile.outlines : [rectangle(...size)];
  return outlines.map((outline) => placed(moved(flipped(outline, gid, size), stretch), object));
}

export class Painter {
  constructor(
    private readonly walls: Walls,
    /** The map's cell that is the walls' top left. */
    private readonly origin: Point,
    private readonly cellSize: Point,
    private readonly findTile: TileFinder,
    private readonly companions: Companions,
  ) {}

  /**
   * Draws all of a layer if it is `solid`, or else the parts of it that are marked.
   * Returns the reasons that applied.
   */
  async paint(layer: Layer, blocks: Block[], solid: 'all' | 'marked'): Promise<Set<Reason>> {
    const reasons = new Set<Reason>();
    const counts = (mark: boolean | undefined, hasShape: boolean): boolean => {
      if (solid === 'marked' && mark === false) return false;
      const byLayer = solid === 'all' || layer.mark;
      const reason = byLayer ? 'layer' : mark ? 'property' : hasShape && 'shape';
      if (reason) reasons.add(reason);
      return Boolean(reason);
    };
    await eachTile(layer, blocks, (gid, x, y) => {
      const tile = this.findTile(gid);
      if (counts(tile.mark, tile.outlines.length > 0)) this.drawTile(layer, gid, tile, x, y);
    });
    for (const instance of records(layer.fields.objects)) {
      const { mark, outlines } = await this.describeObject(instance);
      // An object's shape alone says little: it may as well be a coin or a trigger.
      if (outlines.length === 0 || !counts(mark, false)) continue;
      for (const outline of outlines) this.drawAt(outline, layer.offset);
    }
    return reasons;
  }

  private drawTile(layer: Layer, gid: number, tile: TileInfo, x: number, y: number): void {
    const [across, down] = this.cellSize;
    const left = x * across + layer.offset[0];
    const top = y * down + layer.offset[1];
    if (tile.outlines.length === 0 || (tile.size[0] <= across && tile.size[1] <= down)) {
      this.walls.add(Math.round(left / across) - this.origin[0], Math.round(top / down) - this.origin[1]);
      return;
    }
    // A tile larger than its cell, such as a tree, stands on the cell's bottom left corner.
    const height = tile.size[gid & 0x20000000 ? 0 : 1];
    const corner: Point = [left + tile.offset[0], top + down - height + tile.offset[1]];
    for (const outline of tile.outlines) this.drawAt(flipped(outline, gid, tile.size), corner);
  }

  private async describeObject(instance: Fields): Promise<{ mark?: boolean; outlines: Outline[] }> {
    const template = instance.template ? await this.companions.open(text(instance.template)) : {};
    const object = { ...fields(template.object), ...instance };
    const mark = markOf(instance) ?? markOf(fields(template.object));
    const gid = number(object, 'gid', 0);
    if (gid === 0) return { mark, outlines: [outlineOf(object) ?? []].flat() };
    const findTile = instance.gid
      ? this.findTile
      : await openTilesets([fields(template.tileset)], this.companions);
    const tile = findTile(gid);
    return { mark: mark ?? tile.mark, outlines: tileObjectOutlines(object, gid, tile) };
  }

  private drawAt(outline: Outline, [left, top]: Point): void {
    const toCells = ([x, y]: Point): Point => [
      (left + x) / this.cellSize[0] - this.origin[0],
      (top + y) / this.cellSize[1] - this.origin[1],
    ];
    drawOutline(this.walls, moved(outline, toCells));
  }
}
