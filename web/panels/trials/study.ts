import { type Core, defaultWasmUrl } from '../../../wasm/engine/core';
import type { Scene } from '../../../wasm/engine/scene-types';
import { trialScene } from '../../../wasm/engine/trials';
import { byVariant } from '../../../wasm/engine/trials-summary';
import type { Trial } from '../../../wasm/engine/trials-types';
import type { News } from './messages';
import { runJob } from './runner';

/** One press of the button: its scene, and the trials so far. It outlives the panel's element. */
export class Study {
  readonly scene: Scene;
  readonly count: number;
  readonly trials: Trial[] = [];
  /** The scenes that its results speak for: the one it began with, and trials opened from it. */
  readonly covers = new WeakSet<Scene>();
  done = 0;
  failure: string | undefined;
  opened: Trial | undefined;
  onChange = () => {};
  private readonly core: Core;
  private readonly controller = new AbortController();

  constructor(core: Core, scene: Scene, count: number) {
    this.core = core;
    this.scene = scene;
    this.count = count;
    const job = { scene, count, wasmUrl: defaultWasmUrl().href };
    runJob(core, job, (news) => this.hear(news), this.controller.signal);
  }

  get running(): boolean {
    return !this.controller.signal.aborted;
  }

  stop(): void {
    this.controller.abort();
    this.onChange();
  }

  /** The trial as a scene, with its variant beside the one that did best from the same starts. */
  sceneOf(trial: Trial): Scene {
    const scene = trialScene(this.core, this.scene, trial.seed);
    const rivals = this.trials.filter((other) => other.seed === trial.seed && other !== trial);
    const [best] = rivals.filter(({ success }) => success).sort((a, b) => (a.value ?? 0) - (b.value ?? 0));
    const labels = [...byVariant(this.trials).keys()];
    const shown = [trial, best ?? rivals[0]].flatMap((each) => (each ? [labels.indexOf(each.variant)] : []));
    return {
      ...scene,
      title: `Trial ${trial.seed}: ${shown.map((index) => labels[index]).join(' against ')}`,
      description: 'One of the seeded starts. Undo leads back to the scene that the trials began with.',
      compare: scene.compare && {
        ...scene.compare,
        values: shown.map((index) => scene.compare?.values[index] ?? null),
      },
      view: { ...scene.view, panels: ['trials'] },
    };
  }

  private hear(news: News): void {
    if ('failure' in news) {
      this.failure = news.failure;
    } else {
      this.trials.push(...news.trials);
      this.done++;
    }
    if (this.failure !== undefined || this.done === this.count) this.stop();
    else this.onChange();
  }
}
