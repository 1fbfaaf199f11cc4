import { Goal, Waypoints } from 'lucide';
import type { NodeId } from '../../../wasm/engine/graph';
import { setting } from '../../player/params';
import { shapeOf } from '../../render/shape';
import {
  distanceToEdge,
  endsIn,
  type GraphNode,
  graphOf,
  nodeRadius,
  putGraph,
  type SceneGraph,
  sameId,
  turned,
  withEdge,
  withNode,
} from '../graph';
import { apart } from '../scenery';
import type { Pointer, Tool, ToolContext, ToolMode } from '../tool';

function nodeUnder({ nodes }: SceneGraph, { at, cell, reach }: Pointer): GraphNode | undefined {
  const near = nodes.filter(
    (node) => apart(node.at, at) <= Math.max(reach, nodeRadius) || apart(node.at, cell) === 0,
  );
  return near.sort((a, b) => apart(a.at, at) - apart(b.at, at))[0];
}

function edgeUnder(graph: SceneGraph, { at, reach }: Pointer): number {
  const gaps = graph.edges.map(endsIn(graph)).map((ends) => distanceToEdge(ends, at));
  const least = Math.min(...gaps);
  return least <= Math.max(reach / 2, 0.2) ? gaps.indexOf(least) : -1;
}

/** The node under the pointer, which is added when there is none. */
function reach(graph: SceneGraph, pointer: Pointer): [SceneGraph, NodeId] {
  const known = nodeUnder(graph, pointer);
  const grown = known ? graph : withNode(graph, pointer.cell);
  return [grown, (known ?? grown.nodes[grown.nodes.length - 1]).id];
}

/** An edge that already joins the two is redrawn, and keeps its weight. */
function joined(graph: SceneGraph, first: Pointer, last: Pointer, oneWay: boolean): SceneGraph {
  const [started, from] = reach(graph, first);
  const [ended, to] = reach(started, last);
  if (from === to) return ended;
  const touches = (edge: { from: NodeId; to: NodeId }, id: NodeId) =>
    sameId(edge.from, id) || sameId(edge.to, id);
  const index = ended.edges.findIndex((edge) => touches(edge, from) && touches(edge, to));
  const edge = { from, to, cost: ended.edges[index]?.cost, twoWay: oneWay ? undefined : true };
  return withEdge(ended, index < 0 ? ended.edges.length : index, edge);
}

function drawingMode(context: ToolContext): ToolMode {
  const { session, preview } = context;
  const present = (): SceneGraph => graphOf(session) ?? { nodes: [], edges: [] };
  return {
    hover(pointer) {
      const node = nodeUnder(present(), pointer);
      const onEdge = !node && edgeUnder(present(), pointer) >= 0;
      preview(
        onEdge || !pointer.onMap
          ? []
          : [shapeOf('discs', 'goal', [...(node?.at ?? pointer.cell), nodeRadius])],
      );
      return onEdge ? 'pointer' : 'crosshair';
    },
    press(first) {
      if (!first.onMap) return undefined;
      const graph = present();
      const placeOf = (pointer: Pointer) => nodeUnder(graph, pointer)?.at ?? pointer.cell;
      return {
        drag: (pointer) => preview([shapeOf('arrows', 'goal', [...placeOf(first), ...placeOf(pointer)])]),
        release(last, dragged) {
          if (dragged) return putGraph(session, joined(graph, first, last, context.options.oneWay === true));
          if (nodeUnder(graph, first)) return session.say('Drag from a node to draw an edge.');
          const edge = edgeUnder(graph, first);
          putGraph(
            session,
            edge < 0 ? withNode(graph, first.cell) : withEdge(graph, edge, turned(graph.edges[edge])),
          );
        },
      };
    },
  };
}

function endsMode({ session, preview }: ToolContext): ToolMode {
  return {
    hover: () => 'crosshair',
    press(first) {
      const graph = graphOf(session);
      const node = graph && nodeUnder(graph, first);
      if (!graph || !node) return void session.say('Start on a node of the graph.');
      return {
        drag: (pointer) => preview([shapeOf('arrows', 'goal', [...node.at, ...pointer.at])]),
        release(last, dragged) {
          const ends = dragged
            ? { from: node.id, to: nodeUnder(graph, last)?.id ?? graph.to }
            : { to: node.id };
          putGraph(session, { ...graph, ...ends });
        },
      };
    },
  };
}

export default [
  {
    name: 'graph',
    title: 'Nodes and edges',
    hint: 'Click for a node, and drag for an edge. Click an edge to change its direction.',
    icon: Waypoints,
    shortcut: 'g',
    group: 'graph',
    order: 0,
    options: [
      setting('oneWay', 'flag', 'New edges lead only the way that they are drawn.', { default: false }),
    ],
    start: drawingMode,
  },
  {
    name: 'graph-ends',
    title: 'Start and goal',
    hint: 'Drag from the start node to the goal node, or click a node to make it the goal.',
    icon: Goal,
    group: 'graph',
    order: 1,
    start: endsMode,
  },
] satisfies Tool[];
