// What all the calls of one grid share. The public face is in grid.ts.
import { isList, refuse } from './arguments';
import { type Core, checked, type Handle, toJson } from './core';
import type { MapReceiver } from './grid-input';
import type { MeshHandle } from './mesh';
import { construct, Owned } from './owned';
import type { Point } from './scene-types';

export interface GridHandle extends Handle, MapReceiver {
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

/** An Embind object that works on a map. */
export interface Attachment extends Handle {
  attach(map: Handle | undefined): void;
}

type Query = 'reachable' | 'findNearest' | 'flowField' | 'intercept' | 'canSee' | 'visibleFrom' | 'raycast';

/** See wasm/bindings/game/grid_queries.cpp. */
interface QueryHandle extends Attachment, Record<Query, () => Float64Array> {
  roomForCosts(count: number): Float32Array;
  setCosts(): void;
}

/** See wasm/bindings/game/path_search.cpp. */
export interface SearchHandle extends Attachment {
  begin(): void;
  advance(nodes: number): Float64Array;
}

const isIndex = (value: unknown, count: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;

export function readCell(cell: unknown, field: string, map: { width: number; height: number }): Point {
  if (isList(cell) && cell.length === 2 && isIndex(cell[0], map.width) && isIndex(cell[1], map.height)) {
    return [cell[0], cell[1]];
  }
  const accepted = `[x, y] in whole numbers from [0, 0] to [${map.width - 1}, ${map.height - 1}]`;
  const given = cell === undefined ? 'undefined' : toJson(cell, field).slice(0, 60);
  return refuse(field, `must be ${accepted}, not ${given}.`);
}

const mostSpareSearches = 4;

export class GridLink extends Owned<GridHandle> {
  readonly width: number;
  readonly height: number;
  /** The options that the core holds, so that a run of like searches validates them once. */
  #chosen = '';
  #queries: QueryHandle | undefined;
  readonly #searches = new Set<SearchHandle>();
  readonly #spareSearches: SearchHandle[] = [];

  constructor(core: Core, handle: GridHandle) {
    super(core, 'grid', handle);
    this.width = handle.width();
    this.height = handle.height();
  }

  /** Makes these the options of the calls that follow. */
  with(options: object | undefined): GridHandle {
    const json = options === undefined || options === null ? '{}' : toJson(options, 'options');
    const handle = this.idle;
    if (json !== this.#chosen) {
      this.#chosen = '';
      checked(this.core, handle.choose(json));
      this.#chosen = json;
    }
    return handle;
  }

  noteEdit(): void {
    // What enemies see is worked out with the options.
    if (this.#chosen.includes('seenFrom')) this.#chosen = '';
  }

  get queries(): QueryHandle {
    const grid = this.live;
    this.#queries ??= construct<QueryHandle>(this.core, 'QueryHandle', (raw) => raw.attach(grid));
    return this.#queries;
  }

  /** It is freed with the grid at the latest. */
  borrowSearch(): SearchHandle {
    const grid = this.live;
    const search =
      this.#spareSearches.pop() ??
      construct<SearchHandle>(this.core, 'SearchHandle', (raw) => raw.attach(grid));
    this.#searches.add(search);
    return search;
  }

  giveBack(search: SearchHandle): void {
    if (!this.#searches.delete(search)) return;
    if (this.#spareSearches.length < mostSpareSearches) this.#spareSearches.push(search);
    else search.delete();
  }

  override dispose(): void {
    super.dispose();
    for (const part of [this.#queries, ...this.#searches, ...this.#spareSearches.splice(0)]) part?.delete();
    this.#queries = undefined;
    this.#searches.clear();
  }
}

/** Those of the engine's grids and meshes, by the object that the caller holds. */
export const mapLinks = new WeakMap<object, Owned<Handle>>();
