import type { Scene } from '../../../wasm/engine/scene-types';
import { obviousComparison } from '../../../wasm/engine/trials-comparison';
import type { Trial } from '../../../wasm/engine/trials-types';
import type { Shrunk } from '../../../wasm/shrink/types';
import type { Editor } from '../../editor/editor';
import { variantNames } from '../../player/comparison';
import { sameJson } from '../../player/patch';
import { swapOf } from '../scoreboard/rows';
import { type Findings, findingsOf } from './findings';
import type { News } from './messages';
import { runJob } from './runner';
import { Shrinking } from './shrinking';
import { sceneToWatch } from './watching';

/** Without what only says how a scene is shown. */
function substanceOf({ title: _, description: __, view: ___, compare, ...substance }: Scene): unknown {
  return [substance, compare?.agents, compare?.setting, compare?.values];
}

/** With all that has been drawn since the start, and a comparison. */
function sceneToTry(editor: Editor): Scene {
  const { scene, catalogue } = editor;
  const present = scene.inputs?.length ? editor.bakedScene() : scene;
  return { ...present, compare: present.compare ?? obviousComparison(present, catalogue) };
}

/** A search that is swapped for another on this map says so in its name. */
function namesIn(scene: Scene, { player }: Editor): string[] {
  return variantNames(scene).map((name, index) => {
    if (player.compare?.setting !== 'task.algorithm') return name;
    const { run, frame } = player.variants[index];
    const view = frame.agents.find(({ id }) => id === player.compare?.agents[0]);
    const score = run.scores().find(({ agent }) => agent === view?.id);
    const swap = score && view && swapOf(score, view);
    return swap ? `${name}, ${swap}` : name;
  });
}

/** One press of the button: its scene, and the trials so far. It outlives the panel's element. */
export class Study {
  readonly scene: Scene;
  readonly count: number;
  readonly trials: Trial[] = [];
  done = 0;
  failure: string | undefined;
  opened: Trial | undefined;
  /** Of the opened trial. */
  shrinking: Shrinking | undefined;
  shrunk: Shrunk | undefined;
  onChange = () => {};
  private readonly editor: Editor;
  private readonly names: string[];
  /** The scenes that its results speak for: the one it began with, and trials opened from it. */
  private readonly covered: Scene[];
  private readonly controller = new AbortController();

  /** While one of an `earlier` study's trials is on show, it is that study's scene that is tried again. */
  constructor(editor: Editor, count: number, earlier?: Study) {
    const repeated = earlier?.isCurrent ? earlier : undefined;
    this.editor = editor;
    this.count = count;
    this.scene = repeated?.scene ?? sceneToTry(editor);
    this.names = repeated?.names ?? namesIn(this.scene, editor);
    this.covered = repeated?.covered ?? [editor.scene];
    const job = { kind: 'trials', task: { scene: this.scene, count } } as const;
    runJob(editor.engine.core, job, (news) => this.hear(news), this.controller.signal);
  }

  get running(): boolean {
    return !this.controller.signal.aborted;
  }

  /** Its results are about the scene on show. */
  get isCurrent(): boolean {
    const { scene } = this.editor;
    return (
      this.covered.includes(scene) ||
      this.covered.some((known) => sameJson(substanceOf(known), substanceOf(scene)))
    );
  }

  get findings(): Findings {
    return findingsOf(this.scene, this.trials, this.names);
  }

  stop(): void {
    this.shrinking?.cancel();
    this.controller.abort();
    this.onChange();
  }

  /** Opens the trial, and turns to its own variant. */
  watch(trial: Trial): void {
    if (!this.open(sceneToWatch(this.editor.engine.core, this.scene, this.findings, trial))) return;
    this.shrinking?.cancel();
    this.shrinking = this.shrunk = undefined;
    this.opened = trial;
    this.onChange();
  }

  shrink({ seed, variant }: Trial): void {
    const found = (shrunk: Shrunk) => {
      const view = { selected: shrunk.scene.compare?.agents[0], panels: ['trials'] };
      if (this.open({ ...shrunk.scene, view })) this.shrunk = shrunk;
    };
    const listener = { found, changed: () => this.onChange() };
    this.shrinking = new Shrinking(this.editor.engine.core, this.scene, { seed, variant }, listener);
    this.onChange();
  }

  private open(scene: Scene): boolean {
    const { editor } = this;
    if (!editor.open(scene)) return false;
    editor.focusOn(0);
    this.covered.push(editor.scene);
    return true;
  }

  private hear(news: News<'trials'>): void {
    if ('failure' in news) {
      this.failure = news.failure;
      this.controller.abort();
    } else {
      this.trials.push(...news.step);
      this.done++;
    }
    this.onChange();
  }
}
