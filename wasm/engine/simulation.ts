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

/** A live run. Whatever is done to it, `engine.run(simulation.scene)` replays it exactly. */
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
  /** Changes the run now. Agents replan before it returns. */
  edit(edit: Edit): void;
  /** Where each agent is now, by id. */
  agents(): Record<string, AgentState>;
  /** Each agent's result beside the best possible. */
  scores(): Score[];
  report(): Report;
  dispose(): void;
}

class BlockingSimulation implements Simulation {
  readonly #core: Core;
  readonly #run: LiveRun;
  #eventsSeen = 0;

  constructor(core: Core, scene: Scene) {
    this.#core = core;
    this.#run = startRun(core, scene);
    this.#goTo(0);
  }

  #goTo(tick: number): void {
    this.#run.seekTick(tick);
    this.#run.work(Number.POSITIVE_INFINITY);
  }

  get time(): number {
    return this.#run.tick / ticksPerSecond;
  }

  get finished(): boolean {
    return this.#run.finished;
  }

  get scene(): Scene {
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
    this.#goTo(tickAt(this.#core, (this.#run.tick + ticks) / ticksPerSecond, 'ticks'));
    const events = this.#run.events(this.#eventsSeen);
    this.#eventsSeen += events.length;
    return events;
  }

  seek(time: number): void {
    this.#goTo(tickAt(this.#core, time, 'time'));
    this.#eventsSeen = this.#run.eventCount;
  }

  edit(edit: Edit): void {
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
    return this.#run.scores();
  }

  report(): Report {
    return this.#run.report();
  }

  dispose(): void {
    this.#run.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

export function simulate(core: Core, scene: Scene): Simulation {
  return new BlockingSimulation(core, scene);
}
