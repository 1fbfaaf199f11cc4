import type { EngineInternals } from '../../wasm/api/internal';
import { HeadoffError } from '../../wasm/engine/error';
import type { Edit, Input, Scene } from '../../wasm/engine/scene-types';
import { mostCellsOfSmallMap } from '../player/big-scene';
import { sameJson } from '../player/patch';
import { Player } from '../player/player';
import { History, type SceneDocument, type Step, sharingRows } from './history';
import { isMove, isTakeover, lastBuildingTick, overwrites, signatureOf } from './recording';
import { type Attempt, refusalOf } from './refusals';
import type { Session } from './session';
import type { ActiveTool } from './tool';
import { Viewer } from './viewer';

/** Reading back a larger scene is too slow for every move of the pointer, so `scene` waits for the release. */
const largestLiveMap = 2 ** 16;

const comparisonEnded = 'The comparison has ended, since the setting that it varied is gone.';

interface OpenGesture {
  before: Scene;
  changed: boolean;
  depth: number;
  /** Settled by its first edit, so that a run that ends under the pointer does not split the gesture. */
  recording?: boolean;
  /** The tick that it left, in order to change the scene's start. */
  rewoundFrom?: number;
}

export function documentOf(scene: Scene, derived = false): SceneDocument {
  return { givenRecording: signatureOf(scene), derived };
}

/** A scene being played and edited, with undo. It needs no DOM. */
export class Editor extends Viewer implements Session {
  readonly history = new History();
  document: SceneDocument;
  activeTool?: ActiveTool;
  /** Refuses the reader's changes, though not a script's. */
  locked = false;
  /** Restart replays the inputs that the scene came with, until the reader adds to them. */
  keepsRecording = false;
  editsNotes = true;
  private known: Scene | undefined;
  private stale = true;
  private gesture?: OpenGesture;
  /** A spell of steering is one undo step, however many keys it takes. */
  private steering = false;

  /** Throws a HeadoffError for a scene that is refused. */
  constructor(engine: EngineInternals, scene: Scene) {
    super(engine);
    this.document = documentOf(scene);
    this.load(scene, 0);
    this.introduce(scene, this.document);
  }

  get scene(): Scene {
    return this.lagging && this.known ? this.known : this.presentScene();
  }

  get gesturing(): boolean {
    return this.gesture !== undefined;
  }

  get recording(): boolean {
    return this.gesture?.recording ?? (this.player.tick > 0 && !this.over);
  }

  get canUndo(): boolean {
    return this.history.past.length > 0 || Boolean(this.activeTool?.unfinished);
  }

  /** An agent whose way was blocked during the run is only waiting for it to be cleared. */
  private get over(): boolean {
    if (!this.player.finished) return false;
    return !this.scene.inputs?.length || this.frame.agents.every(({ outcome }) => outcome !== 'no-path');
  }

  private get hasOwnRecording(): boolean {
    const signature = signatureOf(this.scene);
    return signature !== '' && signature !== this.document.givenRecording;
  }

  private get lagging(): boolean {
    return this.gesturing && this.terrain.symbols.length > largestLiveMap;
  }

  private presentScene(): Scene {
    if (this.stale || !this.known) this.known = sharingRows(this.player.scene(), this.known);
    this.stale = false;
    return this.known;
  }

  bakedScene(): Scene {
    const scene = this.presentScene();
    if (!scene.inputs?.some(isTakeover)) return this.player.bakedScene();
    const scratch = new Player(this.engine);
    try {
      scratch.load({ ...scene, inputs: scene.inputs.filter((input) => !isTakeover(input)) }, 0);
      return scratch.bakedScene();
    } finally {
      scratch.dispose();
    }
  }

  edit(...edits: Edit[]): boolean {
    const buildsScene = !this.recording && !edits.every(isMove);
    const isApplied = this.attempt(() => this.applyEdits(edits), { edits });
    if (isApplied && buildsScene) this.waitForPlay();
    return isApplied;
  }

  revise(scene: Scene): boolean {
    const keepsComparison = sameJson(scene.compare, this.scene.compare);
    const apply = () => {
      try {
        this.applyRevision(scene);
      } catch (error) {
        if (!(keepsComparison && error instanceof HeadoffError && error.field.startsWith('compare')))
          throw error;
        this.applyRevision({ ...scene, compare: undefined });
        this.say(comparisonEnded);
      }
    };
    return this.attempt(apply, { scene });
  }

