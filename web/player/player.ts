import type { EngineInternals } from '../../wasm/api/internal';
import { ticksPerSecond } from '../../wasm/engine/live-types';
import type { Comparison, Edit, Scene } from '../../wasm/engine/scene-types';
import { unvaried, variantNames } from './comparison';
import { patched, sameJson, valueAt } from './patch';
import { VariantRun } from './variant-run';

/** Search nodes between two looks at the clock: well under a millisecond. */
const sliceBudget = 3000;
/** In seconds. Time lost beyond this slows the run down, since catching up would only lose more. */
const mostLag = 0.1;

function specOf(variant: VariantRun, id: string): Record<string, unknown> | undefined {
  return variant.frame.agents.findLast((agent) => agent.id === id)?.spec;
}

/** Plays a scene: one run, or the runs of its comparison in step. */
export class Player {
  variants: VariantRun[] = [];
  compare?: Comparison;
  /** The variant that the user is looking at. */
  focus = 0;
  playing = false;
  speed = 1;
  /** Every run is at `tick`, with fresh plans. */
  settled = false;
  /** The latest tick seen since the scene was opened. */
  furthest = 0;
  private readonly engine: EngineInternals;
  /** The variant whose setting is the scene's own, or else the first. The scene is read back from it. */
  private source = 0;
  /** Puts the comparison and its setting back into that variant's scene. */
  private asWritten = (scene: Scene) => scene;
  private tickShare = 0;
  private selected?: string;

  constructor(engine: EngineInternals) {
    this.engine = engine;
  }

  get focused(): VariantRun {
    return this.variants[this.focus];
  }

  get selectedId(): string | undefined {
    return this.selected;
  }

  select(agent: string | undefined): void {
    this.selected = agent;
    for (const variant of this.variants) variant.select(agent);
  }

  get tick(): number {
    return this.focused.run.targetTick;
  }

  get finished(): boolean {
    return this.settled && this.variants.every(({ run }) => run.finished);
  }

  /** Null until every run has been played to its end. */
  get endTick(): number | null {
    const ends = this.variants.map(({ run }) => run.endTick ?? Infinity);
    return ends.includes(Infinity) ? null : Math.max(...ends);
  }

  /** Swaps the scene in and heads for `tick`. A scene that is refused changes nothing. */
  load(scene: Scene, tick: number): void {
    const { compare } = scene;
    const versions = compare ? this.engine.variants(scene) : [{ label: '', scene }];
    const names = variantNames(scene);
    versions.forEach((version, index) => {
      if (this.variants[index]) this.variants[index].run.revise(version.scene);
      else this.variants.push(new VariantRun(this.engine.startRun(version.scene)));
      this.variants[index].label = version.label;
      this.variants[index].name = names[index];
      this.variants[index].select(this.selected);
      this.variants[index].forgetFrom(0);
    });
    for (const { run } of this.variants.splice(versions.length)) run.dispose();
    const owner = scene.agents?.find(({ id }) => id === compare?.agents[0]);
    const own = compare && valueAt({ ...owner, map: scene.map }, compare.setting);
    this.source = Math.max(0, compare?.values.findIndex((value) => sameJson(value, own)) ?? 0);
    if (compare?.setting !== this.compare?.setting || this.focus >= versions.length) this.focus = this.source;
    this.compare = compare;
    this.asWritten = (edited) => unvaried(edited, versions[this.source].scene, scene);
    this.furthest = tick;
    this.seekTick(tick);
  }

  scene(): Scene {
    return this.asWritten(this.variants[this.source].run.scene());
  }

  bakedScene(): Scene {
    return this.asWritten(this.variants[this.source].run.bakedScene());
  }

  edit(edit: Edit): void {
    const edits = this.variants.map((variant) => this.adapted(edit, variant));
    this.variants.forEach((variant, index) => {
      variant.run.edit(edits[index]);
      variant.forgetFrom(this.tick / ticksPerSecond);
    });
    this.settled = false;
  }

  /** A change replaces whole fields, so in a comparison each run gets its own version of them. */
  private adapted(edit: Edit, variant: VariantRun): Edit {
    if (edit.type !== 'change' || variant === this.focused) return edit;
    const [own, seen] = [specOf(variant, edit.agent), specOf(this.focused, edit.agent)];
    const fields = Object.entries(edit.fields).map(([key, value]) => [
      key,
      patched(own?.[key], seen?.[key], value) ?? null,
    ]);
    return { ...edit, fields: Object.fromEntries(fields) };
  }

  seekTick(tick: number): void {
    for (const variant of this.variants) {
      variant.run.seekTick(tick);
      variant.rewound();
    }
    this.settled = false;
  }

  /** Moves the clock on, unless the runs have yet to catch up with it. */
  pass(seconds: number): void {
    if (!this.playing || this.finished) return;
    const ticksInSecond = this.speed * ticksPerSecond;
    this.tickShare = Math.min(this.tickShare + seconds * ticksInSecond, Math.max(mostLag * ticksInSecond, 1));
    if (!this.settled) return;
    // Rounding keeps one tick to each frame of a 60 Hz screen, whose timing jitters.
    const ticks = Math.round(this.tickShare);
    this.tickShare -= ticks;
    if (ticks > 0) this.seekTick(this.tick + ticks);
  }

  /** Works until the runs have caught up, or for as long as `hasTime` allows. */
  work(hasTime: () => boolean): void {
    let behind = this.variants;
    do behind = behind.filter((variant) => !variant.work(sliceBudget));
    while (behind.length > 0 && hasTime());
    this.settled = behind.length === 0;
    const end = this.finished ? this.endTick : null;
    if (end !== null && end < this.tick) {
      // Stopping on the very last tick gives the same report as a run without a page.
      this.seekTick(end);
      this.work(hasTime);
    } else if (this.settled) this.furthest = Math.max(this.furthest, this.tick);
  }

  dispose(): void {
    for (const { run } of this.variants) run.dispose();
  }
}
