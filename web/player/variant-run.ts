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

  /** The first collision so far in which the agent had a part. */
  collisionOf(agent: string): SceneEvent | undefined {
    const now = this.run.tick / ticksPerSecond;
    return this.marks.find(
      (mark) => mark.type === 'collision' && mark.time <= now && [mark.agent, mark.with].includes(agent),
    );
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
  }

  /** The events since the last call. After a seek backwards, they are heard again. */
  newEvents(): SceneEvent[] {
    const count = this.run.eventCount;
    const from = Math.min(this.heardCount, this.markedCount);
    const events = from < count ? this.run.events(from) : [];
    const since = (index: number) => events.slice(Math.max(0, events.length - (count - index)));
    const notable = since(this.markedCount).filter(({ type }) => type !== 'plan');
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