  open(scene: Scene): boolean {
    return this.attempt(() => this.applyOpening(scene, documentOf(scene, true)), { scene });
  }

  relabel(keys: Partial<Scene>): boolean {
    const scene = { ...this.presentScene(), ...keys };
    return this.attempt(() => this.change(() => this.load(scene)), { scene });
  }

  rename(title: string): boolean {
    return this.relabel({ title: title || undefined });
  }

  // These three throw what the engine refuses, where those above show it.

  applyEdits(edits: Edit[]): void {
    const { player, gesture } = this;
    const steering = edits.some(({ type }) => type === 'steer');
    const live = steering || edits.some(({ type }) => type === 'signal');
    const { tick } = player;
    const recording = live || this.recording;
    const rewinds = !recording && tick > 0;
    // A single edit that the engine refuses has changed nothing, and a big scene is slow to read.
    const before = rewinds || edits.length > 1 || player.compare ? this.presentScene() : undefined;
    const apply = () => {
      try {
        if (rewinds) this.rewind();
        for (const edit of edits) {
          if (steering && tick === 0 && isTakeover(edit)) this.recordAtStart(edit);
          else player.edit(edit);
        }
      } catch (error) {
        if (before) this.load(before, tick);
        throw error;
      }
      this.stale = true;
      if (player.compare && !sameJson(this.presentScene().compare, player.compare))
        this.reload(this.presentScene());
      if (!live) this.dropOverwritingInputs(edits);
      if (!gesture || live) return;
      gesture.recording = recording;
      if (rewinds) gesture.rewoundFrom ??= tick;
      // The rest of the gesture must land on the same tick, or it would be recorded.
      this.frozen = !recording;
    };
    this.change(apply, { undoable: !(steering && this.steering) });
    this.steering = steering;
  }

  applyRevision(scene: Scene): void {
    const { player } = this;
    const replay = player.finished && player.playing;
    this.change(() => this.load(scene, replay ? 0 : player.tick));
  }

  applyOpening(scene: Scene, document = documentOf(scene)): void {
    this.finishInput();
    const before = { tick: this.player.tick, document: this.document };
    this.change(() => {
      this.load(scene, 0);
      this.introduce(scene, document);
    }, before);
  }

  /** At the end of a run, it starts a new one. */
  override play(): void {
    this.activeTool?.finishClicks();
    if (this.player.finished && this.hasOwnRecording && !this.locked) this.startNewRun();
    else if (this.player.finished && this.player.tick === 0)
      this.say('There is nothing to play: nothing here can move.');
    this.resume();
  }

  /** At the end of a run, it replays the recording. */
  resume(): void {
    super.play();
  }

  replay(): void {
    this.activeTool?.finishClicks();
    this.seek(0);
    this.resume();
  }

  /** A figure that loops by itself passes false, since Undo is for what the reader did. */
  restart(undoable = true): void {
    this.activeTool?.finishClicks();
    if (undoable && this.player.finished) this.waitForPlay();
    const bakes = this.keepsRecording ? this.hasOwnRecording : this.scene.inputs?.length;
    if (bakes && !this.locked) this.startNewRun(undoable);
    else this.seek(0);
  }

  /** Starts again with all that was built, and without the moves. Only their loss is a step to undo. */
  startNewRun(undoable = true): void {
    if (undoable) this.say('');
    const dropsMoves = this.scene.inputs?.some(isMove) ?? false;
    const step = { tick: this.player.tick, undoable: undoable && dropsMoves };
    this.attempt(() => this.change(() => this.reload(this.bakedScene(), 0), step));
  }

  travel(direction: 'undo' | 'redo'): void {
    if (this.gesture || this.locked) return;
    if (direction === 'undo' && this.activeTool?.takeBackClick()) return;
    const { scene, document, player } = this;
    const step = this.history.travel(direction, { scene, document, tick: player.tick });
    if (!step) return;
    this.say('');
    this.restore(step);
  }

  beginGesture(): () => void {
    this.gesture ??= { before: this.scene, changed: false, depth: 0 };
    const { gesture } = this;
    gesture.depth++;
    return () => {
      if (this.gesture === gesture && --gesture.depth === 0) this.commitGesture();
    };
  }

  /** Takes back all that the gesture under way has changed. */
  cancelGesture(): void {
    const { gesture } = this;
    this.closeGesture();
    if (gesture?.changed)
      this.restore({ scene: gesture.before, tick: gesture.rewoundFrom ?? this.player.tick });
  }

