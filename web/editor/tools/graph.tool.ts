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
  withNode,
} from '../graph';
import { drawEdge, turnEdge } from '../graph-commands';
import { apart } from '../scenery';
import type { Session } from '../session';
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
function nodeOrNew(graph: SceneGraph, pointer: Pointer): [SceneGraph, NodeId] {
  const known = nodeUnder(graph, pointer);
  const grown = known ? graph : withNode(graph, pointer.cell);
  return [grown, (known ?? grown.nodes[grown.nodes.length - 1]).id];
}

function join({ session, options }: ToolContext, graph: SceneGraph, first: Pointer, last: Pointer): void {
  const [started, from] = nodeOrNew(graph, first);
  const [ended, to] = nodeOrNew(started, last);
  if (from === to) putGraph(session, ended);
  else drawEdge(session, ended, { from, to, twoWay: options.oneWay ? undefined : true });
}

function click(session: Session, graph: SceneGraph, pointer: Pointer): void {
  const edge = edgeUnder(graph, pointer);
  if (nodeUnder(graph, pointer)) session.say('Drag from a node to draw an edge.');
  else if (edge >= 0) turnEdge(session, graph, edge);
  else putGraph(session, withNode(graph, pointer.cell));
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
        release: (last, dragged) =>
          dragged ? join(context, graph, first, last) : click(session, graph, first),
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
