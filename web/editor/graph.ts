// The scene's `graph` key, as the editor reads and changes it.
import type { GraphEdge, NodeId } from '../../wasm/engine/graph';
import type { Edit, Point, Task } from '../../wasm/engine/scene-types';
import { presentAgents } from './agents';
import { roundCell, sameCell } from './cells';
import { apart, between, minus, plus, writtenKey } from './scenery';
import type { Session } from './session';

export interface GraphNode {
  id: NodeId;
  at: Point;
}

export interface SceneGraph {
  nodes: GraphNode[];
  edges: GraphEdge[];
  from?: NodeId;
  to?: NodeId;
}

/** In cells, as core/scenery/graph_key.cpp draws them. */
export const nodeRadius = 0.42;
const weightOffset = 0.3;

/** The core takes 7 and "7" for the same node. */
export const sameId = (a: NodeId | undefined, b: NodeId | undefined): boolean => String(a) === String(b);

export function graphOf(session: Session): SceneGraph | undefined {
  const written = writtenKey(session, 'graph') as Partial<SceneGraph> | undefined;
  return written ? { ...written, nodes: written.nodes ?? [], edges: written.edges ?? [] } : undefined;
}

export function putGraph(session: Session, graph: SceneGraph, ...earlier: Edit[]): boolean {
  const value = graph.nodes.length > 0 ? graph : undefined;
  return session.edit(...earlier, { type: 'put', key: 'graph', value });
}

export function nodeInCell(session: Session, cell: Point): GraphNode | undefined {
  return graphOf(session)?.nodes.find(({ at }) => sameCell(roundCell(at), cell));
}

/** `Task.to` is typed as a cell, since released programs read it as one. */
export const withGoalNode = (task: Task, node: NodeId): Task => Object.assign({}, task, { to: node });

export function walkersTo(session: Session, node: NodeId): { agent: string; task: Task }[] {
  return presentAgents(session).flatMap(({ id, spec: { task } }) =>
    task?.type === 'go' && !Array.isArray(task.to) && sameId(task.to, node) ? [{ agent: id, task }] : [],
  );
}

/** Gives each edge's two ends. */
export function endsIn({ nodes }: SceneGraph): (edge: GraphEdge) => [Point, Point] {
  const places = new Map(nodes.map(({ id, at }) => [String(id), at]));
  const place = (id: NodeId): Point => places.get(String(id)) ?? [0, 0];
  return ({ from, to }) => [place(from), place(to)];
}

export function weightPlace([from, to]: [Point, Point]): Point {
  const [x, y] = minus(to, from).map((side) => (side * weightOffset) / (apart(from, to) || 1));
  return plus(between(from, to), [y, -x]);
}

export function distanceToEdge([from, to]: [Point, Point], point: Point): number {
  const [[dx, dy], [x, y]] = [minus(to, from), minus(point, from)];
  const share = (x * dx + y * dy) / (dx * dx + dy * dy || 1);
  return apart(point, between(from, to, Math.min(Math.max(share, 0), 1)));
}

/** A to Z, and then A2 to Z2. The first node is the start, and the second the goal. */
export function withNode(graph: SceneGraph, at: Point): SceneGraph {
  const name = (count: number) =>
    String.fromCharCode(65 + (count % 26)) + (count < 26 ? '' : Math.floor(count / 26) + 1);
  const taken = new Set(graph.nodes.map(({ id }) => id));
  let count = 0;
  while (taken.has(name(count))) count++;
  const id = name(count);
  const to = graph.to ?? (graph.from === undefined ? undefined : id);
  return { ...graph, nodes: [...graph.nodes, { id, at }], from: graph.from ?? id, to };
}

export function withoutNode(graph: SceneGraph, id: NodeId): SceneGraph {
  const unlessIt = (end: NodeId | undefined) => (sameId(end, id) ? undefined : end);
  return {
    ...graph,
    nodes: graph.nodes.filter((node) => !sameId(node.id, id)),
    edges: graph.edges.filter(({ from, to }) => !sameId(from, id) && !sameId(to, id)),
    from: unlessIt(graph.from),
    to: unlessIt(graph.to),
  };
}

/** Replaces the edge at that index, or without one removes it. */
export function withEdge(graph: SceneGraph, index: number, edge?: GraphEdge): SceneGraph {
  return { ...graph, edges: graph.edges.toSpliced(index, 1, ...(edge ? [edge] : [])) };
}

/** Both ways, then one way, then the other, and so round. The order of the ids marks the turn. */
export function turned({ from, to, cost, twoWay }: GraphEdge): GraphEdge {
  const [first, second] = String(from) < String(to) ? [from, to] : [to, from];
  if (twoWay) return { from: first, to: second, cost };
  return from === first ? { from: second, to: first, cost } : { from: first, to: second, cost, twoWay: true };
}
