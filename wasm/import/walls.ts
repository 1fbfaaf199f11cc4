import { limits } from '../engine/limits';
import type { TileMap } from '../engine/scene-types';
import { malformed, pastLimit } from './words';

const floor = '.'.charCodeAt(0);
const wall = '#'.charCodeAt(0);

export function checkMapSize(width: number, height: number, advice = ''): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw malformed(`The map is ${width} by ${height} cells; each side must be a whole number from 1.`);
  }
  if (Math.max(width, height) > limits.sceneSide) {
    throw pastLimit(`The map is ${width} by ${height} cells, past the limit of 4,096 a side.${advice}`);
  }
}

/** A map that starts as floor, and ignores walls drawn outside it. */
export class Walls {
  private readonly symbols: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    checkMapSize(width, height);
    this.symbols = new Uint8Array(width * height).fill(floor);
  }

  add(x: number, y: number): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) this.symbols[y * this.width + x] = wall;
  }

  /** From `first` to `last`, both included. */
  addRun(first: number, last: number, y: number): void {
    const from = Math.max(first, 0);
    const to = Math.min(last + 1, this.width);
    if (from < to && y >= 0 && y < this.height) {
      this.symbols.fill(wall, y * this.width + from, y * this.width + to);
    }
  }

  toMap(): TileMap {
    const decoder = new TextDecoder();
    const row = (y: number) => this.symbols.subarray(y * this.width, (y + 1) * this.width);
    return { rows: Array.from({ length: this.height }, (_, y) => decoder.decode(row(y))) };
  }
}
