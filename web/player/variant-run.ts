import { type Frame, type LiveRun, ticksPerSecond } from '../../wasm/engine/live-types';
import type { SceneEvent } from '../../wasm/engine/scene-types';

const mostMarks = 300;

/** One run on show: the only one, or one of a comparison. */
export class VariantRun {
  readonly run: LiveRun;
  /** As the engine and scripts know it. */
  label = '';
  /** As readers see it. */
  name = '';
  /** Events worth a mark on the timeline. Those ahead stay after a seek backwards. */
  marks: SceneEvent[] = [];
  /** Apart from the marks, which the agents that it stops could crowd out. */
  private limit?: { event: SceneEvent; index: number };
  private markedCount = 0;
  private heardCount = 0;
  private picture?: Frame;

  constructor(run: LiveRun) {
    this.run = run;
  }

  get frame(): Frame {
    this.picture ??= this.run.frame();
    return this.picture;
  }

  /** The event with which the engine has stopped the run at its memory limit, once that has happened. */
  get halt(): SceneEvent | undefined {
    return this.limit && this.limit.index < this.run.eventCount ? this.limit.event : undefined;
  }

  /** The first collision so far in which the agent had a part. */
  collisionOf(agent: string): SceneEvent | undefined {
    const now = this.run.tick / ticksPerSecond;
    return this.marks.find(
      (mark) => mark.type === 'collision' && mark.time <= now && [mark.agent, mark.with].includes(agent),
    );
  }

  select(agent: string | undefined): void {
    this.picture = undefined;
    this.run.select(agent);
  }

  work(budget: number): boolean {
    this.picture = undefined;
    return this.run.work(budget);
  }

  /** The future has changed from this time on. */
  forgetFrom(time: number): void {
    this.picture = undefined;
    this.marks = this.marks.filter((mark) => mark.time < time);
    this.markedCount = time > 0 ? Math.min(this.markedCount, this.run.eventCount) : 0;
    if (this.limit && this.limit.index >= this.markedCount) this.limit = undefined;
  }

  /** The events since the last call. After a seek backwards, they are heard again. */
  newEvents(): SceneEvent[] {
    const count = this.run.eventCount;
    const from = Math.min(this.heardCount, this.markedCount);
    const events = from < count ? this.run.events(from) : [];
    const since = (index: number) => events.slice(Math.max(0, events.length - (count - index)));
    const limitAt = events.findIndex(({ type }) => type === 'limit');
    if (limitAt >= 0) this.limit = { event: events[limitAt], index: count - events.length + limitAt };
    const notable = since(this.markedCount).filter(({ type }) => type !== 'plan' && type !== 'log');
    if (notable.length > 0) this.marks = [...this.marks, ...notable].slice(-mostMarks);
    const unheard = since(this.heardCount);
    this.markedCount = Math.max(this.markedCount, count);
    this.heardCount = count;
    return unheard;
  }

  /** After a seek backwards, which may pass the same events again within one piece of work. */
  rewound(): void {
    this.picture = undefined;
    this.heardCount = Math.min(this.heardCount, this.run.eventCount);
  }
}
