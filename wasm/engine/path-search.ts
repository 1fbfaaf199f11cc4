import { type PointLike, readNumber, refuse } from './arguments';
import { takeHeuristic, withCallback } from './callbacks';
import { checked } from './core';
import { HeadoffError } from './error';
import { type GridLink, readCell, type SearchHandle } from './grid-link';
import { send } from './numbers';
import { type FindPathOptions, type PathResult, readPath } from './path';
import type { Point } from './scene-types';

/** A search that is spread over frames. It frees its memory when it ends, and with its grid. */
export interface PathSearch {
  /** Expands at most so many nodes. An edit of the grid makes it start again. */
  advance(nodes: number): PathResult | undefined;
  /** For one that is given up before it has ended. */
  dispose(): void;
  [Symbol.dispose](): void;
}

/** @internal */
export function refuseMesh(options: { algorithm?: string } | undefined): void {
  if (options?.algorithm === 'polyanya') refuse('options.algorithm', 'can be "polyanya" only in findPath.');
}

/** @internal */
export class CorePathSearch implements PathSearch {
  readonly #grid: GridLink;
  readonly #heuristic: ((cell: Point, goal: Point) => number) | undefined;
  #handle: SearchHandle | undefined;
  #result: PathResult | undefined;
  #isAdvancing = false;

  constructor(grid: GridLink, from: PointLike, to: PointLike, options?: FindPathOptions) {
    const [plain, heuristic] = takeHeuristic<Point, FindPathOptions>(options);
    refuseMesh(plain);
    const ends = [...readCell(from, 'from', grid), ...readCell(to, 'to', grid)];
    grid.with(plain);
    this.#grid = grid;
    this.#heuristic = heuristic;
    this.#handle = grid.borrowSearch();
    send(grid.core, ends, heuristic ? 1 : 0);
    checked(grid.core, this.#handle.begin());
  }

  advance(nodes: number): PathResult | undefined {
    const budget = Math.min(readNumber(nodes, 'nodes', 0, Infinity), Number.MAX_SAFE_INTEGER);
    if (this.#result) return this.#result;
    const handle = this.#handle;
    if (!handle) throw new HeadoffError('disposed', 'search', 'This search was disposed. Begin another.');
    const view = this.#grid.whileCallingBack(() => this.#run(handle, Math.ceil(budget)));
    if (view.length === 0) return undefined;
    this.#result = readPath(view);
    this.dispose();
    return this.#result;
  }

  dispose(): void {
    if (this.#isAdvancing) refuse('search', 'cannot be disposed of from its own callback.');
    if (this.#handle) this.#grid.giveBack(this.#handle);
    this.#handle = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #run(handle: SearchHandle, nodes: number): Float64Array {
    const guess = (x: number, y: number, goalX: number, goalY: number) =>
      this.#heuristic?.([x, y], [goalX, goalY]) ?? 0;
    this.#isAdvancing = true;
    try {
      return withCallback(this.#grid.core, guess, () => handle.advance(nodes));
    } finally {
      this.#isAdvancing = false;
    }
  }
}
