// Tiled's shapes as lists of points, and the cells that they cover.
import type { Point } from '../../engine/scene-types';
import { type Affine, apply } from '../affine';
import type { Cells, Paint } from '../cells';
import { type Fields, number, records } from '../json';

export interface Outline {
  points: Point[];
  closed: boolean;
}

const roundness = 32;
/** How far a shape may reach into a cell and leave it free. Shapes drawn by hand overshoot a little. */
export const slack = 0.125;
export const hair = 1e-6;

export function moved({ points, closed }: Outline, move: Affine): Outline {
  return { points: points.map((point) => apply(move, point)), closed };
}

export function boundsOf(outlines: Outline[]): [least: Point, most: Point] {
  const least: Point = [Infinity, Infinity];
  const most: Point = [-Infinity, -Infinity];
  for (const point of outlines.flatMap(({ points }) => points)) {
    for (const axis of [0, 1]) {
      least[axis] = Math.min(least[axis], point[axis]);
      most[axis] = Math.max(most[axis], point[axis]);
    }
  }
  return [least, most];
}

export function rectangle(width: number, height: number): Outline {
  return {
    points: [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ],
    closed: true,
  };
}

/** A box whose corners are quarters of an ellipse with these radii. */
function rounded(width: number, height: number, [radiusX, radiusY]: Point): Outline {
  const points = Array.from({ length: roundness }, (_, step): Point => {
    const angle = (2 * Math.PI * (step + 0.5)) / roundness;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    return [
      (x > 0 ? width - radiusX : radiusX) + x * radiusX,
      (y > 0 ? height - radiusY : radiusY) + y * radiusY,
    ];
  });
  return { points, closed: true };
}

/** Measured from the object's position, before it is turned. Undefined for points and text, which have no body. */
export function shapeOf(object: Fields): Outline | undefined {
  const points = records(object.polygon ?? object.polyline).map(
    (at): Point => [number(at, 'x'), number(at, 'y')],
  );
  if (points.length > 0) return { points, closed: !object.polyline };
  const [width, height] = [number(object, 'width', 0), number(object, 'height', 0)];
  if (object.point || object.text || (width === 0 && height === 0)) return undefined;
  if (object.ellipse) return rounded(width, height, [width / 2, height / 2]);
  const radius = Math.min(width, height) / 2;
  return object.capsule ? rounded(width, height, [radius, radius]) : rectangle(width, height);
}

export function edgesOf({ points, closed }: Outline): [Point, Point][] {
  const edges = points.map((point, at): [Point, Point] => [point, points[(at + 1) % points.length]]);
  return closed ? edges : edges.slice(0, -1);
}

const xAt = ([[x0, y0], [x1, y1]]: [Point, Point], y: number) => x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);

/** Marks each cell that the edge meets between `from` and `to` of the way through it, on both axes. */
function trace(cells: Cells, paint: Paint, edge: [Point, Point], from: number, to: number): void {
  const [[x0, y0], [x1, y1]] = edge;
  const [top, bottom] = [Math.min(y0, y1), Math.max(y0, y1)];
  const last = Math.min(Math.floor(bottom - from), cells.height - 1);
  for (let y = Math.max(Math.ceil(top - to), 0); y <= last; y++) {
    const ends =
      y0 === y1 ? [x0, x1] : [xAt(edge, Math.max(top, y + from)), xAt(edge, Math.min(bottom, y + to))];
    cells.setRun(Math.ceil(Math.min(...ends) - to), Math.floor(Math.max(...ends) - from), y, paint);
  }
}

/** Marks each cell whose centre is inside. */
function fill(cells: Cells, paint: Paint, edges: [Point, Point][]): void {
  const crossings = new Map<number, number[]>();
  for (const edge of edges) {
    const [top, bottom] = [Math.min(edge[0][1], edge[1][1]), Math.max(edge[0][1], edge[1][1])];
    for (let y = Math.max(Math.ceil(top - 0.5), 0); y + 0.5 < bottom && y < cells.height; y++) {
      const row = crossings.get(y) ?? [];
      crossings.set(y, row);
      row.push(xAt(edge, y + 0.5));
    }
  }
  for (const [y, row] of crossings) {
    row.sort((a, b) => a - b);
    for (let at = 0; at + 1 < row.length; at += 2) {
      cells.setRun(Math.ceil(row[at] - 0.5), Math.floor(row[at + 1] - 0.5), y, paint);
    }
  }
}

/** Twice the area over the perimeter, which is about the breadth of a long, thin shape. */
function breadthOf(edges: [Point, Point][]): number {
  let [doubleArea, perimeter] = [0, 0];
  for (const [[x0, y0], [x1, y1]] of edges) {
    doubleArea += x0 * y1 - x1 * y0;
    perimeter += Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
  }
  return Math.abs(doubleArea) / perimeter;
}

/** Marks the cells that an outline, given in cells, overlaps. */
export function drawOutline(cells: Cells, paint: Paint, outline: Outline): void {
  const edges = edgesOf(outline);
  const breadth = outline.closed ? breadthOf(edges) : 0;
  if (breadth > hair) fill(cells, paint, edges);
  // A thin fence beside a grid line would vanish in the slack. One right on the line takes the cells after it.
  const margin = breadth > 2 * slack ? slack : hair;
  for (const edge of edges) trace(cells, paint, edge, breadth > hair ? margin : -margin, 1 - margin);
}

export const hasArea = (outline: Outline) => outline.closed && breadthOf(edgesOf(outline)) > hair;

/** The outline itself, or a sliver along each edge of one that has no area. */
export function polygonsOf(outline: Outline): Point[][] {
  if (hasArea(outline)) return [outline.points];
  return edgesOf(outline).flatMap(([[x0, y0], [x1, y1]]): Point[][] => {
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (length < hair) return [];
    // It reaches past both ends too, so that joints are sealed.
    const [x, y] = [(x1 - x0) / length / 64, (y1 - y0) / length / 64];
    return [
      [
        [x0 - x + y, y0 - y - x],
        [x1 + x + y, y1 + y - x],
        [x1 + x - y, y1 + y + x],
        [x0 - x - y, y0 - y + x],
      ],
    ];
  });
}
