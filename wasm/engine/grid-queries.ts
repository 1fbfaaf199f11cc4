// The everyday questions about a grid, each of which costs in proportion to the cells that it touches.
import {
  isList,
  type NumberList,
  type PointLike,
  readList,
  readNumber,
  readPosition,
  readRecord,
  refuse,
} from './arguments';
import { checked } from './core';
import { type GridLink, readCell } from './grid-link';
import type { RayHit } from './mesh-types';
import { Answer, send } from './numbers';
import { type PathOptions, type PathResult, readPath } from './path';
import type { Point } from './scene-types';

export interface RangeOptions extends Pick<PathOptions, 'size' | 'abilities' | 'avoid'> {
  /** The default is no limit. */
  maxCost?: number;
}

/** Cheapest first. */
export interface Range {
  cells: Point[];
  costs: number[];
}

export type NearestOptions = Pick<
  PathOptions,
  'size' | 'abilities' | 'avoid' | 'smooth' | 'seenFrom' | 'sightRange' | 'caution'
>;

export interface NearestResult extends PathResult {
  /** An index into the goals; -1 without a path. */
  readonly goal: number;
}

/** The way from each cell to its nearest goal. It is a snapshot, and holds no engine memory. */
export interface FlowField {
  /** Infinity where there is no way. */
  distance(cell: PointLike): number;
  /** The first step, as `[dx, dy]`; `[0, 0]` at a goal, and where there is no way. */
  direction(cell: PointLike): Point;
}

export interface ViewOptions {
  /** Between centres. The default is no limit. */
  range?: number;
  /** The direction of a cone's middle. */
  facing?: PointLike;
  /** The cone's whole width. With `facing`, the default is 90. */
  degrees?: number;
}

const unitKeys = ['size', 'abilities', 'avoid'];

/** Chooses the options, and gives their limit. */
function chooseRange(grid: GridLink, options: RangeOptions | undefined): number {
  const { maxCost = Infinity, ...unit } = readRecord(options ?? {}, 'options', ['maxCost', ...unitKeys]);
  grid.with(unit);
  return readNumber(maxCost, 'options.maxCost', 0, Infinity);
}

const readGoals = (grid: GridLink, goals: unknown) =>
  readList(goals, 'goals', (goal, field) => readCell(goal, field, grid));

/** @internal */
export function reachable(grid: GridLink, from: PointLike, options?: RangeOptions): Range {
  send(grid.core, readCell(from, 'from', grid), chooseRange(grid, options));
  const answer = new Answer(checked(grid.core, grid.queries.reachable()));
  return { cells: answer.points(), costs: Array.from(answer.take()) };
}

/** @internal */
export function findNearest(
  grid: GridLink,
  from: PointLike,
  goals: readonly PointLike[],
  options?: NearestOptions,
): NearestResult {
  const cells = [readCell(from, 'from', grid), readGoals(grid, goals)];
  grid.with(
    readRecord(options ?? {}, 'options', [...unitKeys, 'smooth', 'seenFrom', 'sightRange', 'caution']),
  );
  send(grid.core, ...cells);
  const answer = new Answer(checked(grid.core, grid.queries.findNearest()));
  const goal = answer.number();
  return Object.assign(readPath(answer.take()), { goal });
}

/** @internal */
export function flowField(grid: GridLink, goals: readonly PointLike[], options?: RangeOptions): FlowField {
  const cells = readGoals(grid, goals);
  send(grid.core, chooseRange(grid, options), cells);
  const answer = new Answer(checked(grid.core, grid.queries.flowField()));
  const [[left, top], [width, height]] = [answer.point(), answer.point()];
  const costs = answer.take(width * height).slice();
  // Places in a block of 3 by 3, row by row.
  const steps = new Uint8Array(answer.take());
  function indexOf(cell: PointLike): number {
    const [x, y] = readCell(cell, 'cell', grid);
    const isInside = x >= left && y >= top && x < left + width && y < top + height;
    return isInside ? (y - top) * width + x - left : costs.length;
  }
  return {
    distance: (cell) => costs[indexOf(cell)] ?? Infinity,
    direction(cell) {
      const place = steps[indexOf(cell)] ?? 4;
      return [(place % 3) - 1, Math.floor(place / 3) - 1];
    },
  };
}

/** @internal */
export function setCosts(grid: GridLink, costs: NumberList | null): void {
  const count = grid.width * grid.height;
  const isRow = isList(costs) && costs.length === count && typeof costs[0] === 'number';
  if (
    costs !== null &&
    (!isRow || (Array.isArray(costs) && costs.some((cost) => typeof cost !== 'number')))
  ) {
    refuse('costs', `must be a Float32Array of ${count} numbers, row by row, or null.`);
  }
  grid.with(undefined);
  checked(grid.core, grid.queries.roomForCosts(costs?.length ?? 0)).set(costs ?? []);
  checked(grid.core, grid.queries.setCosts());
}

/** @internal */
export function canSee(grid: GridLink, a: PointLike, b: PointLike): boolean {
  send(grid.core, readCell(a, 'a', grid), readCell(b, 'b', grid));
  return Boolean(checked(grid.core, grid.queries.canSee()));
}

/** @internal */
export function visibleFrom(grid: GridLink, cell: PointLike, options?: ViewOptions): Point[] {
  const view = readRecord(options ?? {}, 'options', ['range', 'facing', 'degrees']);
  const { range = Infinity, facing, degrees = facing === undefined ? 360 : 90 } = view;
  if (facing === undefined && degrees !== 360) refuse('options.facing', 'is needed for a cone, as [dx, dy].');
  send(
    grid.core,
    readCell(cell, 'cell', grid),
    readNumber(range, 'options.range', 0, Infinity),
    readPosition(facing === undefined ? [1, 0] : facing, 'options.facing'),
    readNumber(degrees, 'options.degrees', 0, 360),
  );
  return new Answer(checked(grid.core, grid.queries.visibleFrom())).points();
}

/** @internal */
export function raycast(grid: GridLink, from: PointLike, to: PointLike): RayHit | null {
  send(grid.core, readPosition(from, 'from'), readPosition(to, 'to'));
  const answer = new Answer(checked(grid.core, grid.queries.raycast()));
  return answer.isEmpty ? null : { at: answer.point(), normal: answer.point() };
}
