// Paints the tiles and objects of a map's layers on cells.
import type { Point } from '../../engine/scene-types';
import { type Affine, apply, chain, scale, shift } from '../affine';
import { Cells, checkMapSize } from '../cells';
import { checkObstacleCount, wallRectangles } from '../polygons';
import type { ImportRole } from '../types';
import { drawFences, type Fence, type Taken, takeFences } from './fences';
import { eachTile } from './layers';
import { boundsOf, drawOutline, hair, moved, type Outline, polygonsOf, slack } from './outlines';
import { isPainted, type LayerPlan, type Plan, roleOfObject, roleOfTile } from './plan';
import { ShapeKeeper } from './shapes';
import type { Extent, Level } from './survey';
import { withoutFlags } from './tilesets';

export interface Frame {
  extent: Extent;
  cellsPerTile: number;
  /** Wall objects that do not follow the grid become a scene's shapes. */
  keepsShapes: boolean;
}

export interface Painting {
  cells: Cells;
  keeper: ShapeKeeper;
  /** The cells that lines between tiles have taken. */
  fenced: Taken[];
  /** The objects that lie wholly beyond the map. */
  outside: number;
  /** Whether a wall tile without a shape is drawn larger than the cell that it blocks. */
  hasLargeTiles: boolean;
}

/** What a tile paints, measured from its own place: the whole of one tile, or else its collision shapes. */
type Stamp = { role: ImportRole; whole: Point } | { role: ImportRole; outlines: Outline[] };

export const toCells = ({ extent: [[left, top]], cellsPerTile }: Frame): Affine =>
  chain(shift(-left, -top), scale(cellsPerTile));

class Painter implements Painting {
  readonly cells: Cells;
  readonly keeper: ShapeKeeper;
  fenced: Taken[] = [];
  outside = 0;
  hasLargeTiles = false;
  private readonly fences: Fence[] = [];

  /** With `polygons`, the shapes of walls go there, and not on the cells. */
  constructor(
    private readonly level: Level,
    private readonly frame: Frame,
    private readonly polygons?: Point[][],
  ) {
    const [least, most] = frame.extent;
    const [width, height] = [0, 1].map((axis) => (most[axis] - least[axis]) * frame.cellsPerTile);
    checkMapSize(width, height);
    this.cells = new Cells(width, height);
    this.keeper = new ShapeKeeper(this.cells, frame.keepsShapes);
  }

  async paint({ ground, layers }: Plan): Promise<this> {
    const { cells } = this;
    cells.setBox(0, 0, cells.width, cells.height, cells.paintFor(ground));
    for (const plan of layers.filter(isPainted)) {
      await this.paintTiles(plan);
      this.paintObjects(plan);
    }
    this.fenced = drawFences(cells, this.fences, this.frame.cellsPerTile);
    return this;
  }

  private async paintTiles(plan: LayerPlan): Promise<void> {
    const { cells } = this;
    const {
      extent: [[left, top]],
      cellsPerTile: side,
    } = this.frame;
    const stamps = new Map<number, Stamp>();
    await eachTile(plan.layer, plan.layer.blocks, (gid, x, y) => {
      let stamp = stamps.get(gid);
      if (!stamp) {
        stamp = this.stampOf(plan, gid);
        stamps.set(gid, stamp);
      }
      if (stamp.role === 'ignored') return;
      if ('outlines' in stamp) {
        for (const outline of stamp.outlines) this.draw(moved(outline, shift(x, y)), stamp.role, false);
        return;
      }
      const across = (x + stamp.whole[0] - left) * side;
      const down = (y + stamp.whole[1] - top) * side;
      if (side === 1) cells.set(across, down, cells.paintFor(stamp.role));
      else cells.setBox(across, down, across + side, down + side, cells.paintFor(stamp.role));
    });
  }

  private stampOf(plan: LayerPlan, gid: number): Stamp {
    const { projection, findTile } = this.level;
    const { offset } = plan.layer;
    const tile = findTile(gid);
    const role = roleOfTile(plan, withoutFlags(gid), tile);
    const own = { role, whole: projection.tilesMovedBy(offset) };
    // The picture of an isometric tile, and so its shape, rises above the ground that it stands on.
    if (projection.isIsometric || role === 'ignored') return own;

    const place = projection.ofTile(tile, gid, offset);
    const outlines = tile.outlines.map((outline) => moved(outline, place));
    const isLarge = !tile.fitsGrid && tile.size.some((side, axis) => side > projection.tileSize[axis]);
    this.hasLargeTiles ||= isLarge && outlines.length === 0 && role === 'wall';
    if (isLarge) return outlines.length > 0 ? { role, outlines } : own;

    const [least, most] = boundsOf(tile.outlines);
    const overhangs = tile.size.some(
      (side, axis) => side > 0 && (least[axis] < -slack * side || most[axis] > (1 + slack) * side),
    );
    const isFine = this.frame.cellsPerTile > 1 || this.polygons !== undefined;
    if (outlines.length > 0 && (overhangs || isFine)) return { role, outlines };
    const middle = apply(
      place,
      tile.size.map((side, axis) => (side || projection.tileSize[axis]) / 2) as Point,
    );
    return { role, whole: middle.map((tiles) => Math.floor(tiles + hair)) as Point };
  }

  private paintObjects(plan: LayerPlan): void {
    const [least, most] = this.frame.extent;
    for (const object of plan.layer.objects) {
      const role = roleOfObject(plan, object);
      if (role === 'ignored') continue;
      const { outlines, middle } = object;
      if (outlines.length === 0) {
        // A point has no body to be a wall, but it can say where a door is.
        const [x, y] = apply(toCells(this.frame), middle).map(Math.floor);
        if (role === 'door') this.cells.set(x, y, role);
        continue;
      }
      const [from, to] = boundsOf(outlines);
      this.outside += Number(
        [0, 1].some((axis) => to[axis] <= least[axis] - hair || from[axis] >= most[axis] + hair),
      );
      for (const outline of outlines) this.draw(outline, role, true);
    }
  }

  private draw(outline: Outline, role: ImportRole, isObject: boolean): void {
    const {
      extent: [[left, top]],
      cellsPerTile,
    } = this.frame;
    const onMap = moved(outline, shift(-left, -top));
    if (this.polygons && role === 'wall') {
      // In a mesh, the middles of cells are whole numbers.
      for (const polygon of polygonsOf(moved(onMap, chain(scale(cellsPerTile), shift(-0.5, -0.5)))))
        this.polygons.push(polygon);
      checkObstacleCount(this.polygons);
      return;
    }
    const isWallObject = isObject && role === 'wall';
    for (const piece of isWallObject ? takeFences(onMap, this.fences) : [onMap]) {
      const inCells = moved(piece, scale(cellsPerTile));
      if (isWallObject && this.keeper.keep(inCells)) continue;
      drawOutline(this.cells, this.cells.paintFor(role), inCells);
    }
  }
}

export const paint = (level: Level, plan: Plan, frame: Frame): Promise<Painting> =>
  new Painter(level, frame).paint(plan);

/** The walls' own shapes, and rectangles for the tiles that have none. */
export async function obstaclesOf(level: Level, plan: Plan, frame: Frame): Promise<Point[][]> {
  const polygons: Point[][] = [];
  const { cells } = await new Painter(level, frame, polygons).paint(plan);
  return [...wallRectangles(cells.finish().map), ...polygons];
}
