// Where the boxes and lines of a mind's diagram go.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import { type Caption, captionOf } from './captions';
import { childrenOf, type Declarations, type Mind, nodesOf, type Path, type Placed, pathText } from './model';

export interface Box extends Caption {
  id: string;
  path: Path;
  role: 'action' | 'condition' | 'branch' | 'any';
  /** What comes before its caption for a screen reader, which cannot follow the lines. */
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

/** A machine is short of width, so its boxes take two lines. A tree is short of height, so they take one. */
function sizeOf(
  path: Path,
  role: Box['role'],
  { title, detail }: Caption,
): { width: number; height: number } {
  const [first, second] = [title.length * (role === 'action' ? 7.4 : 6.5), detail.length * 6];
  const padded = (text: number) => Math.min(text + 20, 240);
  if (path[0] === 'root') return { width: padded(first + second + 2), height: 24 };
  if (role === 'action') return { width: padded(Math.max(first, second)), height: 40 };
  const breaks = [...title.matchAll(/ /g)].map(({ index }) => Math.max(index, title.length - index - 1));
  const longestLine = Math.min(...breaks);
  if (title.length < 10 || breaks.length === 0) return { width: padded(first), height: 24 };
  return { width: padded(longestLine * 6.5 - 4), height: 36 };
}

function boxOf(path: Path, role: Box['role'], caption: Caption, spoken: string): Box {
  return { id: pathText(path), path, role, ...caption, spoken, x: 0, y: 0, ...sizeOf(path, role, caption) };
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
      `Level ${level}, ${answerAt(path) ? `on ${answerAt(path)}, ` : ''}${role}`,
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

/** A transition is a box of its own between two states, so that it can be picked like any node. */
function machineParts(mind: Mind, declarations: Declarations): [Box[], Link[]] {
  const states = (mind.states ?? []).map((node, index): Placed => ({ node, path: ['states', index] }));
  const order = states.map(({ node }): unknown => node.name);
  const boxes: Box[] = [];
  const links: Link[] = [];
  const addTransitions = ({ node: owner, path: ownerPath }: Placed) => {
    const [from, all] = [pathText(ownerPath), owner.transitions ?? []];
    for (const [index, node] of all.entries()) {
      const path = [...ownerPath, 'transitions', index];
      const { title } = captionOf(node, declarations);
      const spoken = `Transition from ${owner.name ?? 'any state'} to ${node.to} if`;
      boxes.push(
        boxOf(
          path,
          'condition',
          { title: all.length > 1 ? `${index + 1}. ${title}` : title, detail: '' },
          spoken,
        ),
      );
      const [id, to] = [pathText(path), `states[${order.indexOf(node.to)}]`];
      const backwards = order.indexOf(node.to) <= order.indexOf(owner.name);
      if (from !== to) links.push({ from, to: id, litBy: id, arrow: false, backwards });
      links.push({ from: id, to, litBy: id, arrow: true, backwards });
    }
  };
  for (const state of states) {
    const caption = captionOf(state.node, declarations);
    const detail =
      state === states[0] ? ['start', caption.detail].filter(Boolean).join(': ') : caption.detail;
    boxes.push(boxOf(state.path, 'action', { ...caption, detail }, 'State'));
    addTransitions(state);
  }
  if (mind.transitions?.length) {
    boxes.push(boxOf([], 'any', { title: 'any state', detail: '' }, 'From'));
    addTransitions({ node: mind, path: [] });
  }
  return [boxes, links];
}

/** A state machine runs from left to right. Trees hang from their root. */
export function layOut(mind: Mind, declarations: Declarations): Diagram {
  const isMachine = mind.type === 'state-machine';
  const [boxes, links] = (isMachine ? machineParts : treeParts)(mind, declarations);
  const rankdir = isMachine ? 'LR' : 'TB';
  const ranksep = mind.type === 'decision-tree' ? 24 : 14;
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
