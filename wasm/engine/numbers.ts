// Rows of numbers to and from the core. wasm/bindings/game/numbers.hpp is the other end.
import { type Core, checked } from './core';
import type { Point } from './scene-types';

/** Hands the next binding its arguments. */
export function send(core: Core, ...parts: (number | ArrayLike<number>)[]): void {
  let count = 0;
  for (const part of parts) count += typeof part === 'number' ? 1 : part.length;
  const room = checked(
    core,
    (core as Core & { roomForArguments(count: number): Float64Array }).roomForArguments(count),
  );
  let next = 0;
  for (const part of parts) {
    if (typeof part === 'number') {
      room[next++] = part;
    } else {
      room.set(part, next);
      next += part.length;
    }
  }
}

/** Reads an answer in order, which must be done before the next engine call. */
export class Answer {
  readonly #view: Float64Array;
  #next = 0;

  constructor(view: Float64Array) {
    this.#view = view;
  }

  get isEmpty(): boolean {
    return this.#view.length === 0;
  }

  number(): number {
    // Adding 0 turns -0 into 0.
    return this.#view[this.#next++] + 0;
  }

  point(): Point {
    return [this.number(), this.number()];
  }

  points(): Point[] {
    const points: Point[] = [];
    for (let left = this.number(); left > 0; left--) points.push(this.point());
    return points;
  }

  numbers(): number[] {
    const numbers: number[] = [];
    for (let left = this.number(); left > 0; left--) numbers.push(this.number());
    return numbers;
  }

  /** A view of the next so many, or of all that are left. */
  take(count = this.#view.length - this.#next): Float64Array {
    this.#next += count;
    return this.#view.subarray(this.#next - count, this.#next);
  }
}
