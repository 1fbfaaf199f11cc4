// A recorded search, as it stood at any moment.
import type { TracedNode } from '../../../wasm/engine/trace-types';
import type { FunnelStep, RecordedOffer, RecordedStep, Recording } from '../../../wasm/engine/tracer';

export interface NodeState extends TracedNode<number> {
  open: boolean;
  /** Rises with each entry to the open list. */
  order: number;
  /** The step on which it last changed. */
  step: number;
  /** It belongs to a bidirectional search's side of the goal. */
  backwards?: boolean;
}

/** Both sides of a bidirectional search may hold one node. */
export const keyOf = (node: number, backwards = false): number => (backwards ? -2 - node : node);

/** These have work left when their loop has ended. */
const withLastStep = ['earliest', 'bidirectional', 'hpa', 'dstar'];

/** What one line of the pseudo-code does. */
export type Beat =
  | { type: 'start' | 'take' | 'test' | 'scan' | 'empty' | 'narrow' | 'close' | 'round' | 'raise' }
  | { type: 'offer' | 'accept' | 'meet' | 'cut'; offer: RecordedOffer };

export class Replay {
  readonly recording: Recording;
  /** Every node seen so far, by keyOf. */
  readonly nodes = new Map<number, NodeState>();
  /** 0 before the first expansion, and then the number of the one under way. */
  step = 0;
  /** An index into `beats`. */
  beat = 0;
  beats: Beat[] = [];
  /** The g that each of this expansion's neighbours had before it. */
  readonly costsBefore = new Map<number, number>();
  /** A bidirectional search's best so far. */
  meeting?: { node: number; cost: number };
  /** The rounds that IDA* has begun, the bound of the last, and the nodes that it has met beyond that. */
  rounds = 0;
  bound = 0;
  readonly beyondBound = new Set<number>();
  private entries = 0;

  constructor(recording: Recording) {
    this.recording = recording;
    this.rewind();
  }

  /** A search that does not end by taking its goal has one more step, on which it returns. */
  get lastStep(): number {
    const { steps, complete, to, algorithm, mesh } = this.recording;
    if (complete && mesh?.funnel.length) return steps.length + mesh.funnel.length;
    const endsOnGoal = steps.at(-1)?.node === to && !withLastStep.includes(algorithm);
    return steps.length + (complete && steps.length > 0 && !endsOnGoal ? 1 : 0);
  }

  get expansion(): RecordedStep | undefined {
    return this.recording.steps[this.step - 1];
  }

  /** The funnel's steps follow those of the search. */
  get funnelStep(): FunnelStep | undefined {
    return this.recording.mesh?.funnel[this.step - 1 - this.recording.steps.length];
  }

  get stepIsDone(): boolean {
    return this.beat === this.beats.length - 1;
  }

  get atEnd(): boolean {
    return this.step === this.lastStep && this.stepIsDone;
  }

  /** Goes to that beat of the step, or else to its last. */
  seek(step: number, beat = Infinity): void {
    const target = Math.min(Math.max(step, 0), this.lastStep);
    if (target < this.step || (target === this.step && beat < this.beat)) this.rewind();
    while (this.step < target || (this.beat < beat && !this.stepIsDone)) this.nextBeat();
  }

  stepBy(unit: 'expansion' | 'line', count: number): void {
    if (unit === 'expansion') this.seek(this.step + count - (count > 0 && !this.stepIsDone ? 1 : 0));
    else if (count < 0)
      this.seek(this.beat > 0 ? this.step : this.step - 1, this.beat > 0 ? this.beat - 1 : Infinity);
    else for (let left = count; left > 0 && !this.atEnd; left--) this.nextBeat();
  }

  /** In the order in which they would be taken. */
  openList(): NodeState[] {
    // Rounding can part values that the search takes as tied, so its real choice is put first.
    const next = this.stepIsDone ? this.recording.steps[this.step] : undefined;
    const isNext = ({ node, backwards }: NodeState) =>
      +(node === next?.node && !backwards === !next.backwards);
    const isStack = this.recording.algorithm === 'ida';
    const gap = (a: number, b: number) => (Math.abs(a - b) < 1e-7 ? 0 : a - b);
    return [...this.nodes.values()]
      .filter((node) => node.open)
      .sort(
        (a, b) =>
          isNext(b) - isNext(a) ||
          (isStack ? b.step - a.step : 0) ||
          gap(a.f, b.f) ||
          gap(b.g, a.g) ||
          a.order - b.order,
      );
  }

  private rewind(): void {
    this.nodes.clear();
    this.step = this.beat = 0;
    this.beats = [{ type: 'start' }];
    this.meeting = undefined;
    this.rounds = 0;
    this.beyondBound.clear();
    const { steps, inherited, algorithm, to } = this.recording;
    for (const kept of inherited ?? [])
      this.put({ ...kept, parent: kept.parent === -1 ? null : kept.parent }, kept.open);
    if (steps[0]) this.put(steps[0], true);
    if (steps[0] && algorithm === 'bidirectional') this.put({ ...steps[0], node: to }, true, true);
  }

  private put({ node, parent, g, h, f }: TracedNode<number>, open: boolean, backwards?: boolean): void {
    const state = { node, parent, g, h, f, open, order: this.entries++, step: this.step, backwards };
    if (g === Infinity) this.nodes.delete(node);
    else this.nodes.set(keyOf(node, backwards), state);
  }

  private beginRound(start: RecordedStep): void {
    this.rounds++;
    this.bound = start.bound ?? 0;
    this.nodes.clear();
    this.beyondBound.clear();
    this.put(start, true);
  }

  private nextBeat(): void {
    if (this.stepIsDone) {
      this.step++;
      this.beat = 0;
      this.beats = beatsOf(this.expansion, this.funnelStep);
      this.costsBefore.clear();
    } else {
      this.beat++;
    }
    if (this.expansion) this.play(this.beats[this.beat], this.expansion);
  }

  private play(beat: Beat, expansion: RecordedStep): void {
    const { backwards } = expansion;
    if (beat.type === 'round') this.beginRound(expansion);
    if (beat.type === 'take') this.put(expansion, false, backwards);
    if (beat.type === 'raise') this.nodes.delete(expansion.node);
    if (!('offer' in beat)) return;
    const { offer } = beat;
    if (beat.type === 'offer')
      this.costsBefore.set(offer.node, this.nodes.get(keyOf(offer.node, backwards))?.g ?? Infinity);
    if (beat.type === 'accept' && offer.change !== 'kept') this.put(offer, !offer.settled, backwards);
    if (beat.type === 'meet') this.meeting = { node: offer.node, cost: offer.meeting ?? Infinity };
    if (beat.type === 'cut') this.beyondBound.add(offer.node);
  }
}

function beatsOf(expansion: RecordedStep | undefined, funnel: FunnelStep | undefined): Beat[] {
  if (funnel) return [{ type: funnel.hasClosed ? 'close' : 'narrow' }];
  if (!expansion) return [{ type: 'empty' }];
  const beats: Beat[] = [{ type: 'take' }, { type: expansion.raised ? 'raise' : 'test' }];
  if (expansion.bound !== undefined) beats.unshift({ type: 'round' });
  if (expansion.scans.length > 0) beats.push({ type: 'scan' });
  for (const offer of expansion.neighbours) {
    beats.push({ type: 'offer', offer });
    if (offer.change !== 'kept') beats.push({ type: 'accept', offer });
    if (offer.meeting !== undefined) beats.push({ type: 'meet', offer });
    if (offer.beyondBound !== undefined) beats.push({ type: 'cut', offer });
  }
  return beats;
}
