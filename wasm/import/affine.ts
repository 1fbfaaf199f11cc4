import type { Point } from '../engine/scene-types';

/** In the order of a canvas's `transform`: x becomes ax + cy + e, and y becomes bx + dy + f. */
export type Affine = [a: number, b: number, c: number, d: number, e: number, f: number];

export const identity: Affine = [1, 0, 0, 1, 0, 0];
export const swapAxes: Affine = [0, 1, 1, 0, 0, 0];
export const shift = (x: number, y: number): Affine => [1, 0, 0, 1, x, y];
export const scale = (x: number, y = x): Affine => [x, 0, 0, y, 0, 0];

/** Clockwise on the screen. */
export function turn(degrees: number): Affine {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0];
}

export function apply([a, b, c, d, e, f]: Affine, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** The steps, one after another. */
export function chain(...steps: Affine[]): Affine {
  return steps.reduce(([a, b, c, d, e, f], next) => [
    next[0] * a + next[2] * b,
    next[1] * a + next[3] * b,
    next[0] * c + next[2] * d,
    next[1] * c + next[3] * d,
    ...apply(next, [e, f]),
  ]);
}
