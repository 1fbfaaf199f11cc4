// A recorded search, as it stood at any moment.
import type { TracedNode, TracedOffer, TraceStep } from '../../../wasm/engine/trace-types';
import type { FunnelStep, Recording } from '../../../wasm/engine/tracer';

export interface NodeState extends TracedNode<number> {
  open: boolean;
  /** Rises with each entry to the open list. */
  order: number;
}

/** What one line of the pseudo-code does. */
export type Beat =
  | { type: 'start' | 'take' | 'test' | 'scan' | 'empty' | 'narrow' | 'close' }
  | { type: 'offer' | 'accept'; offer: TracedOffer<number> };

export class Replay {
  readonly recording: Recording;
  /** Every node seen so far. */
  readonly nodes = new Map<number, NodeState>();
  /** 0 before the first expansion, and then the number of the one under way. */
  step = 0;
  /** An index into `beats`. */
  beat = 0;
  beats: Beat[] = [];
  /** The g that each of this expansion's neighbours had before it. */
  readonly costsBefore = new Map<number, number>();
  private entries = 0;

  constructor(recording: Recording) {
    this.recording = recording;
    this.rewind();
  }

  /** A search that does not end by taking its goal has one more step, on which it returns. */
  get lastStep(): number {
    const { steps, complete, to, algorithm, mesh } = this.recording;
    if (complete && mesh?.funnel.length) return steps.length + mesh.funnel.length;
    const endsOnGoal = steps.at(-1)?.node === to && algorithm !== 'earliest';
    return steps.length + (complete && steps.length > 0 && !endsOnGoal ? 1 : 0);
  }

  get expansion(): TraceStep<number> | undefined {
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
    const next = this.stepIsDone ? this.recording.steps[this.step]?.node : undefined;
    const gap = (a: number, b: number) => (Math.abs(a - b) < 1e-7 ? 0 : a - b);
    return [...this.nodes.values()]
      .filter((node) => node.open)
      .sort(
        (a, b) =>
          +(b.node === next) - +(a.node === next) || gap(a.f, b.f) || gap(b.g, a.g) || a.order - b.order,
      );
  }

  private rewind(): void {
    this.nodes.clear();
    this.step = this.beat = 0;
    this.beats = [{ type: 'start' }];
    const [first] = this.recording.steps;
    if (first) this.put(first, true);
  }

  private put({ node, parent, g, h, f }: TracedNode<number>, open: boolean): void {
    this.nodes.set(node, { node, parent, g, h, f, open, order: this.entries++ });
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
    const beat = this.beats[this.beat];
    if (beat.type === 'take' && this.expansion) this.put(this.expansion, false);
    if (beat.type === 'offer')
      this.costsBefore.set(beat.offer.node, this.nodes.get(beat.offer.node)?.g ?? Infinity);
    if (beat.type === 'accept' && beat.offer.change !== 'kept') this.put(beat.offer, true);
  }
}

function beatsOf(expansion: TraceStep<number> | undefined, funnel: FunnelStep | undefined): Beat[] {
  if (funnel) return [{ type: funnel.hasClosed ? 'close' : 'narrow' }];
  if (!expansion) return [{ type: 'empty' }];
  const beats: Beat[] = [{ type: 'take' }, { type: 'test' }];
  if (expansion.scans.length > 0) beats.push({ type: 'scan' });
  for (const offer of expansion.neighbours) {
    beats.push({ type: 'offer', offer });
    if (offer.change !== 'kept') beats.push({ type: 'accept', offer });
  }
  return beats;
}
