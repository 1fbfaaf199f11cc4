import { type Core, checked, type Handle, toJson } from './core';
import { HeadoffError } from './error';
import { type MapReceiver, sendMap } from './grid-input';
import { type MeshHandle, meshBuiltBy } from './mesh';
import type { Mesh, MeshOptions } from './mesh-types';
import { type PathOptions, type PathResult, readPath } from './path';
import type { MoveRules, Point, TileMap } from './scene-types';

export type { PathOptions, PathResult, PathStatus } from './path';

export interface WallMap extends MoveRules {
  width: number;
  height: number;
  /** Row by row; non-zero is wall. It is copied. */
  walls: Uint8Array;
}

/** A map that answers searches. It holds engine memory until it is disposed. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** "No path" is a result, not an error. The result stays valid after later calls. */
  findPath(from: Readonly<Point>, to: Readonly<Point>, options?: PathOptions): PathResult;
  /** The cost from one cell to each, at `y * width + x`; Infinity where there is no path. */
  distancesFrom(
    from: Readonly<Point>,
    options?: Pick<PathOptions, 'size' | 'abilities' | 'avoid'>,
  ): Float64Array;
  /** Why a search with these options may miss the cheapest path on this map; null when it cannot. */
  whyInexact(options?: PathOptions): string | null;
  /** The symbol of a cell's tile. */
  get(cell: Readonly<Point>): string;
  /** Later searches see the change. */
  set(cell: Readonly<Point>, tile: string): void;
  /** Spends time and memory now to make later exact searches faster. Edits never make an answer stale. */
  prepare(): void;
  /** The open cells as they are now, as a mesh to be disposed of. It ignores costs and directions. */
  toMesh(options?: MeshOptions): Mesh;
  dispose(): void;
  [Symbol.dispose](): void;
}

interface GridHandle extends Handle, MapReceiver {
  width(): number;
  height(): number;
  symbol(x: number, y: number): number;
  set(x: number, y: number, symbol: string): void;
  choose(options: string): void;
  findPath(fromX: number, fromY: number, toX: number, toY: number): Float64Array;
  distancesFrom(x: number, y: number): Float64Array;
  whyInexact(): string;
  buildMesh(mesh: MeshHandle, options: string): void;
  prepare(): void;
}

const isIndex = (value: number, count: number) => Number.isInteger(value) && value >= 0 && value < count;

class CoreGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly #core: Core;
  #handle: GridHandle | undefined;
  /** The options that the core holds, so that a run of like searches validates them once. */
  #chosen = '';

  constructor(core: Core, handle: GridHandle) {
    this.#core = core;
    this.#handle = handle;
    this.width = handle.width();
    this.height = handle.height();
  }

  findPath(from: Readonly<Point>, to: Readonly<Point>, options?: PathOptions): PathResult {
    const handle = this.#with(options);
    this.#checkCell(from, 'from');
    this.#checkCell(to, 'to');
    return readPath(checked(this.#core, handle.findPath(from[0], from[1], to[0], to[1])));
  }

  distancesFrom(from: Readonly<Point>, options?: PathOptions): Float64Array {
    const handle = this.#with(options);
    this.#checkCell(from, 'from');
    return checked(this.#core, handle.distancesFrom(from[0], from[1])).slice();
  }

  whyInexact(options?: PathOptions): string | null {
    return checked(this.#core, this.#with(options).whyInexact()) || null;
  }

  get(cell: Readonly<Point>): string {
    const handle = this.#live();
    this.#checkCell(cell, 'cell');
    return String.fromCharCode(handle.symbol(cell[0], cell[1]));
  }

  set(cell: Readonly<Point>, tile: string): void {
    const handle = this.#live();
    this.#checkCell(cell, 'cell');
    if (typeof tile !== 'string') {
      throw new HeadoffError(
        'invalid',
        'tile',
        'tile must be one character of the legend, such as "." or "#".',
      );
    }
    checked(this.#core, handle.set(cell[0], cell[1], tile));
    // What enemies see is worked out with the options.
    if (this.#chosen.includes('seenFrom')) this.#chosen = '';
  }

  prepare(): void {
    checked(this.#core, this.#live().prepare());
  }

  toMesh(options?: MeshOptions): Mesh {
    return meshBuiltBy(this.#core, (mesh) => this.#live().buildMesh(mesh, toJson(options ?? {}, 'options')));
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #live(): GridHandle {
    if (this.#handle) return this.#handle;
    throw new HeadoffError('disposed', 'grid', 'This grid was disposed. Make another with engine.grid().');
  }

  #with(options: PathOptions | undefined): GridHandle {
    const json = options === undefined || options === null ? '{}' : toJson(options, 'options');
    const handle = this.#live();
    if (json !== this.#chosen) {
      this.#chosen = '';
      checked(this.#core, handle.choose(json));
      this.#chosen = json;
    }
    return handle;
  }

  #checkCell(cell: Readonly<Point>, field: string): void {
    if (cell?.length === 2 && isIndex(cell[0], this.width) && isIndex(cell[1], this.height)) return;
    const accepted = `[x, y] in whole numbers from [0, 0] to [${this.width - 1}, ${this.height - 1}]`;
    const given = cell === undefined ? 'undefined' : toJson(cell, field).slice(0, 60);
    throw new HeadoffError('invalid', field, `${field} must be ${accepted}, not ${given}.`);
  }
}

/** @internal */
export function createGrid(core: Core, map: TileMap | WallMap): Grid {
  const handle = new (core as Core & { GridHandle: new () => GridHandle }).GridHandle();
  try {
    sendMap(core, handle, map);
    return new CoreGrid(core, handle);
  } catch (error) {
    handle.delete();
    throw error;
  }
}
