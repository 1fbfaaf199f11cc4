// One moment of a search, as shapes for the map.
import type { Form, Role, Shape } from '../../../wasm/engine/live-types';
import type { Point } from '../../../wasm/engine/scene-types';
import type { TraceStep } from '../../../wasm/engine/trace-types';
import { placeOf, type Recording } from '../../../wasm/engine/tracer';
import { nodeRadius } from '../../editor/graph';
import { apart, between } from '../../editor/scenery';
import { shapeOf } from '../../render/shape';
import { nameOf, short } from './narration';
import { meshPicture } from './on-mesh';
import { keyOf, type NodeState, type Replay } from './replay';

export type Quantity = 'g' | 'h' | 'f';

const mostOldScans = 5000;
const mostHoverLabels = 3;

/** The line between two places, less a margin at each end. */
function trimmed([x, y]: Point, [toX, toY]: Point, margin: number): number[] {
  const part = margin / Math.hypot(toX - x, toY - y);
  const [dx, dy] = [(toX - x) * part, (toY - y) * part];
  return [x + dx, y + dy, toX - dx, toY - dy];
}

class Sketch {
  readonly shapes: Shape[] = [];
  readonly recording: Recording;
  private readonly agent: number;

  constructor(recording: Recording, agent: number) {
    this.recording = recording;
    this.agent = agent;
  }

  at = (node: number): Point => placeOf(this.recording, node);

  add(form: Form, role: Role, legend: string, numbers: number[]): void {
    if (numbers.length > 0) this.shapes.push(shapeOf(form, role, numbers, { legend, agent: this.agent }));
  }

  /** Cells on a map, and discs on a graph. */
  mark(style: 'fill' | 'edge', role: Role, legend: string, nodes: number[]): void {
    if (!this.recording.nodes)
      this.add(style === 'fill' ? 'cells' : 'outline', role, legend, nodes.flatMap(this.at));
    else
      this.add(
        style === 'fill' ? 'discs' : 'rings',
        role,
        legend,
        nodes.flatMap((node) => [...this.at(node), nodeRadius]),
      );
  }

  /** It leaves the middle of each node clear for its number. */
  link(from: number, to: number): number[] {
    const [start, end] = [this.at(from), this.at(to)];
    const isDiagonal = start[0] !== end[0] && start[1] !== end[1];
    return trimmed(start, end, this.recording.nodes ? nodeRadius + 0.06 : isDiagonal ? 0.48 : 0.33);
  }

  /** Whole arrows would pass for one-way edges on a graph, and fan out over the numbers in Theta*. */
  pointer(from: number, to: number): number[] {
    const link = this.link(from, to);
    const { nodes, algorithm } = this.recording;
    if (!nodes && algorithm !== 'theta') return link;
    const [start, end] = [this.at(from), this.at(to)];
    const stub = nodes ? Math.min(1.1, apart(start, end) / 2) : 0.8;
    return [link[0], link[1], ...between(start, end, stub / apart(start, end))];
  }
}

/** A timed or bidirectional search may have several nodes in a cell. The one shown is the next to be taken, or else the last. */
function oneForEachPlace({ recording, nodes }: Replay): NodeState[] {
  if (!recording.states && recording.algorithm !== 'bidirectional') return [...nodes.values()];
  const outranks = (a: NodeState, b: NodeState) => {
    if (a.open !== b.open) return a.open;
    return a.open ? a.f < b.f : a.order > b.order;
  };
  const shown = new Map<string, NodeState>();
  for (const state of nodes.values()) {
    const place = placeOf(recording, state.node).join();
    const rival = shown.get(place);
    if (!rival || outranks(state, rival)) shown.set(place, state);
  }
  return [...shown.values()];
}

/** Once a search of a map has ended, the places of the nodes that lead back from its goal. */
function pathPlaces({ recording, nodes, atEnd }: Replay): Point[] {
  if (!atEnd || !recording.complete || recording.nodes) return [];
  const chain = new Set<number>();
  // Waypoints are only the corners.
  for (const corner of recording.waypoints) {
    for (
      let node: number | null = corner;
      node !== null && !chain.has(node);
      node = nodes.get(node)?.parent ?? null
    )
      chain.add(node);
  }
  return [...chain].map((node) => placeOf(recording, node));
}

function drawNodes(sketch: Sketch, replay: Replay, quantity: Quantity | undefined): void {
  const nodes = oneForEachPlace(replay);
  const those = (test: (state: NodeState) => unknown) => nodes.filter(test).map(({ node }) => node);
  const waiting = replay.recording.algorithm === 'ida' ? 'On the stack' : 'Open list';
  sketch.mark(
    'fill',
    'visited',
    'Expanded',
    those(({ open, backwards }) => !open && !backwards),
  );
  sketch.mark(
    'fill',
    'good',
    'Expanded from the goal',
    those(({ open, backwards }) => !open && backwards),
  );
  sketch.mark(
    'fill',
    'frontier',
    waiting,
    those(({ open }) => open),
  );
  sketch.mark(
    'fill',
    'rejected',
    'Past the bound',
    [...replay.beyondBound].filter((node) => !replay.nodes.has(node)),
  );
  if (replay.meeting) sketch.add('rings', 'aim', 'Best meeting', [...sketch.at(replay.meeting.node), 0.6]);
  const parents = nodes.flatMap(({ node, parent }) => (parent === null ? [] : sketch.pointer(node, parent)));
  sketch.add('arrows', replay.recording.nodes ? 'aim' : 'detail', 'To its parent', parents);
  if (!quantity) return;
  const onPath = new Set(pathPlaces(replay).map(String));
  const isOnPath = ({ node }: NodeState) => onPath.has(String(sketch.at(node)));
  const numbersOf = (states: NodeState[]) =>
    states.flatMap((state) => [...sketch.at(state.node), state[quantity]]);
  sketch.add('numbers', 'detail', quantity, numbersOf(nodes.filter((state) => !isOnPath(state))));
  // The goal's own marker stands on the last.
  const isBead = (state: NodeState) => isOnPath(state) && state.node !== replay.recording.waypoints.at(-1);
  sketch.add('numbers', 'path', quantity, numbersOf(nodes.filter(isBead)));
}

