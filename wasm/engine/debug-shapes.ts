import type { Point } from './scene-types';

/** Something for a game to draw while debugging, in the coordinates of the call that gave it. */
export interface DebugShape {
  /** A `line` joins its points in order, and a `polygon` also closes. `segments` joins them in pairs. */
  form: 'line' | 'polygon' | 'segments' | 'points';
  label: string;
  points: Point[];
}

export interface Explanation {
  why: string;
  shapes: DebugShape[];
}

/** @internal Leaves out those with nothing to draw. */
export const shapesOf = (...shapes: [DebugShape['form'], string, Point[]][]): DebugShape[] =>
  shapes
    .filter(([, , points]) => points.length > 0)
    .map(([form, label, points]) => ({ form, label, points }));

/** @internal */
export const rounded = (value: number): number => Math.round(value * 100) / 100;
/** @internal */
export const inWords = ([x, y]: Point): string => `(${rounded(x)}, ${rounded(y)})`;
