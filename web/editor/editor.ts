import type { EngineInternals } from '../../wasm/api/internal';
import { HeadoffError } from '../../wasm/engine/error';
import type { Edit, Scene } from '../../wasm/engine/scene-types';
import { History, type Step, sharingRows } from './history';
import type { Session } from './session';
import { Viewer } from './viewer';

/** Reading back a larger scene is too slow for every move of the pointer, so `scene` waits for the release. */
const largestLiveMap = 2 ** 16;

interface OpenGesture {
  before: Step;
  changed: boolean;
  depth: number;
}

/** A scene being played and edited, with undo. It needs no DOM. */
export class Editor extends Viewer implements Session {
  readonly history = new History();
  /** Refuses the reader's changes, though not a script's. */
  locked = false;
  /** Restart replays the inputs that the scene came with, until the reader adds to them. */
  keepsRecording = false;
  private recordedInputs = 0;
  private known: Scene | undefined;
  private stale = true;
  private gesture?: OpenGesture;
  /** A spell of steering is one undo step, however many keys it takes. */
  private steering = false;

  /** Throws a HeadoffError for a scene that is refused. */
  constructor(engine: EngineInternals, scene: Scene) {
    super(engine);
    this.start(scene);
  }

  get scene(): Scene {
    return this.lagging && this.known ? this.known : this.presentScene();
  }

  get gesturing(): boolean {
    return this.gesture !== undefined;
  }

  private get lagging(): boolean {
    return this.gesturing && this.terrain.symbols.length > largestLiveMap;
  }

  private presentScene(): Scene {
    if (this.stale || !this.known) this.known = sharingRows(this.player.scene(), this.known);
    this.stale = false;
    return this.known;
  }

  edit(...edits: Edit[]): boolean {
    return this.attempt(() => this.applyEdits(edits));
  }

  revise(scene: Scene): boolean {
    return this.attempt(() => this.applyRevision(scene));
  }

  open(scene: Scene): boolean {
    return this.attempt(() => this.applyOpening(scene));
  }

  // These three throw what the engine refuses, where the three above show it.

  applyEdits(edits: Edit[]): void {
    const { player } = this;
    const steering = edits.every(({ type }) => type === 'steer');
    const live = steering || edits.some(({ type }) => type === 'signal');
    const tick = player.tick;
    // With nothing left to interrupt, the edit belongs to the scene itself, which then runs again.
    const fold = !live && tick > 0 && player.finished && !this.presentScene().inputs?.length;
    const before = edits.length > 1 || player.compare ? this.presentScene() : undefined;
    this.change({ merge: steering && this.steering }, () => {
      try {
        if (fold) player.seekTick(0);
        for (const edit of edits) player.edit(edit);
      } catch (error) {
        if (before) player.load(before, tick);
        else player.seekTick(tick);
        throw error;
      }
      this.stale = true;
      if (player.compare && edits.some(({ type }) => type === 'remove'))
        player.load(this.presentScene(), player.tick);
      // The rest of the gesture must land on the same tick, or it would be recorded as inputs.
      this.frozen = this.gesture !== undefined && player.tick === 0 && !live;
    });
    this.steering = steering;
  }

  applyRevision(scene: Scene): void {
    const { player } = this;
    const replay = player.finished && player.playing;
    this.change({}, () => this.load({ scene, tick: replay ? 0 : player.tick }));
  }

  applyOpening(scene: Scene): void {
    this.change({ tick: this.player.tick, opens: true }, () => this.start(scene));
  }

  /** Starts again with all that was drawn and added, but without the moves made by hand. */
  restart(): void {
    const { inputs = [] } = this.scene;
    const isAuthors = this.keepsRecording && inputs.length === this.recordedInputs;
    if (this.locked || isAuthors || inputs.length === 0) this.seek(0);
    else {
      const bake = () => this.load({ scene: this.player.bakedScene(), tick: 0 });
      this.attempt(() => this.change({ tick: this.player.tick }, bake));
    }
  }

  travel(direction: 'undo' | 'redo'): void {
    if (this.gesture || this.locked) return;
    const step = this.history.travel(direction, { scene: this.scene, tick: this.player.tick });
    if (step) this.restore(step);
  }

  beginGesture(): () => void {
    this.gesture ??= { before: { scene: this.scene }, changed: false, depth: 0 };
    const { gesture } = this;
    gesture.depth++;
    return () => {
      if (this.gesture !== gesture || --gesture.depth > 0) return;
      this.closeGesture();
      if (!gesture.changed) return;
      this.history.record(gesture.before);
      this.notify('scene');
    };
  }

  /** Takes back all that the gesture under way has changed. */
  cancelGesture(): void {
    const { gesture } = this;
    this.closeGesture();
    if (gesture?.changed) this.restore(gesture.before);
  }

  private closeGesture(): void {
    this.gesture = undefined;
    this.frozen = false;
    this.emit('release');
  }

  private start(scene: Scene): void {
    this.load({ scene, tick: 0 });
    this.introduce(scene);
  }

  private introduce(scene: Scene): void {
    this.recordedInputs = scene.inputs?.length ?? 0;
    this.player.speed = scene.view?.speed ?? 1;
    const agents = scene.agents ?? [];
    const thinker = agents.find(({ task }) => task && !['route', 'idle', 'player'].includes(task.type));
    this.select(scene.view?.selected ?? scene.compare?.agents[0] ?? (thinker ?? agents[0])?.id);
    this.emit('open');
  }

  private load({ scene, tick = this.player.tick }: Step): void {
    this.player.load(scene, tick);
    if (this.lagging) this.known = scene;
    this.stale = true;
  }

  /** The step's scene is kept as it is, since a comparison's runs may not spell it in the same way. */
  private restore(step: Step): void {
    this.load(step);
    this.known = step.scene;
    this.stale = this.steering = false;
    if (step.opens) this.introduce(step.scene);
    this.notify('scene');
  }

  private change({ merge, ...step }: Omit<Step, 'scene'> & { merge?: boolean }, apply: () => void): void {
    const before = this.gesture?.before ?? { ...step, scene: this.scene };
    apply();
    this.steering = false;
    if (this.gesture) this.gesture.changed = true;
    else if (!merge) this.history.record(before);
    // One slice of work, so that whoever made the change can read its effect.
    this.update(0, () => false);
    if (!this.lagging) this.emit('scene');
    this.emit('stir');
  }

  private attempt(action: () => void): boolean {
    if (this.locked) {
      this.say('This figure cannot be edited.');
      return false;
    }
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof HeadoffError)) throw error;
      this.say(error.message, 'error');
      return false;
    }
  }
}
