// A map's walls as obstacles for a mesh.
import type { Point, TileMap } from '../engine/scene-types';
import { fields } from './json';
import { pastLimit } from './words';

const mostObstacles = 100_000;

export function checkObstacleCount(obstacles: unknown[]): void {
  if (obstacles.length > mostObstacles) {
    throw pastLimit('The walls are past the limit of 100,000 polygons. Use toMesh on a grid of the map.');
  }
}

export function wallSymbols({ legend }: TileMap): string[] {
  const tiles = fields(legend);
  const symbols = new Set(['#', ...Object.keys(tiles).filter((symbol) => symbol.length === 1)]);
  return [...symbols].filter((symbol) => fields(tiles[symbol]).wall ?? symbol === '#');
}

/** One for each run of walls in a row, grown downwards for as long as the run stays the same. */
export function wallRectangles(map: TileMap): Point[][] {
  const walls = new Set(wallSymbols(map));
  const rectangles: Point[][] = [];
  let above = new Map<string, Point[]>();
  map.rows.forEach((row, y) => {
    const here = new Map<string, Point[]>();
    for (let x = 0; x < row.length; x++) {
      if (!walls.has(row[x])) continue;
      const left = x - 0.5;
      while (walls.has(row[x + 1])) x++;
      const run = `${left} ${x}`;
      const corners: Point[] = above.get(run) ?? [
        [left, y - 0.5],
        [x + 0.5, y - 0.5],
      ];
      corners.splice(2, 2, [x + 0.5, y + 0.5], [left, y + 0.5]);
      if (!above.has(run)) rectangles.push(corners);
      here.set(run, corners);
    }
    checkObstacleCount(rectangles);
    above = here;
  });
  return rectangles;
}
