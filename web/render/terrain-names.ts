// Named terrain is labelled once on the map, where there is most of it.
import type { Terrain } from '../../wasm/engine/live-types';
import type { Point, Tile } from '../../wasm/engine/scene-types';
import { type Rect, toPixels } from './camera';
import type { Pen } from './canvas';
import { textWidth, write } from './text';
import { inkOn } from './theme';
import { distantColour } from './tiles';

/** A larger map is sampled, since this runs again for every cell that is painted. */
const longestSurveyedSide = 256;

const surveys = new WeakMap<Terrain, Map<Tile, Point>>();

/** For each of these symbols, the centres of the largest squares that it fills. */
function largestSquares({ width, height, symbols }: Terrain, wanted: Set<number>): Map<number, Point[]> {
  const stride = Math.ceil(Math.max(width, height) / longestSurveyedSide);
  const largest = new Map<number, { side: number; centres: Point[] }>();
  const symbolAt = (column: number, row: number) => symbols[(row * width + column) * stride];
  // The side of the largest square that ends at each cell, in this row and the one above.
  let above: number[] = [];
  for (let row = 0; row * stride < height; row++) {
    const sides: number[] = [];
    for (let column = 0; column * stride < width; column++) {
      const symbol = symbolAt(column, row);
      if (!wanted.has(symbol)) continue;
      const before = (left: number, up: number) =>
        (symbolAt(column - left, row - up) === symbol && (up ? above : sides)[column - left]) || 0;
      const side = 1 + Math.min(before(1, 0), before(0, 1), before(1, 1));
      const centre: Point = [(column - (side - 1) / 2) * stride, (row - (side - 1) / 2) * stride];
      const best = largest.get(symbol);
      if (side === best?.side) best.centres.push(centre);
      else if (side > (best?.side ?? 0)) largest.set(symbol, { side, centres: [centre] });
      sides[column] = side;
    }
    above = sides;
  }
  return new Map([...largest].map(([symbol, { centres }]) => [symbol, centres]));
}

function mostCentral(points: Point[]): Point {
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const distance = (point: Point) => Math.hypot(point[0] - x, point[1] - y);
  return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

export function placesOfNames(terrain: Terrain): Map<Tile, Point> {
  const known = surveys.get(terrain);
  if (known) return known;
  const named = Object.keys(terrain.tiles).filter((symbol) => terrain.tiles[symbol].name);
  const wanted = new Set(named.map((symbol) => symbol.charCodeAt(0)));
  const places = new Map<Tile, Point>();
  for (const [symbol, centres] of wanted.size > 0 ? largestSquares(terrain, wanted) : [])
    places.set(terrain.tiles[String.fromCharCode(symbol)], mostCentral(centres));
  surveys.set(terrain, places);
  return places;
}

/** Returns the room that they take. */
export function drawTerrainNames(pen: Pen, terrain: Terrain): Rect[] {
  const { context, view, theme } = pen;
  const size = view.width < 480 ? 10 : 12;
  const mapWidth = terrain.width * view.scale;
  return [...placesOfNames(terrain)].map(([tile, at]) => {
    const { name = '' } = tile;
    const [middle, y] = toPixels(view, ...at);
    const [width, height] = [Math.min(textWidth(pen, name, size) + 12, mapWidth), size + 6];
    const x = Math.min(Math.max(middle - width / 2, view.left), view.left + mapWidth - width);
    const ground = distantColour(tile, theme);
    context.beginPath();
    context.roundRect(x, y - height / 2, width, height, height / 2);
    context.fillStyle = ground;
    context.fill();
    write(pen, name, x + width / 2, y, { size, colour: inkOn(ground, theme), maxWidth: width - 6 });
    return { x, y: y - height / 2, width, height };
  });
}