  /** Makes whatever is half done part of this scene, before the scene is left or copied. */
  finishInput(): void {
    this.activeTool?.letGo();
    if (this.gesture) this.commitGesture();
    this.activeTool?.finishClicks();
  }

  private commitGesture(): void {
    const { gesture } = this;
    this.closeGesture();
    if (!gesture?.changed) return;
    this.history.record({ scene: gesture.before });
    this.notify('scene');
  }

  private closeGesture(): void {
    this.gesture = undefined;
    this.frozen = false;
    this.emit('release');
  }

  /** In the playground, or a run that set off by itself would record whatever is built next. */
  private waitForPlay(): void {
    if (!this.keepsRecording) this.pause();
  }

  /** To the start of the next run. */
  private rewind(): void {
    if (this.hasOwnRecording) this.reload(this.bakedScene(), 0);
    else this.player.seekTick(0);
  }

  /** The engine would make an edit at tick 0 part of the scene, for good. */
  private recordAtStart(edit: Edit): void {
    const scene = this.presentScene();
    this.load({ ...scene, inputs: [{ ...edit, tick: 0 }, ...(scene.inputs ?? [])] });
  }

  /** After a scrub backwards, the recording still holds the old state of what has just been edited. */
  private dropOverwritingInputs(edits: Edit[]): void {
    const { tick } = this.player;
    const isDoomed = (input: Input) =>
      (input.tick > tick || tick === 0) && edits.some((edit) => overwrites(input, edit));
    if (!this.scene.inputs?.some(isDoomed)) return;
    const scene = this.presentScene();
    this.load({ ...scene, inputs: scene.inputs?.filter((input) => !isDoomed(input)) });
    this.say('This replaces a change to the same thing that was recorded later. Undo brings that back.');
  }

  private introduce(scene: Scene, document: SceneDocument): void {
    this.document = document;
    // Reading it back from the engine would take half as long again as opening it did.
    if (this.terrain.symbols.length > mostCellsOfSmallMap) this.keep(scene);
    this.player.speed = scene.view?.speed ?? 1;
    const agents = scene.agents ?? [];
    const thinker = agents.find(
      ({ task }) => task && !['route', 'idle', 'player', 'wander'].includes(task.type),
    );
    this.select(scene.view?.selected ?? scene.compare?.agents[0] ?? (thinker ?? agents[0])?.id);
    this.emit('open');
  }

  private load(scene: Scene, tick = this.player.tick): void {
    this.player.load(scene, tick);
    this.sceneNotes = scene.notes ?? [];
    if (this.lagging) this.known = scene;
    this.stale = true;
  }

  private keep(scene: Scene): void {
    this.known = scene;
    this.stale = false;
  }

  /** For a scene that was read back from the runs, in which edits may have left nobody to compare. */
  private reload(scene: Scene, tick?: number): void {
    if (this.player.compare && !scene.compare) this.say(comparisonEnded);
    this.load(scene, tick);
  }

  /** The step's scene is kept as it is, since a comparison's runs may not spell it in the same way. */
  private restore({ scene, tick, document }: Step): void {
    // Earlier edits that lie ahead on the timeline would seem to have been undone too.
    const isGiven = signatureOf(scene) === this.document.givenRecording;
    this.load(scene, tick ?? Math.max(this.player.tick, isGiven ? 0 : lastBuildingTick(scene)));
    this.keep(scene);
    this.steering = false;
    if (document) this.introduce(scene, document);
    this.notify('scene');
  }

  private change(
    apply: () => void,
    { undoable = true, ...step }: Omit<Step, 'scene'> & { undoable?: boolean } = {},
  ): void {
    const before = { ...step, scene: this.gesture?.before ?? this.scene };
    apply();
    this.steering = false;
    if (this.gesture) this.gesture.changed = true;
    else if (undoable) this.history.record(before);
    // One slice of work, so that whoever made the change can read its effect.
    this.update(0, () => false);
    if (!this.lagging) this.emit('scene');
    this.emit('redraw');
  }

  private attempt(action: () => void, given: Partial<Attempt> = {}): boolean {
    if (this.locked) {
      this.say('This figure cannot be edited.');
      return false;
    }
    if (this.showsRefusal) this.say('');
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof HeadoffError)) throw error;
      this.say(refusalOf(error, { scene: this.scene, ...given }), 'error');
      return false;
    }
  }
}
