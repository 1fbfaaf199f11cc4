// A graph's nodes are dragged about, and its edges dragged up and down to change their weights.
import type { GraphEdge } from '../../../wasm/engine/graph';
import type { Point, Task } from '../../../wasm/engine/scene-types';
import { changeTask } from '../agents';
import {
  distanceToEdge,
  endsIn,
  graphOf,
  nodeRadius,
  putGraph,
  type SceneGraph,
  walkersTo,
  weightPlace,
  withEdge,
  withGoalNode,
} from '../graph';
import { removeNode } from '../graph-commands';
import { apart, whenChanged } from '../scenery';
import type { Session } from '../session';
import type { Gesture, Handle, HandleSource } from '../tool';

const weightForACell = 3;

function dragGoal(
  session: Session,
  { nodes }: SceneGraph,
  start: number,
  agent: string,
  task: Task,
): Gesture {
  session.select(agent);
  const choose = whenChanged(start, (index) =>
    changeTask(session, agent, withGoalNode(task, nodes[index].id)),
  );
  return {
    drag(pointer) {
      const gaps = nodes.map(({ at }) => apart(at, pointer.at));
      choose(gaps.indexOf(Math.min(...gaps)));
    },
  };
}

/** A walker's goal lies on top of its node, and is dragged in its place. */
function nodeHandle(session: Session, graph: SceneGraph, index: number): Handle {
  const node = graph.nodes[index];
  const isFree = (at: Point) =>
    graph.nodes.every((other) => other === node || apart(other.at, at) > nodeRadius);
  return {
    at: node.at,
    radius: nodeRadius,
    press() {
      const walker = walkersTo(session, node.id).at(0);
      if (walker) return dragGoal(session, graph, index, walker.agent, walker.task);
      const move = whenChanged(node.at, (at) =>
        putGraph(session, { ...graph, nodes: graph.nodes.with(index, { ...node, at }) }),
      );
      return { drag: ({ cell }) => isFree(cell) && move(cell) };
    },
    remove: () => removeNode(session, graph, node),
  };
}

function edgeHandle(session: Session, graph: SceneGraph, index: number, ends: [Point, Point]): Handle {
  const edge = graph.edges[index];
  const put = (changed?: GraphEdge) => putGraph(session, withEdge(graph, index, changed));
  const at = weightPlace(ends);
  return {
    at,
    cursor: 'ns-resize',
    contains: (point) => apart(point, at) <= 0.45 || distanceToEdge(ends, point) <= 0.2,
    press(first) {
      const before = edge.cost ?? apart(...ends);
      const weigh = whenChanged(before, (cost) => put({ ...edge, cost }));
      return {
        drag: (pointer) =>
          weigh(Math.max(Math.round(before + (first.at[1] - pointer.at[1]) * weightForACell), 1)),
      };
    },
    remove: () => put(),
  };
}

export default ((session) => {
  const graph = graphOf(session);
  if (!graph) return [];
  return [
    ...graph.edges.map(endsIn(graph)).map((ends, index) => edgeHandle(session, graph, index, ends)),
    ...graph.nodes.map((_, index) => nodeHandle(session, graph, index)),
  ];
}) satisfies HandleSource;
