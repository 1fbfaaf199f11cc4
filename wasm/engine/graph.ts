import { type Core, checked, type Handle, parsed, toJson } from './core';
import { HeadoffError } from './error';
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
  findPath(from: NodeId, to: NodeId, options?: GraphPathOptions): GraphPathResult;
  /** The cost from one node to each; Infinity where there is no path. */
  distancesFrom(from: NodeId): Map<NodeId, number>;
  /** Why a search with these options may miss the cheapest path on this graph; null when it cannot. */
  whyInexact(options?: GraphPathOptions): string | null;
  dispose(): void;
  [Symbol.dispose](): void;
}

interface GraphHandle extends Handle {
  build(definition: string): void;
  findPath(from: string, to: string, options: string): string;
  distancesFrom(from: string): Float64Array;
  whyInexact(options: string): string;
}

interface RawPath {
  status: number;
  cost: number | null;
  nodes: number[];
  expanded: number;
}

class CoreGraph implements Graph {
  readonly #core: Core;
  readonly #ids: NodeId[];
  #handle: GraphHandle | undefined;

  constructor(core: Core, handle: GraphHandle, ids: NodeId[]) {
    this.#core = core;
    this.#handle = handle;
    this.#ids = ids;
  }

  findPath(from: NodeId, to: NodeId, options?: GraphPathOptions): GraphPathResult {
    const json = this.#live().findPath(
      toJson(from, 'from'),
      toJson(to, 'to'),
      toJson(options ?? {}, 'options'),
    );
    const { status, cost, nodes, expanded } = parsed<RawPath>(this.#core, json);
    return {
      status: statuses[status] as GraphPathResult['status'],
      cost: cost ?? Infinity,
      path: nodes.map((node) => this.#ids[node]),
      expanded,
    };
  }

  distancesFrom(from: NodeId): Map<NodeId, number> {
    const distances = checked(this.#core, this.#live().distancesFrom(toJson(from, 'from')));
    return new Map(this.#ids.map((id, node) => [id, distances[node]]));
  }

  whyInexact(options?: GraphPathOptions): string | null {
    return checked(this.#core, this.#live().whyInexact(toJson(options ?? {}, 'options'))) || null;
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #live(): GraphHandle {
    if (this.#handle) return this.#handle;
    throw new HeadoffError('disposed', 'graph', 'This graph was disposed. Make another with engine.graph().');
  }
}

/** @internal */
export function createGraph(core: Core, definition: GraphDefinition): Graph {
  const handle = new (core as Core & { GraphHandle: new () => GraphHandle }).GraphHandle();
  try {
    checked(core, handle.build(toJson(definition, 'graph')));
    const ids = definition.nodes.map((node) => (typeof node === 'object' ? node.id : node));
    return new CoreGraph(core, handle, ids);
  } catch (error) {
    handle.delete();
    throw error;
  }
}
