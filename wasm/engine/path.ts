import type { PointLike } from './arguments';
import type { Abilities, Point } from './scene-types';

export interface PathOptions {
  /** The default, `auto`, is the fastest exact method along the grid. `polyanya` is exact at any angle. */
  algorithm?:
    | 'auto'
    | 'bfs'
    | 'dijkstra'
    | 'greedy'
    | 'astar'
    | 'jps'
    | 'theta'
    | 'bidirectional'
    | 'ida'
    | 'hpa'
    | 'polyanya';
  /** For `hpa`: the side of each cluster, from 2 to 64. The default is 10. */
  clusterSize?: number;
  /** The default, `auto`, suits the map's moves. */
  heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
  /** Multiplies the heuristic. Above 1 is quicker, and costs at most that many times the best. */
  weight?: number;
  /** Without a path to the goal, go to the reachable cell nearest to it. */
  partial?: boolean;
  /** Replace runs of steps with straight lines where the way is clear. */
  smooth?: boolean;
  /** The agent covers `size` by `size` cells, and is placed by its top-left one. */
  size?: number;
  abilities?: Abilities;
  /** Walls for this search only. The start is never one. */
  avoid?: readonly PointLike[];
  /** Where enemies stand. The cells that they see count as full danger. */
  seenFrom?: readonly PointLike[];
  /** How far they see, in cells. The default is 8. */
  sightRange?: number;
  /** What a cell of full danger adds to the search's cost. The default is 4. */
  caution?: number;
  /** Makes A* go wrong in a classic way, for teaching. */
  mistake?: 'none' | 'cheap-diagonals' | 'overwrite' | 'heuristic-only' | 'summed-chebyshev';
}

export interface FindPathOptions extends Omit<PathOptions, 'heuristic'> {
  /** A function guesses the cost from a cell to the goal. The path is the cheapest if it never overestimates. */
  heuristic?: PathOptions['heuristic'] | ((cell: Point, goal: Point) => number);
}

export type PathStatus = 'found' | 'partial' | 'unreachable' | 'start-blocked' | 'goal-blocked';

/** In the order of the core's PathStatus. */
export const statuses: PathStatus[] = ['found', 'partial', 'unreachable', 'start-blocked', 'goal-blocked'];

export interface PathResult {
  readonly status: PathStatus;
  /** Infinity without a path. For `theta`, `polyanya` and `smooth`, the cost of the straight lines. */
  readonly cost: number;
  /** What danger added in the search. It is not part of `cost`, since it takes no time. */
  readonly penalty: number;
  /** Both ends, and every turn. Those of `polyanya` are at the corners of cells. */
  readonly waypoints: Point[];
  /** Every cell, each a legal step from the last. Built on first use. */
  readonly path: Point[];
  /** One `[dx, dy]` for each step. Built on first use. */
  readonly directions: Point[];
  /** How many nodes the search took from its open list. */
  readonly expanded: number;
  /** Only there when `ida` has reached its limit of a million expansions, and A* has answered for it. */
  readonly gaveUp?: true;
}

/** As small integers, pairs take less time and memory to build. */
const compact = (value: number) => ((value | 0) === value ? value | 0 : value);

function pointsIn(numbers: Float64Array, start: number, end: number): Point[] {
  const points: Point[] = new Array((end - start) / 2);
  for (let at = start; at < end; at += 2)
    points[(at - start) >> 1] = [compact(numbers[at]), compact(numbers[at + 1])];
  return points;
}

const header = 5;
/** Added to the status, by wasm/bindings/grid.hpp. */
const gaveUp = 8;

export const waypointsIn = (view: Float64Array): Point[] => pointsIn(view, header, header + 2 * view[4]);

function cellsThrough(waypoints: Point[]): Point[] {
  if (waypoints.length === 0) return [];
  let [x, y] = waypoints[0];
  const cells: Point[] = [[x, y]];
  for (const [nextX, nextY] of waypoints) {
    while (x !== nextX || y !== nextY) {
      x += Math.sign(nextX - x);
      y += Math.sign(nextY - y);
      cells.push([x, y]);
    }
  }
  return cells;
}

const stepsAlong = (cells: Point[]) =>
  cells.slice(1).map(([x, y], before): Point => [x - cells[before][0], y - cells[before][1]]);

/** Copies a result out of the engine's memory. */
export function readPath(view: Float64Array): PathResult {
  const stepsStart = header + 2 * view[4];
  const waypoints = waypointsIn(view);
  // Callers often use up `waypoints` as they walk, so the lazy parts come from a list of their own.
  const stops = view.length > stepsStart ? pointsIn(view, stepsStart, view.length) : waypoints.slice();
  let path: Point[] | undefined;
  let directions: Point[] | undefined;
  const result: PathResult = {
    status: statuses[view[0] % gaveUp],
    cost: view[1],
    penalty: view[2],
    expanded: view[3],
    waypoints,
    get path() {
      path ??= cellsThrough(stops);
      return path;
    },
    get directions() {
      directions ??= stepsAlong(cellsThrough(stops));
      return directions;
    },
  };
  return view[0] < gaveUp ? result : Object.assign(result, { gaveUp: true as const });
}
