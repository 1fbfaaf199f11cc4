// The places that a scene names, for when its map changes shape.
import type { Point } from './scene-types';

export type Move = (place: Point) => Point;

/** These pairs of numbers are measured from something else, and not from the map's corner. */
const relativeKeys = ['size', 'points', 'direction'];

const isPoint = (value: unknown): value is Point =>
  Array.isArray(value) && value.length === 2 && value.every((part) => typeof part === 'number');

/** Moves every [x, y] in a part of a scene, however deep. */
export function withPlacesMoved<Part>(part: Part, move: Move): Part {
  if (isPoint(part)) return move(part) as Part;
  if (Array.isArray(part)) return part.map((item) => withPlacesMoved(item, move)) as Part;
  if (typeof part !== 'object' || part === null) return part;
  const entries = Object.entries(part).map(([key, value]) => [
    key,
    relativeKeys.includes(key) ? value : withPlacesMoved(value, move),
  ]);
  return Object.fromEntries(entries);
}
