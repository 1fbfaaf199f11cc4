// Changes to a graph that can do away with a direction or a goal, and so must say when they do.
import type { GraphEdge } from '../../wasm/engine/graph';
import type { Edit } from '../../wasm/engine/scene-types';
import { roundCell } from './cells';
import {
  type GraphNode,
  putGraph,
  type SceneGraph,
  sameId,
  turned,
  walkersTo,
  withEdge,
  withoutNode,
} from './graph';
import type { Session } from './session';

const isAlong = (edge: GraphEdge, other: GraphEdge) =>
  sameId(edge.from, other.from) && sameId(edge.to, other.to);
const isAgainst = (edge: GraphEdge, other: GraphEdge) =>
  sameId(edge.from, other.to) && sameId(edge.to, other.from);

/** Two one-way edges that lead opposite ways do not overlap. */
function overlaps(edge: GraphEdge, other: GraphEdge): boolean {
  return isAlong(edge, other) || (isAgainst(edge, other) && Boolean(edge.twoWay || other.twoWay));
}

/** Adds an edge. It takes the place and the weight of any that it overlaps. */
export function drawEdge(session: Session, graph: SceneGraph, drawn: GraphEdge): void {
  const replaced = graph.edges.filter((other) => overlaps(drawn, other));
  const { cost } = replaced.find((other) => isAlong(drawn, other)) ?? replaced.at(0) ?? drawn;
  const others = graph.edges.filter((other) => !replaced.includes(other));
  const index = replaced.length > 0 ? graph.edges.indexOf(replaced[0]) : others.length;
  if (!putGraph(session, { ...graph, edges: others.toSpliced(index, 0, { ...drawn, cost }) })) return;
  const { from, to, twoWay } = drawn;
  if (replaced.length > 1) session.say(`The edges between ${from} and ${to} are now one, with one weight.`);
  else if (!twoWay && replaced.at(0)?.twoWay) session.say(`This edge now leads only from ${from} to ${to}.`);
}

/** Gives an edge its next direction. One that has an opposite is joined with it instead. */
export function turnEdge(session: Session, graph: SceneGraph, index: number): void {
  const edge = graph.edges[index];
  const hasOpposite = graph.edges.some((other) => other !== edge && isAgainst(edge, other));
  if (hasOpposite) drawEdge(session, graph, { ...edge, twoWay: true });
  else putGraph(session, withEdge(graph, index, turned(edge)));
}

/** Whoever was going to it goes to its cell instead. */
export function removeNode(session: Session, graph: SceneGraph, { id, at }: GraphNode): void {
  const walkers = walkersTo(session, id);
  const changes = walkers.map(
    ({ agent, task }): Edit => ({ type: 'change', agent, fields: { task: { ...task, to: roundCell(at) } } }),
  );
  if (!putGraph(session, withoutNode(graph, id), ...changes) || walkers.length === 0) return;
  const names = new Intl.ListFormat('en').format(walkers.map(({ agent }) => agent));
  session.say(`${id} was the goal of ${names}, who will now cross the map to where it stood.`);
}
