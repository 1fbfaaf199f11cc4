import { readRecord } from './arguments';
import { ownHeuristicInWords, takeHeuristic, withCallback } from './callbacks';
import { type Core, checked, type Handle, toJson } from './core';
import { construct, Owned } from './owned';
import { type PathOptions, statuses } from './path';
import type { Point } from './scene-types';

/** Some text, or a whole number. */
export type NodeId = string | number;

export interface GraphEdge {
  from: NodeId;
  to: NodeId;
  /** The default is the edge's length, or 1 when an end has no position. */
  cost?: number;
  /** Without this, the edge leads only from `from` to `to`. */
  twoWay?: boolean;
}

export interface GraphDefinition {
  /** Heuristics need every node to have a position. */
  nodes: readonly (NodeId | { id: NodeId; at?: Readonly<Point> })[];
  edges: readonly GraphEdge[];
}

export interface GraphPathOptions extends Pick<PathOptions, 'heuristic' | 'weight' | 'partial'> {
  algorithm?: 'auto' | 'bfs' | 'dijkstra' | 'greedy' | 'astar';
}

export interface GraphSearchOptions extends Omit<GraphPathOptions, 'heuristic'> {
  /** A function guesses the cost from a node to the goal. The path is the cheapest if it never overestimates. */
  heuristic?: GraphPathOptions['heuristic'] | ((node: NodeId, goal: NodeId) => number);
  /** Nodes that this search never enters. The start is left all the same. */
  avoid?: readonly NodeId[];
}

export interface GraphPathResult {
  status: 'found' | 'partial' | 'unreachable';
  /** Infinity without a path. */
  cost: number;
  /** The ids of the nodes, with both ends. */
  path: NodeId[];
  expanded: number;
}

/** A weighted, directed graph that answers searches. It holds engine memory until it is disposed. */
export interface Graph {
  findPath(from: NodeId, to: NodeId, options?: GraphSearchOptions): GraphPathResult;
  /** The cost from one node to each; Infinity where there is no path. */
  distancesFrom(from: NodeId, options?: Pick<GraphSearchOptions, 'avoid'>): Map<NodeId, number>;
  /** Why a search with these options may miss the cheapest path on this graph; null when it cannot. */
  whyInexact(options?: GraphSearchOptions): string | null;
  dispose(): void;
  [Symbol.dispose](): void;
}

interface GraphHandle extends Handle {
  build(definition: string): void;
  findPath(from: string, to: string, options: string, avoid: string, callsHeuristic: boolean): string;
  distancesFrom(from: string, avoid: string): Float64Array;
  whyInexact(options: string): string;
}

interface RawPath {
  status: number;
  cost: number | null;
  nodes: number[];
  expanded: number;
}

class CoreGraph implements Graph {
  readonly #owned: Owned<GraphHandle>;
  readonly #ids: NodeId[];

  constructor(owned: Owned<GraphHandle>, ids: NodeId[]) {
    this.#owned = owned;
    this.#ids = ids;
  }

  findPath(from: NodeId, to: NodeId, options?: GraphSearchOptions): GraphPathResult {
    const [plain, heuristic] = takeHeuristic<NodeId, GraphSearchOptions>(options);
    const ends = [toJson(from, 'from'), toJson(to, 'to')] as const;
    const [rest, avoid] = takeAvoided(plain);
    const guess = (node: number, goal: number) => heuristic?.(this.#ids[node], this.#ids[goal]) ?? 0;
    const json = this.#owned.whileCallingBack((handle) =>
      withCallback(this.#owned.core, guess, () => handle.findPath(...ends, rest, avoid, Boolean(heuristic))),
    );
    const { status, cost, nodes, expanded }: RawPath = JSON.parse(json);
    return {
      status: statuses[status] as GraphPathResult['status'],
      cost: cost ?? Infinity,
      path: nodes.map((node) => this.#ids[node]),
      expanded,
    };
  }

  distancesFrom(from: NodeId, options?: Pick<GraphSearchOptions, 'avoid'>): Map<NodeId, number> {
    const [, avoid] = takeAvoided(readRecord(options ?? {}, 'options', ['avoid']));
    const distances = checked(this.#owned.core, this.#owned.idle.distancesFrom(toJson(from, 'from'), avoid));
    return new Map(this.#ids.map((id, node) => [id, distances[node]]));
  }

  whyInexact(options?: GraphSearchOptions): string | null {
    const [plain, heuristic] = takeHeuristic(options);
    const why = checked(this.#owned.core, this.#owned.live.whyInexact(takeAvoided(plain)[0]));
    return heuristic && options?.algorithm !== 'greedy' ? ownHeuristicInWords : why || null;
  }

  dispose(): void {
    this.#owned.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** As JSON, the options that every search has, and the nodes to avoid. */
function takeAvoided(options: GraphSearchOptions | undefined): [string, string] {
  if (options?.avoid === undefined) return [toJson(options ?? {}, 'options'), '[]'];
  const { avoid, ...rest } = options;
  return [toJson(rest, 'options'), toJson(avoid, 'options.avoid')];
}

/** @internal */
export function createGraph(core: Core, definition: GraphDefinition): Graph {
  const handle = construct<GraphHandle>(core, 'GraphHandle', (raw) => raw.build(toJson(definition, 'graph')));
  const ids = Array.from(definition.nodes, (node) => (typeof node === 'object' ? node.id : node));
  return new CoreGraph(new Owned(core, 'graph', handle), ids);
}
