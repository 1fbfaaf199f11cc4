// Tiled's shapes as lists of points, and the cells that they cover.
import type { Point } from '../../engine/scene-types';
import { type Fields, number, records } from '../json';
import type { Walls } from '../walls';

export interface Outline {
  points: Point[];
  closed: boolean;
}

const roundness = 32;
/** How far a shape may reach into a cell and leave it free. Shapes drawn by hand overshoot a little. */
const slack = 0.125;
const hair = 1e-6;

export function moved({ points, closed }: Outline, move: (point: Point) => Point): Outline {
  return { points: points.map(move), closed };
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

/** Turns an outline clockwise about its origin, and puts it where the object stands. */
export function placed(outline: Outline, object: Fields): Outline {
  const angle = (number(object, 'rotation', 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [left, top] = [number(object, 'x', 0), number(object, 'y', 0)];
  return moved(outline, ([x, y]) => [left + x * cos - y * sin, top + x * sin + y * cos]);
}

/** Undefined for points and text, which have no body. */
export function outlineOf(object: Fields): Outline | undefined {
  const points = records(object.polygon ?? object.polyline).map(
    (at): Point => [number(at, 'x'), number(at, 'y')],
  );
  if (points.length > 0) return placed({ points, closed: !object.polyline }, object);
  const [width, height] = [number(object, 'width', 0), number(object, 'height', 0)];
  if (object.point || object.text || (width === 0 && height === 0)) return undefined;
  if (object.ellipse) return placed(rounded(width, height, [width / 2, height / 2]), object);
  const radius = Math.min(width, height) / 2;
  return placed(object.capsule ? rounded(width, height, [radius, radius]) : rectangle(width, height), object);
}

/** Applies a tile's flip flags: first the diagonal, which swaps the axes, then across, then down. */
export function flipped(outline: Outline, gid: number, [width, height]: Point): Outline {
  const swaps = (gid & 0x20000000) !== 0;
  const [across, down] = swaps ? [height, width] : [width, height];
  return moved(outline, (point) => {
    const [x, y] = swaps ? [point[1], point[0]] : point;
    return [gid & 0x80000000 ? across - x : x, gid & 0x40000000 ? down - y : y];
  });
}

function edgesOf({ points, closed }: Outline): [Point, Point][] {
  const edges = points.map((point, at): [Point, Point] => [point, points[(at + 1) % points.length]]);
  return closed ? edges : edges.slice(0, -1);
}

const xAt = ([[x0, y0], [x1, y1]]: [Point, Point], y: number) => x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);

/** Marks each cell that the edge meets between `from` and `to` of the way through it, on both axes. */
function trace(walls: Walls, edge: [Point, Point], from: number, to: number): void {
  const [[x0, y0], [x1, y1]] = edge;
  const [top, bottom] = [Math.min(y0, y1), Math.max(y0, y1)];
  const last = Math.min(Math.floor(bottom - from), walls.height - 1);
  for (let y = Math.max(Math.ceil(top - to), 0); y <= last; y++) {
    const ends =
      y0 === y1 ? [x0, x1] : [xAt(edge, Math.max(top, y + from)), xAt(edge, Math.min(bottom, y + to))];
    walls.addRun(Math.ceil(Math.min(...ends) - to), Math.floor(Math.max(...ends) - from), y);
  }
}

/** Marks each cell whose centre is inside. */
function fill(walls: Walls, edges: [Point, Point][]): void {
  const crossings = new Map<number, number[]>();
  for (const edge of edges) {
    const [top, bottom] = [Math.min(edge[0][1], edge[1][1]), Math.max(edge[0][1], edge[1][1])];
    for (let y = Math.max(Math.ceil(top - 0.5), 0); y + 0.5 < bottom && y < walls.height; y++) {
      const row = crossings.get(y) ?? [];
      crossings.set(y, row);
      row.push(xAt(edge, y + 0.5));
    }
  }
  for (const [y, row] of crossings) {
    row.sort((a, b) => a - b);
    for (let at = 0; at + 1 < row.length; at += 2) {
      walls.addRun(Math.ceil(row[at] - 0.5), Math.floor(row[at + 1] - 0.5), y);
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
export function drawOutline(walls: Walls, outline: Outline): void {
  const edges = edgesOf(outline);
  const breadth = outline.closed ? breadthOf(edges) : 0;
  if (breadth > hair) fill(walls, edges);
  // A thin fence beside a grid line would vanish in the slack. One right on the line takes the cells after it.
  const margin = breadth > 2 * slack ? slack : hair;
  for (const edge of edges) trace(walls, edge, breadth > hair ? margin : -margin, 1 - margin);
}
