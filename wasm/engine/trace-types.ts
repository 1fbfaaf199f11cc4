import type { GraphDefinition, NodeId } from './graph';
import type { PathOptions, PathStatus } from './path';
import type { Point, TileMap } from './scene-types';

export interface TraceOptions extends Omit<PathOptions, 'algorithm' | 'avoid' | 'seenFrom' | 'sightRange'> {
  algorithm?: Exclude<PathOptions['algorithm'], 'polyanya'>;
  /** On a map: prepare it first, so that `h` comes from landmarks. */
  prepared?: boolean;
  /** The most expansions to record. The default is 20,000, and the greatest 200,000. */
  limit?: number;
}

/** A node as the search values it at one moment. */
export interface TracedNode<Node> {
  node: Node;
  /** Null for the start. */
  parent: Node | null;
  /** The cost from the start. */
  g: number;
  /** The guess at the cost that remains, before any weight. */
  h: number;
  /** The priority in the open list. */
  f: number;
}

/** A route that an expansion offered to a neighbour: seen for the first time, better, or turned down. */
export type TracedOffer<Node> = (
  | (TracedNode<Node> & { change: 'opened' | 'improved' })
  | { node: Node; parent: Node | null; g: number; change: 'kept' }
) & {
  /** In `bidirectional`, when both sides have reached it and no meeting was cheaper: the whole path's cost. */
  meeting?: number;
  /** In `ida`, its f, when that is why it is turned down. */
  beyondBound?: number;
};

/** One expansion: a node leaves the open list, and its neighbours are tried. */
export interface TraceStep<Node> extends TracedNode<Node> {
  neighbours: TracedOffer<Node>[];
  /** The lines along which jump point search looked, and whether each ended on a jump point. */
  scans: { from: Node; to: Node; found: boolean }[];
  /** In `bidirectional`, on the steps of the search from the goal. */
  backwards?: true;
  /** In `ida`, on the first step of each round: the greatest f that the round allows. */
  bound?: number;
}

/** A search, expansion by expansion. A node is `[x, y]` on a map, and an id on a graph. */
export interface Trace<Node> {
  /** What was really used, which is never `auto`. */
  algorithm: Exclude<TraceOptions['algorithm'], 'auto' | undefined>;
  heuristic: Exclude<PathOptions['heuristic'], 'auto' | undefined>;
  steps: TraceStep<Node>[];
  /** False when the search went on past the steps that were recorded. */
  complete: boolean;
  status: PathStatus;
  cost: number;
  waypoints: Node[];
  expanded: number;
}

export interface Traces {
  /** Runs one search on a map, and records each expansion. */
  trace(map: TileMap, from: Readonly<Point>, to: Readonly<Point>, options?: TraceOptions): Trace<Point>;
  /** The same on a graph. */
  trace(graph: GraphDefinition, from: NodeId, to: NodeId, options?: TraceOptions): Trace<NodeId>;
}
