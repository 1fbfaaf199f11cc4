// Sets of cells for the brushes.
import type { Terrain } from '../../wasm/engine/live-types';
import type { Point, Tile } from '../../wasm/engine/scene-types';

export function sameCell(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isOnMap({ width, height }: Terrain, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function symbolAt({ symbols, width }: Terrain, [x, y]: Point): string {
  return String.fromCharCode(symbols[y * width + x]);
}

export function tileAt(terrain: Terrain, cell: Point): Tile {
  return terrain.tiles[symbolAt(terrain, cell)] ?? {};
}

export function roundCell([x, y]: Point): Point {
  // Adding 0 turns -0 into 0.
  return [Math.round(x) + 0, Math.round(y) + 0];
}

/** Both ends, and one cell for each step between. */
export function lineCells([x0, y0]: Point, [x1, y1]: Point): Point[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / Math.max(steps, 1);
    return roundCell([x0 + (x1 - x0) * share, y0 + (y1 - y0) * share]);
  });
}

export function rectangleCells([x0, y0]: Point, [x1, y1]: Point, filled: boolean): Point[] {
  const [left, right, top, bottom] = [Math.min(x0, x1), Math.max(x0, x1), Math.min(y0, y1), Math.max(y0, y1)];
  const cells: Point[] = [];
  for (let y = top; y <= bottom; y++) {
    const step = filled || y === top || y === bottom ? 1 : Math.max(right - left, 1);
    for (let x = left; x <= right; x += step) cells.push([x, y]);
  }
  return cells;
}

/** What a square brush covers when it passes over these cells, each cell once. */
export function widened(cells: Point[], size: number): Point[] {
  const before = Math.floor((size - 1) / 2);
  const covered = new Map<number, Point>();
  for (const [x, y] of cells) {
    const corner: Point = [x - before, y - before];
    for (const cell of rectangleCells(corner, [corner[0] + size - 1, corner[1] + size - 1], true)) {
      covered.set(cell[1] * 65_536 + cell[0], cell);
    }
  }
  return [...covered.values()];
}

/** The nearest cell to `cell` that is not a wall, if there is one close by. */
export function nearestFloor(terrain: Terrain, cell: Point, within = 24): Point | undefined {
  for (let reach = 0; reach <= within; reach++) {
    const [x, y] = cell;
    const distance = (other: Point) => Math.hypot(other[0] - x, other[1] - y);
    const ring = rectangleCells([x - reach, y - reach], [x + reach, y + reach], false);
    const floors = ring.filter((other) => isOnMap(terrain, other) && !tileAt(terrain, other).wall);
    if (floors.length > 0) return floors.sort((a, b) => distance(a) - distance(b))[0];
  }
  return undefined;
}
