import { type Core, checked, type Handle, parsed, toJson } from './core';
import type { LiveRun } from './live-types';
import { statuses } from './path';
import type { Point } from './scene-types';
import type { Trace, TracedNode, TracedOffer, TraceStep } from './trace-types';

/** See wasm/bindings/trace.cpp. */
interface RawTracer extends Handle {
  beginOnMap(map: string, ends: string, options: string): void;
  beginOnGraph(graph: string, ends: string, options: string): void;
  follow(run: Handle, agent: string): Following;
  advance(budget: number): boolean;
  takeRecords(): Float64Array;
  question(): string;
  outcome(): string;
  landmarkCosts(landmark: number): Float32Array;
}

type Following = 'new' | 'same' | 'none';

/** Nodes are numbers here: a cell's index in a map of this `width`, or an index into `nodes` or `states`. */
export interface Question {
  from: number;
  to: number;
  weight: number;
  width?: number;
  nodes?: { id: string; at: Point }[];
  /** Of a timed search, whose g is a time of arrival. `safeUntil` is null for ever. */
  states?: { at: Point; safeUntil: number | null }[];
}

/** The searches over times of arrival. Only agents make them. */
type TimedAlgorithm = 'sipp' | 'timed-astar' | 'earliest';

/** A polygon and where it is entered, a cone and its root, or a root with no outline. */
export interface MeshPart {
  node: number;
  at: Point;
  outline: Point[];
}

/** The funnel after it has met one more edge of the corridor. */
export interface FunnelStep {
  portal: [Point, Point];
  mouth: [Point, Point];
  apex: Point;
  hasClosed: boolean;
}

export interface MeshSearch {
  parts: Map<number, MeshPart>;
  path: Point[];
  funnel: FunnelStep[];
}

/** In D* Lite, a `settled` neighbour leaves the open list without being expanded. */
export type RecordedOffer = TracedOffer<number> & { settled?: true };

export interface RecordedStep extends TraceStep<number> {
  neighbours: RecordedOffer[];
  /** In D* Lite: the node's g was too low, and is taken back. */
  raised?: true;
}

export interface Recording extends Omit<Trace<number>, 'algorithm'>, Question {
  algorithm: Trace<number>['algorithm'] | TimedAlgorithm | 'polyanya' | 'funnel' | 'script' | 'dstar';
  steps: RecordedStep[];
  /** IDA* reached its limit, and the result is that of A*. */
  gaveUp?: boolean;
  /** What D* Lite has kept from its earlier searches. A parent of -1 is none. */
  inherited?: (TracedNode<number> & { open: boolean })[];
  mesh?: MeshSearch;
  /** Why the path may not be the cheapest; empty when it must be. */
  warning: string;
  landmarks: Point[];
  /** Whether it jumped over ground of several costs. */
  rough?: boolean;
}

type Outcome = Omit<Recording, 'steps' | 'status' | 'mesh' | keyof Question> & {
  status: number;
  mesh?: Omit<MeshSearch, 'parts'> & { parts: MeshPart[] };
};

/** In the order of the core's SearchTrace::Kind. */
const kinds = ['begin', 'pop', 'opened', 'improved', 'kept', 'scanFound', 'scanBlocked'] as const;
/** In the order of the core's Remark. Their kinds follow the others. */
const remarks = ['backwards', 'meeting', 'bound', 'beyondBound', 'raised', 'settled'] as const;
const recordSize = 6;

export const usualLimit = 20_000;

export function placeOf({ nodes, states, width = 1 }: Question, node: number): Point {
  return (nodes ?? states)?.[node].at ?? [node % width, Math.floor(node / width)];
}

function addRemark(
  step: RecordedStep,
  remark: (typeof remarks)[number],
  { node, parent, g, f }: TracedNode<number>,
): void {
  const offer = step.neighbours.at(-1);
  if (remark === 'backwards' || remark === 'raised') step[remark] = true;
  else if (remark === 'bound') step.bound = f;
  else if (remark === 'beyondBound')
    step.neighbours.push({ node, parent, g, change: 'kept', beyondBound: f });
  else if (offer && remark === 'meeting') offer.meeting = g;
  else if (offer) offer.settled = true;
}

/** Records one search at a time, in slices. It holds engine memory until it is disposed. */
export class Tracer {
  /** Those recorded so far. */
  steps: RecordedStep[] = [];
  readonly #core: Core;
  readonly #raw: RawTracer;

  constructor(core: Core, limit = usualLimit) {
    this.#core = core;
    this.#raw = new (core as Core & { Tracer: new (limit: number) => RawTracer }).Tracer(limit);
  }

  begin(kind: 'map' | 'graph', world: unknown, from: unknown, to: unknown, options: unknown): void {
    const json = [toJson(world, kind), toJson({ from, to }, 'from'), toJson(options, 'options')] as const;
    checked(this.#core, kind === 'map' ? this.#raw.beginOnMap(...json) : this.#raw.beginOnGraph(...json));
  }

  /** Begins the agent's latest search, or without one the scene's graph, unless it is the one in hand. */
  follow(run: LiveRun, agent = ''): Following {
    return checked(this.#core, this.#raw.follow(run.handle, agent));
  }

  /** Expands about that many nodes. Gives the recording once the search has ended. */
  advance(budget: number): Recording | undefined {
    const ended = checked(this.#core, this.#raw.advance(budget));
    const records = this.#raw.takeRecords();
    for (let at = 0; at < records.length; at += recordSize) this.#read(records, at);
    if (!ended) return undefined;
    const question = parsed<Question>(this.#core, this.#raw.question());
    const { mesh, ...outcome } = parsed<Outcome>(this.#core, this.#raw.outcome());
    const { steps } = this;
    // A timed search numbers its states as it meets them, so its ends are known only now.
    const ends = question.states && { from: 0, to: outcome.waypoints.at(-1) ?? -1 };
    const onMesh = mesh && {
      mesh: { ...mesh, parts: new Map(mesh.parts.map((part) => [part.node, part])) },
      from: steps[0]?.node ?? -1,
      waypoints: [],
      warning: '',
      landmarks: [],
    };
    return {
      ...question,
      ...ends,
      ...outcome,
      ...onMesh,
      steps,
      status: statuses[outcome.status],
      cost: outcome.cost ?? Infinity,
    };
  }

  /** x, y and the prepared cost from that landmark, for each cell that it reaches. */
  landmarkCosts(landmark: number): Float32Array {
    return this.#raw.landmarkCosts(landmark).slice();
  }

  dispose(): void {
    this.#raw.delete();
  }

  #read(records: Float64Array, at: number): void {
    const kind = kinds[records[at]];
    const [node, other, g, h, f] = records.subarray(at + 1, at + recordSize);
    const parent = other < 0 ? null : other;
    // The start is queued before any step, and the first step has its values.
    const step = this.steps.at(-1);
    const remark = remarks[records[at] - kinds.length];
    if (remark && step) addRemark(step, remark, { node, parent, g, h, f });
    else if (kind === 'begin') this.steps = [];
    else if (kind === 'pop') this.steps.push({ node, parent, g, h, f, neighbours: [], scans: [] });
    else if (kind === 'kept') step?.neighbours.push({ node, parent, g, change: kind });
    else if (kind === 'opened' || kind === 'improved')
      step?.neighbours.push({ node, parent, g, h, f, change: kind });
    else step?.scans.push({ from: other, to: node, found: kind === 'scanFound' });
  }
}
