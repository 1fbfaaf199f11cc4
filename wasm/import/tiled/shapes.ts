// Wall objects kept as a scene's shapes, which a mesh follows exactly.
import type { Point } from '../../engine/scene-types';
import type { Cells } from '../cells';
import type { ImportResult } from '../types';
import { boundsOf, hair, hasArea, type Outline } from './outlines';

// A scene's own limits.
const mostShapes = 1000;
const mostCorners = 256;
const longestSide = 512;
const mostSpannedCells = 262_144;

const rounded = (cells: number) => Math.round(cells * 1e4) / 1e4 + 0;

/** Its sides all lie on the edges of cells, so cells lose nothing of it. */
function followsGrid({ points }: Outline): boolean {
  const isWhole = (cells: number) => Math.abs(cells - Math.round(cells)) < hair;
  return points.every((point, at) => {
    const next = points[(at + 1) % points.length];
    return point.every(isWhole) && point.some((cells, axis) => Math.abs(cells - next[axis]) < hair);
  });
}

export class ShapeKeeper {
  readonly shapes: NonNullable<ImportResult['shapes']> = [];
  /** The outlines that cells can only approximate. */
  offered = 0;
  private spanned = 0;

  constructor(
    private readonly cells: Cells,
    private readonly isWanted: boolean,
  ) {}

  /** Whether the outline, given in cells from the map's corner, has become a shape. */
  keep(outline: Outline): boolean {
    if (!hasArea(outline) || followsGrid(outline)) return false;
    this.offered++;
    const [least, most] = boundsOf([outline]);
    const sides = [0, 1].map((axis) => most[axis] - least[axis]);
    const middle = [0, 1].map((axis) => rounded(least[axis] + sides[axis] / 2));
    const isOnMap = [this.cells.width, this.cells.height].every(
      (side, axis) => middle[axis] > 0 && middle[axis] < side,
    );
    const spanned = this.spanned + (Math.hypot(...sides) + 2) ** 2;
    const hasRoom = this.shapes.length < mostShapes && spanned <= mostSpannedCells;
    const fits = outline.points.length <= mostCorners && Math.max(...sides) < longestSide;
    if (!this.isWanted || !isOnMap || !hasRoom || !fits) return false;

    this.spanned = spanned;
    this.shapes.push({
      type: 'polygon',
      at: middle.map((cells) => rounded(cells - 0.5)) as Point,
      points: outline.points.map(([x, y]) => [rounded(x - middle[0]), rounded(y - middle[1])]),
    });
    return true;
  }
}