function drawScans(sketch: Sketch, replay: Replay): void {
  const lines = (scans: TraceStep<number>['scans']) =>
    scans.flatMap(({ from, to }) => [...sketch.at(from), ...sketch.at(to)]);
  const earlier = replay.recording.steps.slice(0, Math.max(replay.step - 1, 0)).flatMap(({ scans }) => scans);
  sketch.add('segments', 'visited', 'Earlier scans', lines(earlier.slice(-mostOldScans)));
  if (!replay.beats.slice(0, replay.beat + 1).some(({ type }) => type === 'scan')) return;
  const scans = replay.expansion?.scans ?? [];
  sketch.add('segments', 'rejected', 'Scan to a wall', lines(scans.filter(({ found }) => !found)));
  sketch.add('segments', 'good', 'Scan to a jump point', lines(scans.filter(({ found }) => found)));
}

function drawExpansion(sketch: Sketch, replay: Replay, byLine: boolean): void {
  const { expansion, recording } = replay;
  const finished = replay.atEnd && recording.complete;
  const route = recording.waypoints;
  if (finished && !recording.nodes) sketch.add('line', 'path', 'Path', route.flatMap(sketch.at));
  else if (finished)
    sketch.add(
      'segments',
      'path',
      'Path',
      route.slice(1).flatMap((node, before) => sketch.link(route[before], node)),
    );
  if (!expansion || finished) return;
  sketch.mark('edge', 'path', 'Current', [expansion.node]);
  if (recording.algorithm === 'theta' && expansion.parent !== null) {
    sketch.add('segments', 'predicted', 'Line to its parent', sketch.link(expansion.node, expansion.parent));
  }
  const beats = replay.beats.slice(byLine ? replay.beat : 0, replay.beat + 1);
  const accepted = beats.flatMap((beat) => (beat.type === 'accept' ? [beat.offer.node] : []));
  sketch.mark(
    'edge',
    'good',
    recording.algorithm === 'dstar' ? 'Its rhs has changed' : 'Given a new parent',
    accepted,
  );
  const beat = replay.beats[replay.beat];
  if (byLine && beat.type === 'offer') sketch.mark('edge', 'bad', 'Being tried', [beat.offer.node]);
}

export function searchPicture(
  replay: Replay,
  agent: number,
  quantity: Quantity | undefined,
  byLine: boolean,
): Shape[] {
  if (replay.recording.mesh) return meshPicture(replay, replay.recording.mesh, agent);
  const sketch = new Sketch(replay.recording, agent);
  drawNodes(sketch, replay, quantity);
  if (replay.recording.algorithm === 'jps') drawScans(sketch, replay);
  drawExpansion(sketch, replay, byLine);
  return sketch.shapes;
}

/** The landmarks, and what was stored for the chosen one. */
export function preparationPicture({ landmarks }: Recording, chosen: number, costs?: Float32Array): Shape[] {
  if (landmarks.length === 0) return [];
  const shapes = [shapeOf('markers', 'sense', landmarks.flat(), { legend: 'Landmark' })];
  if (!costs) return shapes;
  const farthest = costs.reduce((most, value, at) => (at % 3 === 2 ? Math.max(most, value) : most), 1);
  const heat = costs.map((value, at) => (at % 3 === 2 ? 1 - value / farthest : value));
  return [
    ...shapes,
    shapeOf('heat', 'field', heat, { legend: 'Stored cost from the landmark' }),
    shapeOf('numbers', 'field', costs),
    shapeOf('label', 'goal', landmarks[chosen], { text: `Landmark ${chosen + 1}` }),
  ];
}

/** All three values of each node under the pointer. */
export function hoverPicture({ recording, nodes }: Replay, hovered: Point | undefined): Shape[] {
  if (!hovered || recording.mesh) return [];
  const [x, y] = hovered;
  const isHere = ({ at }: { at: Point }) => Math.round(at[0]) === x && Math.round(at[1]) === y;
  const places: { at: Point }[] | undefined = recording.nodes ?? recording.states;
  const here = places?.flatMap((place, node) => (isHere(place) ? [node] : [])) ?? [
    y * (recording.width ?? 0) + x,
  ];
  const states = here.flatMap((node) => [node, keyOf(node, true)]).flatMap((key) => nodes.get(key) ?? []);
  return states.slice(0, mostHoverLabels).map(({ node, g, h, f, backwards }, row) => {
    const values = `${backwards ? '← ' : ''}g ${short(g)}   h ${short(h)}   f ${short(f)}`;
    const text = recording.states ? `${nameOf(recording, node)}:   ${values}` : values;
    const [left, top] = placeOf(recording, node);
    return shapeOf('label', 'goal', [left, top + row], { text });
  });
}
