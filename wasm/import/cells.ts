import { limits } from '../engine/limits';
import type { Point, Tile } from '../engine/scene-types';
import type { ImportResult, ImportRole } from './types';
import { malformed, pastLimit } from './words';

const floor = '.'.charCodeAt(0);
const wall = '#'.charCodeAt(0);
/** The letters that are not tiles already. */
const costLetters = 'abcdefghijklmnpqrstuwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const mostDoors = 1000;

export function checkMapSize(width: number, height: number, advice = ''): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw malformed(`The map is ${width} by ${height} cells; each side must be a whole number from 1.`);
  }
  if (Math.max(width, height) > limits.sceneSide) {
    throw pastLimit(`The map is ${width} by ${height} cells, past the limit of 4,096 a side.${advice}`);
  }
}

/** A tile's character code, or a door, which stays whatever is painted over it. */
export type Paint = number | 'door';

/** A map that starts as floor, and ignores what is painted outside it. */
export class Cells {
  private readonly symbols: Uint8Array;
  private readonly doors = new Set<number>();
  private readonly costs: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    checkMapSize(width, height);
    this.symbols = new Uint8Array(width * height).fill(floor);
  }

  paintFor(role: ImportRole): Paint {
    if (role === 'door') return role;
    if (typeof role === 'string') return role === 'wall' ? wall : floor;
    if (Number.isInteger(role) && role <= 9) return String(role).charCodeAt(0);
    if (!this.costs.includes(role)) this.costs.push(role);
    if (this.costs.length > costLetters.length) {
      throw pastLimit(`The roles are past the limit of ${costLetters.length} costs besides 1 to 9.`);
    }
    return costLetters.charCodeAt(this.costs.indexOf(role));
  }

  set(x: number, y: number, paint: Paint = wall): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    if (paint !== 'door') this.symbols[y * this.width + x] = paint;
    else if (this.doors.add(y * this.width + x).size > mostDoors) {
      throw pastLimit('The map is past the limit of 1,000 doors, at one for each cell with that role.');
    }
  }

  /** From `first` to `last`, both included. */
  setRun(first: number, last: number, y: number, paint: Paint = wall): void {
    const from = Math.max(first, 0);
    const to = Math.min(last + 1, this.width);
    if (from >= to || y < 0 || y >= this.height) return;
    if (paint !== 'door') this.symbols.fill(paint, y * this.width + from, y * this.width + to);
    else for (let x = from; x < to; x++) this.set(x, y, paint);
  }

  /** Up to the right and the bottom, which are not included. */
  setBox(left: number, top: number, right: number, bottom: number, paint: Paint = wall): void {
    const end = Math.min(bottom, this.height);
    for (let y = Math.max(top, 0); y < end; y++) this.setRun(left, right - 1, y, paint);
  }

  /** Outside is wall. */
  isWall(x: number, y: number): boolean {
    return x < 0 || x >= this.width || y < 0 || y >= this.height || this.symbols[y * this.width + x] === wall;
  }

  countWalls(): number {
    return this.symbols.reduce((walls, symbol) => walls + Number(symbol === wall), 0);
  }

  /** Whether both have walls in just the same cells. */
  hasWallsOf(other: Cells): boolean {
    const isAlike = this.width === other.width && this.height === other.height;
    return isAlike && this.symbols.every((symbol, at) => (symbol === wall) === (other.symbols[at] === wall));
  }

  finish(): Pick<ImportResult, 'map' | 'doors'> {
    const { width, symbols, costs } = this;
    const doors = [...this.doors]
      .sort((a, b) => a - b)
      .map((index) => ({ at: [index % width, Math.floor(index / width)] as Point, open: true }));
    for (const index of this.doors) symbols[index] = floor;
    const decoder = new TextDecoder();
    const row = (y: number) => decoder.decode(symbols.subarray(y * width, (y + 1) * width));
    const rows = Array.from({ length: this.height }, (_, y) => row(y));
    const legend: Record<string, Tile> = Object.fromEntries(
      costs.map((cost, at) => [costLetters[at], { cost }]),
    );
    return { map: costs.length > 0 ? { rows, legend } : { rows }, ...(doors.length > 0 && { doors }) };
  }
}
