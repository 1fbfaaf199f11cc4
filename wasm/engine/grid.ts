import { type NumberList, type PointLike, refuse } from './arguments';
import { ownHeuristicInWords, takeHeuristic } from './callbacks';
import { type Core, checked, toJson } from './core';
import { sendMap } from './grid-input';
import { type GridInterceptQuery, type GridInterceptResult, intercept } from './grid-intercept';
import { type GridHandle, GridLink, mapLinks, readCell } from './grid-link';
import * as queries from './grid-queries';
import { meshBuiltBy } from './mesh';
import type { Mesh, MeshOptions, RayHit } from './mesh-types';
import { construct } from './owned';
import { type FindPathOptions, type PathOptions, type PathResult, readPath } from './path';
import { CorePathSearch, type PathSearch } from './path-search';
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
  findPath(from: PointLike, to: PointLike, options?: FindPathOptions): PathResult;
  /** The same search, to be spread over frames. Any number may be under way at once. */
  beginPath(from: PointLike, to: PointLike, options?: FindPathOptions): PathSearch;
  /** The path to whichever goal is the cheapest to reach. */
  findNearest(
    from: PointLike,
    goals: readonly PointLike[],
    options?: queries.NearestOptions,
  ): queries.NearestResult;
  /** The cells that can be reached for at most `maxCost`. */
  reachable(from: PointLike, options?: queries.RangeOptions): queries.Range;
  flowField(goals: readonly PointLike[], options?: queries.RangeOptions): queries.FlowField;
  /**
   * The first time at which the way to the target, at any angle, is at most `speed × time + reach` long. Where
   * costs vary it walks the grid. Of the options, `earliest` takes only `abilities`.
   */
  intercept(query: GridInterceptQuery, options?: PathOptions): GridInterceptResult;
  /** Whether the line between two centres touches no wall, not even at a corner. It is symmetric. */
  canSee(a: PointLike, b: PointLike): boolean;
  /** The cells in range, and in any cone, for which `canSee` holds, row by row. */
  visibleFrom(cell: PointLike, options?: queries.ViewOptions): Point[];
  /** Where the line between two positions first enters a wall; null when it is clear. */
  raycast(from: PointLike, to: PointLike): RayHit | null;
  /** The cost from one cell to each, at `y * width + x`; Infinity where there is no path. */
  distancesFrom(from: PointLike, options?: Pick<PathOptions, 'size' | 'abilities' | 'avoid'>): Float64Array;
  /** Why a search with these options may miss the cheapest path on this map; null when it cannot. */
  whyInexact(options?: FindPathOptions): string | null;
  /** The symbol of a cell's tile. */
  get(cell: PointLike): string;
  /** Later searches see the change. */
  set(cell: PointLike, tile: string): void;
  /** Each cell's cost of ground, row by row, in place of its tile's. It is copied; null brings the tiles' back. */
  setCosts(costs: NumberList | null): void;
  /** Spends time and memory now to make later exact searches faster. Edits never make an answer stale. */
  prepare(): void;
  /** The open cells as they are now, as a mesh to be disposed of. It ignores costs and directions. */
  toMesh(options?: MeshOptions): Mesh;
  dispose(): void;
  [Symbol.dispose](): void;
}

class CoreGrid implements Grid {
  readonly width: number;
  readonly height: number;
  readonly #link: GridLink;

  constructor(link: GridLink) {
    this.#link = link;
    this.width = link.width;
    this.height = link.height;
    mapLinks.set(this, link);
  }

  findPath(from: PointLike, to: PointLike, options?: FindPathOptions): PathResult {
    if (typeof options?.heuristic === 'function') return this.#findGuided(from, to, options);
    const link = this.#link;
    const handle = link.with(options);
    const start = readCell(from, 'from', link);
    const goal = readCell(to, 'to', link);
    return readPath(checked(link.core, handle.findPath(start[0], start[1], goal[0], goal[1])));
  }

  beginPath(from: PointLike, to: PointLike, options?: FindPathOptions): PathSearch {
    return new CorePathSearch(this.#link, from, to, options);
  }

  findNearest(
    from: PointLike,
    goals: readonly PointLike[],
    options?: queries.NearestOptions,
  ): queries.NearestResult {
    return queries.findNearest(this.#link, from, goals, options);
  }

  reachable(from: PointLike, options?: queries.RangeOptions): queries.Range {
    return queries.reachable(this.#link, from, options);
  }

  flowField(goals: readonly PointLike[], options?: queries.RangeOptions): queries.FlowField {
    return queries.flowField(this.#link, goals, options);
  }

  intercept(query: GridInterceptQuery, options?: PathOptions): GridInterceptResult {
    return intercept(this.#link, query, options);
  }

  canSee(a: PointLike, b: PointLike): boolean {
    return queries.canSee(this.#link, a, b);
  }

  visibleFrom(cell: PointLike, options?: queries.ViewOptions): Point[] {
    return queries.visibleFrom(this.#link, cell, options);
  }

  raycast(from: PointLike, to: PointLike): RayHit | null {
    return queries.raycast(this.#link, from, to);
  }

  distancesFrom(from: PointLike, options?: PathOptions): Float64Array {
    const link = this.#link;
    return checked(link.core, link.with(options).distancesFrom(...readCell(from, 'from', link))).slice();
  }

  whyInexact(options?: FindPathOptions): string | null {
    const [plain, heuristic] = takeHeuristic(options);
    const why = checked(this.#link.core, this.#link.with(plain).whyInexact());
    return why || (heuristic ? ownHeuristicInWords : null);
  }

  get(cell: PointLike): string {
    return String.fromCharCode(this.#link.live.symbol(...readCell(cell, 'cell', this.#link)));
  }

  set(cell: PointLike, tile: string): void {
    const link = this.#link;
    const handle = link.idle;
    const [x, y] = readCell(cell, 'cell', link);
    if (typeof tile !== 'string') refuse('tile', 'must be one character of the legend, such as "." or "#".');
    checked(link.core, handle.set(x, y, tile));
    link.noteEdit();
  }

  setCosts(costs: NumberList | null): void {
    queries.setCosts(this.#link, costs);
  }

  prepare(): void {
    checked(this.#link.core, this.#link.idle.prepare());
  }

  toMesh(options?: MeshOptions): Mesh {
    const json = toJson(options ?? {}, 'options');
    return meshBuiltBy(this.#link.core, (mesh) => this.#link.live.buildMesh(mesh, json));
  }

  dispose(): void {
    this.#link.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #findGuided(from: PointLike, to: PointLike, options: FindPathOptions): PathResult {
    const search = this.beginPath(from, to, options);
    try {
      return search.advance(Infinity) as PathResult;
    } finally {
      search.dispose();
    }
  }
}

/** @internal */
export function createGrid(core: Core, map: TileMap | WallMap): Grid {
  const handle = construct<GridHandle>(core, 'GridHandle', (raw) => sendMap(core, raw, map));
  return new CoreGrid(new GridLink(core, handle));
}
