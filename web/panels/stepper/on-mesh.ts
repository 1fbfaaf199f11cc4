// Polyanya and the funnel, in code, words and shapes.
import type { Form, Role, Shape } from '../../../wasm/engine/live-types';
import type { Point } from '../../../wasm/engine/scene-types';
import type { FunnelStep, MeshPart, MeshSearch, Recording } from '../../../wasm/engine/tracer';
import { shapeOf } from '../../render/shape';
import type { Line } from './pseudo-code';
import type { Replay } from './replay';

/** Each is a shape of its own, and the page draws them in every frame. */
const mostPartsDrawn = 600;

const rounded = (value: number) => Number(value.toFixed(1));
const spelled = (point: Point) => `(${point.map(rounded).join(',\u00a0')})`;

export function nameOfPart({ algorithm, from, to }: Recording, { node, at, outline }: MeshPart): string {
  if (algorithm === 'funnel') return `polygon at ${spelled(at)}`;
  if (outline.length > 0) return `cone from ${spelled(at)}`;
  return node === from || node === to ? spelled(at) : `corner ${spelled(at)}`;
}

export function aboutMesh({ algorithm }: Recording): string {
  if (algorithm === 'polyanya') {
    return 'A cone is a stretch of an edge that its root sees whole. g is the way to the root, and h the shortest from there through that stretch to the goal. A cone that does not split is pushed straight on.';
  }
  if (algorithm !== 'funnel') return '';
  return 'A* measures between the middles of edges, so the corridor that it picks may not hold the shortest path. The funnel finds the shortest within it.';
}

export function meshCode({ algorithm }: Recording): Line[] {
  const line = (text: string, depth: number, beat?: Line['beat']): Line => ({ text, depth, beat });
  const opening = [
    line('open = {start}; g[start] = 0', 0, 'start'),
    line('while open is not empty:', 0),
    line('current = take lowest f in open', 1, 'take'),
  ];
  if (algorithm === 'funnel') {
    return [
      ...opening,
      line('if it holds the goal: stop', 1, 'test'),
      line('for each polygon n next door:', 1, 'offer'),
      line('if cheaper: add n, f = g + h', 2, 'accept'),
      line('for each edge of the corridor:', 0),
      line('narrow the funnel to it', 1, 'narrow'),
      line('if its sides cross: turn there', 1, 'close'),
    ];
  }
  return [
    ...opening,
    line('if current is goal: return path', 1, 'test'),
    line('look across the next polygon', 1),
    line('for each cone or corner n seen:', 1, 'offer'),
    line('if new or cheaper: add n, f = g + h', 2, 'accept'),
    line('return no path', 0, 'empty'),
  ];
}

/** What one of Polyanya's expansions found. */
export function aboutSightings({ recording, expansion }: Replay, mesh: MeshSearch): string {
  const added = expansion?.neighbours.filter(({ change }) => change !== 'kept') ?? [];
  const cones = added.filter(({ node }) => mesh.parts.get(node)?.outline.length).length;
  const goals = added.filter(({ node }) => node === recording.to).length;
  const corners = added.length - cones - goals;
  const sightings = [
    goals > 0 && 'the goal',
    corners > 0 && (corners === 1 ? 'a corner to turn at' : `${corners} corners to turn at`),
    cones > 0 && `${cones} edges to look through`,
  ].filter((phrase) => phrase !== false);
  if (sightings.length === 0) return 'It sees nothing new.';
  return `It sees ${new Intl.ListFormat('en-GB').format(sightings)}.`;
}

export function aboutFunnel({ apex, hasClosed, portal }: FunnelStep): string {
  if (hasClosed)
    return `The funnel's sides cross, so the path turns at ${spelled(apex)}, and it opens again from there.`;
  if (`${portal[0]}` === `${portal[1]}`) return `The goal is in sight from ${spelled(apex)}.`;
  return `From ${spelled(apex)}, the funnel keeps what can be seen through every edge so far.`;
}

type Draw = (form: Form, role: Role, legend: string, points: Point[]) => void;

const cornerLegends: Partial<Record<Role, string>> = { frontier: 'Corner to try', visited: 'Root' };

function drawSearch(draw: Draw, { nodes, expansion }: Replay, mesh: MeshSearch): void {
  const drawPart = (node: number, role: Role, legend: string) => {
    const { at, outline } = mesh.parts.get(node) as MeshPart;
    if (outline.length > 0) draw('polygon', role, legend, outline);
    else draw('markers', role, cornerLegends[role] ?? legend, [at]);
  };
  const latest = [...nodes.values()].sort((a, b) => a.order - b.order).slice(-mostPartsDrawn);
  for (const { node, open } of latest) {
    if (node !== expansion?.node)
      drawPart(node, open ? 'frontier' : 'visited', open ? 'Open list' : 'Expanded');
  }
  if (!expansion) return;
  drawPart(expansion.node, 'path', 'Current');
  const way: Point[] = [];
  for (let state = nodes.get(expansion.node); state; state = nodes.get(state.parent ?? -1)) {
    way.push((mesh.parts.get(state.node) as MeshPart).at);
  }
  draw('line', 'predicted', 'Way so far', way);
}

function drawFunnel(draw: Draw, { recording }: Replay, mesh: MeshSearch, step: FunnelStep): void {
  const done = mesh.funnel.slice(0, mesh.funnel.indexOf(step) + 1);
  const start = (mesh.parts.get(recording.from) as MeshPart).at;
  draw(
    'segments',
    'predicted',
    "Corridor's edges",
    [...new Map(mesh.funnel.map(({ portal }) => [`${portal}`, portal])).values()].flat(),
  );
  draw('polygon', 'frontier', 'Funnel', [step.apex, ...step.mouth]);
  draw('line', 'good', 'Current edge', step.portal);
  draw('line', 'path', 'Path', [start, ...done.filter(({ hasClosed }) => hasClosed).map(({ apex }) => apex)]);
  draw('markers', 'aim', 'Apex', [step.apex]);
}

export function meshPicture(replay: Replay, mesh: MeshSearch, agent: number): Shape[] {
  const shapes: Shape[] = [];
  const draw: Draw = (form, role, legend, points) => {
    if (points.length > 0) shapes.push(shapeOf(form, role, points.flat(), { legend, agent }));
  };
  const isFinished = replay.atEnd && replay.recording.complete;
  if (replay.funnelStep) drawFunnel(draw, replay, mesh, replay.funnelStep);
  else drawSearch(draw, replay, mesh);
  if (isFinished) draw('line', 'path', 'Path', mesh.path);
  return shapes;
}
