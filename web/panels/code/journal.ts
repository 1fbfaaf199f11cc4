import type { LiveRun } from '../../../wasm/engine/live-types';
import type { SceneEvent } from '../../../wasm/engine/scene-types';

export interface Entry extends SceneEvent {
  script: string;
  line?: number;
  /** Its place among the run's events. */
  index: number;
}

/** What the scripts of one run have logged, and how they failed. What lies ahead stays after a seek backwards. */
export class Journal {
  entries: Entry[] = [];
  private run?: LiveRun;
  private read = 0;

  forget(): void {
    this.entries = [];
    this.read = 0;
  }

  follow(run: LiveRun): void {
    if (run !== this.run) this.forget();
    this.run = run;
    if (run.eventCount <= this.read) return;
    for (const event of run.events(this.read)) {
      const index = this.read++;
      if (typeof event.script === 'string') this.entries.push({ ...event, script: event.script, index });
    }
  }

  hasHappened({ index }: Entry): boolean {
    return index < (this.run?.eventCount ?? 0);
  }

  failureOf(script: string): Entry | undefined {
    return this.entries.find((entry) => entry.type === 'failed' && entry.script === script);
  }

  /** The lines around the present moment, and how many come before them. */
  logOf(script: string): { lines: Entry[]; earlier: number } {
    const all = this.entries.filter((entry) => entry.type === 'log' && entry.script === script);
    const past = all.findLastIndex((entry) => this.hasHappened(entry)) + 1;
    const earlier = Math.max(0, past - 150);
    return { lines: all.slice(earlier, past + 50), earlier };
  }
}
