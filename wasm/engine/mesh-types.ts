import type { NumberList, PointLike } from './arguments';
import type { PathStatus } from './path';
import type { Point } from './scene-types';

type Position = PointLike;

export interface MeshOptions {
  /** Paths keep at least this far from every wall. The default is 0. */
  radius?: number;
}

export type MeshDefinition = MeshOptions &
  (
    | {
        vertices: readonly Position[];
        /** Each is convex, in either winding, and lists indices into `vertices`. */
        polygons: readonly (readonly number[])[];
      }
    | {
        outline: readonly Position[];
        /** Any simple polygons. They may overlap each other and the outline. */
        obstacles?: readonly (readonly Position[])[];
      }
    | {
        /** The text of a `.mesh` file, in version 2 or 3. */
        file: string;
      }
  );

export interface MeshPathResult {
  status: Exclude<PathStatus, 'partial'>;
  /** The length; Infinity without a path. */
  cost: number;
  /** Both ends, and every turn. */
  waypoints: Point[];
  expanded: number;
}

export interface RayHit {
  at: Point;
  /** The unit vector out of the wall; `[0, 0]` when the ray starts inside one. */
  normal: Point;
}

export interface InterceptQuery {
  from: Position;
  speed: number;
  /** How near counts as a catch, measured along the way. The default is 0. */
  reach?: number;
  /** With a velocity it stops at the first wall. A route of `[x, y, time]` stops at its end. */
  target: { at: Position; velocity?: Position } | { route: readonly NumberList[] };
}

export interface InterceptResult {
  status: 'found' | 'unreachable' | 'start-blocked';
  /** Infinity without a catch. */
  time: number;
  /** Where the target is then. */
  point: Point | null;
  /** The shortest way to that point. */
  waypoints: Point[];
}

/** Walkable ground, crossed at any angle. It holds engine memory until it is disposed. */
export interface Mesh {
  /** The true shortest path. "No path" is a result, not an error. */
  findPath(from: Position, to: Position): MeshPathResult;
  /** The nearest walkable position; null only when nothing is walkable. */
  nearest(position: Position): Point | null;
  /** Where a straight walk would meet a wall; null when it is clear. */
  raycast(from: Position, to: Position): RayHit | null;
  /** The first time at which the way to the target is at most `speed × time + reach` long. */
  intercept(query: InterceptQuery): InterceptResult;
  /** Spends time and memory now to make `findPath` faster. */
  prepare(): void;
  dispose(): void;
  [Symbol.dispose](): void;
}
