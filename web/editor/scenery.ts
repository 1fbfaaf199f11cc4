// What the shape and graph editors share.
import type { Point } from '../../wasm/engine/scene-types';
import type { Session } from './session';

/** One of the scene's further keys as it is written now, without defaults. Cheap enough for every picture. */
export function writtenKey({ scene, run }: Session, key: string): unknown {
  const put = scene.inputs?.findLast(
    (input) => input.type === 'put' && input.key === key && input.tick <= run.targetTick,
  );
  return put?.type === 'put' ? put.value : scene[key];
}

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const apart = (a: Point, b: Point): number => Math.hypot(...minus(a, b));
export const between = (a: Point, b: Point, share = 0.5): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** To half a cell, which keeps links short and lets shapes end on the edges of cells. */
export const snap = (value: number): number => Math.round(value * 2) / 2 + 0;
export const snapped = ([x, y]: Point): Point => [snap(x), snap(y)];

export function keptOnMap({ terrain }: Session, [x, y]: Point): Point {
  const within = (value: number, side: number) => Math.min(Math.max(value, -0.5), side - 0.5);
  return [within(x, terrain.width), within(y, terrain.height)];
}

/** Passes on only a value that differs from the last, so that a drag does not record the same edit twice. */
export function whenChanged<Value>(first: Value, use: (value: Value) => void): (value: Value) => void {
  let last = JSON.stringify(first);
  return (value) => {
    if (last === JSON.stringify(value)) return;
    last = JSON.stringify(value);
    use(value);
  };
}
