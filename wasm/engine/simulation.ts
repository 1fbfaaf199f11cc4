import type { Core } from './core';
import { HeadoffError } from './error';
import { startRun } from './live-run';
import { type LiveRun, ticksPerSecond } from './live-types';
import type { Edit, Outcome, Point, Report, Scene, SceneEvent, Score } from './scene-types';
import { tickAt } from './scenes';

export interface AgentState {
  /** Between cell centres while it moves. */
  at: Point;
  /** A unit vector. */
  facing: Point;
  /** False once it has vanished or been removed. */
  present: boolean;
  outcome: Outcome;
}

export interface SimulateOptions {
  /**
   * With false, memory stays flat however long it runs. It then only goes forwards, has no `scene` or
   * `scores()`, and its report has no hash, tracks or events.
   */
  history?: boolean;
}

/** A live run. Whatever is done to it, `engine.run(scene, { until: time })` gives the same report. */
export interface Simulation extends Disposable {
  /** In seconds: a whole number of ticks of 1/60 s. */
  readonly time: number;
  /** Every task has ended. An edit may start some again. */
  readonly finished: boolean;
  /** The starting scene, with the edits so far as its `inputs`. */
  readonly scene: Scene;
  /** Advances by this many ticks, 1 unless given, and returns their events. */
  step(ticks?: number): SceneEvent[];
  /** Goes to a time in seconds, backwards or forwards. */
  seek(time: number): void;
  /** Changes the run now. Agents replan before it returns. A list is made whole, in order, or not at all. */
  edit(edit: Edit | Edit[]): void;
  /** Where each agent is now, by id. */
  agents(): Record<string, AgentState>;
  /** Each agent's result beside the best possible. */
  scores(): Score[];
  report(): Report;
  dispose(): void;
}

const ticksBetweenForgetting = 10 * ticksPerSecond;

class BlockingSimulation implements Simulation {
  readonly #core: Core;
  readonly #run: LiveRun;
  readonly #keepsHistory: boolean;
  #eventsSeen = 0;

  constructor(core: Core, scene: Scene, keepsHistory: boolean) {
    this.#core = core;
    this.#keepsHistory = keepsHistory;
    this.#run = startRun(core, scene, keepsHistory);
    try {
      this.#goTo(0);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  #goTo(tick: number): void {
    this.#run.seekTick(tick);
    this.#run.work(Number.POSITIVE_INFINITY);
  }

  /** Goes to a tick, calling `readEvents` before any are forgotten. */
  #playTo(tick: number, readEvents?: () => void): void {
    do {
      this.#goTo(this.#keepsHistory ? tick : Math.min(tick, this.#run.tick + ticksBetweenForgetting));
      readEvents?.();
      // Until the clock has started, an edit may restart the run from its scene.
      if (!this.#keepsHistory && this.#run.tick > 0) this.#run.forgetPast();
      this.#eventsSeen = this.#run.eventCount;
    } while (this.#run.tick < tick);
  }

  #needHistory(field: string, use: string): void {
    if (this.#keepsHistory) return;
    throw new HeadoffError('unsupported', field, `A simulation made with history: false cannot ${use}.`);
  }

  get time(): number {
    return this.#run.tick / ticksPerSecond;
  }

  get finished(): boolean {
    return this.#run.finished;
  }

  get scene(): Scene {
    this.#needHistory('scene', 'give its scene');
    return this.#run.scene();
  }

  step(ticks = 1): SceneEvent[] {
    if (!Number.isInteger(ticks) || ticks < 0) {
      throw new HeadoffError(
        'invalid',
        'ticks',
        'ticks must be a whole number, 0 or more. A tick is 1/60 s.',
      );
    }
    const tick = tickAt(this.#core, (this.#run.tick + ticks) / ticksPerSecond, 'ticks');
    const batches: SceneEvent[][] = [];
    this.#playTo(tick, () => batches.push(this.#run.events(this.#eventsSeen)));
    return batches.flat();
  }

  seek(time: number): void {
    const tick = tickAt(this.#core, time, 'time');
    if (tick < this.#run.tick) this.#needHistory('time', 'go backwards');
    this.#playTo(tick);
  }

  edit(edit: Edit | Edit[]): void {
    this.#run.edit(edit);
    this.#goTo(this.#run.targetTick);
    if (this.#run.tick === 0) this.#eventsSeen = 0;
  }

  agents(): Record<string, AgentState> {
    const views = this.#run.agents();
    return Object.fromEntries(
      views.map(({ id, x, y, facing, present, outcome }) => [id, { at: [x, y], facing, present, outcome }]),
    );
  }

  scores(): Score[] {
    this.#needHistory('scores', 'be scored');
    return this.#run.scores();
  }

  report(): Report {
    const report = this.#run.report();
    if (this.#keepsHistory) return report;
    for (const agent of Object.values(report.agents)) agent.track = [];
    return { ...report, hash: '', events: [] };
  }

  dispose(): void {
    this.#run.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

export function simulate(core: Core, scene: Scene, options: SimulateOptions = {}): Simulation {
  const { history = true, ...unknown } = options ?? {};
  if (typeof options !== 'object' || typeof history !== 'boolean' || Object.keys(unknown).length > 0) {
    const message = 'options must be an object with no key but history, such as { history: false }.';
    throw new HeadoffError('invalid', 'options', message);
  }
  return new BlockingSimulation(core, scene, history);
}
