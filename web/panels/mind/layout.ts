// Where the boxes and lines of a mind's diagram go.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import { type Caption, captionOf } from './captions';
import { childrenOf, type Declarations, type Mind, nodesOf, type Path, type Placed, pathText } from './model';

export interface Box extends Caption {
  id: string;
  path: Path;
  role: 'action' | 'condition' | 'branch' | 'any';
  /** Its name for a screen reader, which cannot follow the lines. */
  spoken: string;
  /** Of its centre. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Line {
  /** The box whose status lights it. */
  litBy: string;
  points: Point[];
  arrow: boolean;
  word?: string;
}

export interface Diagram {
  width: number;
  height: number;
  boxes: Box[];
  lines: Line[];
}

interface Link extends Omit<Line, 'points'> {
  from: string;
  to: string;
  /** It is laid out the other way round, so that the layout has no cycles. */
  backwards?: boolean;
}

function boxOf(path: Path, role: Box['role'], { title, detail }: Caption, spoken: string): Box {
  const text = Math.max(title.length * (role === 'action' ? 7.8 : 6.9), detail.length * 6.2);
  const width = Math.min(text + (role === 'condition' ? 22 : 24), 220);
  const height = detail ? 38 : role === 'action' ? 30 : 25;
  return { id: pathText(path), path, role, title, detail, spoken, x: 0, y: 0, width, height };
}

function treeParts(mind: Mind, declarations: Declarations): [Box[], Link[]] {
  const nodes = nodesOf(mind);
  const answerAt = (path: Path) => ['yes', 'no'].find((word) => word === path.at(-1));
  const boxes = nodes.map(({ node, path }) => {
    const [role, caption] = [
      node.do ? 'action' : node.if ? 'condition' : 'branch',
      captionOf(node, declarations),
    ] as const;
    const level = path.filter((step) => typeof step === 'string').length;
    return boxOf(
      path,
      role,
      caption,
      `Level ${level}, ${answerAt(path) ? `on ${answerAt(path)}, ` : ''}${role} ${caption.title}`,
    );
  });
  const links = nodes.flatMap((parent) =>
    childrenOf(parent).map(({ path }): Link => {
      const id = pathText(path);
      return { from: pathText(parent.path), to: id, litBy: id, arrow: false, word: answerAt(path) };
    }),
  );
  return [boxes, links];
}

/** State names in the order in which transitions reach them from the start. */
function reachingOrder(mind: Mind): unknown[] {
  const states = mind.states ?? [];
  const order = new Set<unknown>([states[0]?.name]);
  for (const name of order) {
    for (const { to } of states.find((state) => state.name === name)?.transitions ?? []) order.add(to);
  }
  return [...new Set([...order, ...states.map(({ name }) => name)])];
}

/** A transition is a box of its own between two states, so that it can be picked like any node. */
function machineParts(mind: Mind, declarations: Declarations): [Box[], Link[]] {
  const states = (mind.states ?? []).map((node, index): Placed => ({ node, path: ['states', index] }));
  const order = reachingOrder(mind);
  const boxes: Box[] = [];
  const links: Link[] = [];
  const addTransitions = ({ node: owner, path: ownerPath }: Placed) => {
    const [from, all] = [pathText(ownerPath), owner.transitions ?? []];
    for (const [index, node] of all.entries()) {
      const path = [...ownerPath, 'transitions', index];
      const { title } = captionOf(node, declarations);
      const spoken = `Transition from ${owner.name ?? 'any state'} to ${node.to} if ${title}`;
      boxes.push(
        boxOf(
          path,
          'condition',
          { title: all.length > 1 ? `${index + 1}. ${title}` : title, detail: '' },
          spoken,
        ),
      );
      const [id, to] = [
        pathText(path),
        `states[${states.findIndex((state) => state.node.name === node.to)}]`,
      ];
      const backwards = order.indexOf(node.to) <= order.indexOf(owner.name);
      if (from !== to) links.push({ from, to: id, litBy: id, arrow: false, backwards });
      links.push({ from: id, to, litBy: id, arrow: true, backwards });
    }
  };
  for (const state of states) {
    const caption = captionOf(state.node, declarations);
    const detail =
      state === states[0] ? ['start', caption.detail].filter(Boolean).join(': ') : caption.detail;
    boxes.push(boxOf(state.path, 'action', { ...caption, detail }, `State ${caption.title}`));
    addTransitions(state);
  }
  if (mind.transitions?.length) {
    boxes.push(boxOf([], 'any', { title: 'any state', detail: '' }, 'Any state'));
    addTransitions({ node: mind, path: [] });
  }
  return [boxes, links];
}

/** A state machine runs across a wide space and down a narrow one. Trees hang from their root. */
export function layOut(mind: Mind, declarations: Declarations, narrow: boolean): Diagram {
  const isMachine = mind.type === 'state-machine';
  const [boxes, links] = (isMachine ? machineParts : treeParts)(mind, declarations);
  const rankdir = isMachine && !narrow ? 'LR' : 'TB';
  const ranksep = mind.type === 'decision-tree' ? 26 : 16;
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir, ranksep, nodesep: isMachine ? 14 : 12, edgesep: 12, marginx: 6, marginy: 6 });
  // The prefix keeps the mind's own, empty path usable as a name.
  const ends = ({ from, to, backwards }: Link): [string, string] =>
    backwards ? [`@${to}`, `@${from}`] : [`@${from}`, `@${to}`];
  for (const { id, width, height } of boxes) graph.setNode(`@${id}`, { width, height });
  for (const link of links) graph.setEdge(...ends(link), {});
  // The order of a branch's children is their priority, so it must not be changed to save crossings.
  layout(graph, { disableOptimalOrderHeuristic: !isMachine });

  const placed = boxes.map((box) => ({
    ...box,
    x: graph.node(`@${box.id}`).x ?? 0,
    y: graph.node(`@${box.id}`).y ?? 0,
  }));
  const lines = links.map((link): Line => {
    const points = graph.edge(...ends(link)).points ?? [];
    return { ...link, points: link.backwards ? points.toReversed() : points };
  });
  return { width: graph.graph().width ?? 0, height: graph.graph().height ?? 0, boxes: placed, lines };
}
