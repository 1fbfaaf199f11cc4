import { messageOf } from '../../wasm/engine/error';
import { ticksPerSecond } from '../../wasm/engine/live-types';
import type { Scene } from '../../wasm/engine/scene-types';
import { documentOf, type Editor } from '../editor/editor';
import type { SceneDocument } from '../editor/history';
import { lastBuildingTick } from '../editor/recording';
import type { SceneElement } from '../element/scene-element';
import type { Stage } from '../element/stage';
import { isBig } from '../player/big-scene';
import { Autosave } from './autosave';
import { linkOf, whileOpening } from './big-scenes';
import { findDraft, newDraftId } from './drafts';
import { fromFiles } from './files';
import {
  blank,
  fromDraft,
  fromHistory,
  fromLastVisit,
  fromOrigin,
  isAddress,
  markHistory,
  type Opening,
  type Origin,
} from './openings';
import { shareLink } from './share';

const cannotSave =
  'This browser cannot keep the scene for you. Export it, or delete old drafts under Scenes.';

/** A scene that has been opened in this page. Undo can return to one that was left. */
interface OpenScene {
  autosave: Autosave;
  origin?: Origin;
  /** The scene before any edit. */
  first: Scene;
  /** A panel made it, and it has not been edited. */
  disposable: boolean;
}

/** The playground's scene: opening one, and keeping it across reloads, Back and other tabs. */
export class Workspace {
  readonly stage: Stage;
  readonly editor: Editor;
  private readonly openings = new WeakMap<SceneDocument, Opening>();
  private readonly scenes = new WeakMap<SceneDocument, OpenScene>();
  private current: OpenScene;
  /** The browser has gone to another entry of its history, whose scene has yet to be shown. */
  private traversing = false;
  /** Only the latest opening may finish. */
  private turns = 0;

  /** Opens the address's scene, or else the last draft, or else the opening example. */
  static async start(element: SceneElement): Promise<Workspace> {
    const failures: unknown[] = [];
    const note = (error: unknown) => void failures.push(error);
    const opening =
      (await fromHistory().catch(note)) ?? (await fromLastVisit().catch(note)) ?? (await fromOrigin(''));
    await showing(opening, () => {
      element.adopt(opening.scene);
      if (!isAddress(opening.origin)) element.pause();
      return element.ready;
    });
    if (!element.stage) throw new Error('The playground has no scene.');
    const workspace = new Workspace(element.stage, opening);
    if (opening.origin === '') loopUntilTouched(element);
    if (failures.length > 0) workspace.editor.say(messageOf(failures[0]), 'error');
    else workspace.markEntry();
    return workspace;
  }

  private constructor(stage: Stage, opening: Opening) {
    const { editor } = stage;
    this.stage = stage;
    this.editor = editor;
    this.current = this.register(opening);
    if (opening.content) this.resumeDraft();
    editor.on('scene', () => this.followEditor());
    addEventListener('popstate', () => this.followHistory());
    addEventListener('storage', () => this.current.autosave.rescue());
    // A page in the back/forward cache hears nothing of storage.
    addEventListener('pageshow', () => this.current.autosave.rescue());
    addEventListener('beforeunload', (event) => this.current.autosave.needsTime && event.preventDefault());
    addEventListener('pagehide', () => {
      editor.finishInput();
      this.current.autosave.saveNow();
    });
    document.addEventListener('visibilitychange', () => this.save());
  }

  /** The id of the open scene's draft, if it has one. */
  get draftId(): string {
    return this.current.autosave.id;
  }

  save(): Promise<void> {
    return this.current.autosave.save();
  }

  openExample(name: string): Promise<void> {
    return this.open(() => fromOrigin(`?scene=${name}`));
  }

  openBlank(): Promise<void> {
    return this.open(() => fromOrigin(blank));
  }

  openDraft(id: string): Promise<void> {
    return this.open(async () => {
      this.editor.finishInput();
      await this.save();
      const draft = findDraft(id);
      if (!draft) throw new Error('That draft has been deleted.');
      return fromDraft(draft);
    });
  }

  openFiles(files: File[]): Promise<void> {
    return this.open(async () => (files.length > 0 ? fromFiles(files, this.editor.engine) : undefined));
  }

  saveAllDrafts(): Promise<void> {
    return this.attempt(async () => {
      await this.save();
      this.editor.say(await (await import('./draft-archive')).saveAllDrafts());
    });
  }

  async share(): Promise<void> {
    this.editor.finishInput();
    const { engine, scene } = this.editor;
    const making = linkOf(engine, scene).then((fragment) => {
      if (scene === this.editor.scene) this.markEntry('replaceState', fragment);
      return fragment;
    });
    this.editor.say(await shareLink(making, scene));
  }

  /** Shows what the action throws, and leaves the scene alone. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.editor.say(messageOf(error), 'error');
    }
  }

  private followHistory(): Promise<void> {
    this.traversing = true;
    return this.open(async () => {
      this.editor.finishInput();
      await this.save();
      const opening = await fromHistory();
      if (!opening && history.state) throw new Error('The draft that was open here has been deleted.');
      return opening;
    });
  }

  private async open(find: () => Promise<Opening | undefined>): Promise<void> {
    const turn = ++this.turns;
    await this.attempt(async () => {
      const opening = await find();
      if (opening?.scene.scripts) await this.editor.engine.complete(['sandbox']);
      if (opening) await showing(opening, () => turn === this.turns && this.show(opening));
    });
    if (turn === this.turns) this.traversing = false;
  }

  private show(opening: Opening): void {
    const { editor } = this;
    const document = { ...documentOf(opening.scene), underlay: opening.underlay };
    this.openings.set(document, opening);
    editor.applyOpening(opening.scene, document);
    if (opening.notice) editor.say(opening.notice);
    if (opening.content) this.resumeDraft();
    // The user's own scenes wait, so that what is added to them is not recorded.
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isAddress(opening.origin) && !isCalm) editor.resume();
    else editor.pause();
  }

  /** A draft's recording is the user's own. What was built during it would seem lost at time 0. */
  private resumeDraft(): void {
    const { editor } = this;
    editor.document.givenRecording = '';
    editor.seek(lastBuildingTick(editor.scene) / ticksPerSecond);
    if (editor.time === 0) return;
    const where = `This draft waits at ${editor.time.toFixed(1)} s, after the last thing that you built in its run.`;
    editor.say(`${where} Restart makes all of that part of the scene.`);
  }

  private followEditor(): void {
    const { document, scene } = this.editor;
    const left = this.current;
    const known = this.scenes.get(document);
    if (known !== left) void this.save();
    this.current = known ?? this.register(this.openings.get(document) ?? { scene });
    const { autosave, first } = this.current;
    this.current.disposable &&= scene === first;
    autosave.saveSoon(scene);

    const isAnotherDraft = autosave.id !== left.autosave.id;
    if (known && isAnotherDraft) this.editor.pause();
    if (known && this.traversing) return;
    this.markEntry(!known && isAnotherDraft && !this.traversing ? 'pushState' : 'replaceState');
  }

  /** Takes charge of the scene that the editor has just opened. */
  private register({ origin, draft = newDraftId(), content }: Opening): OpenScene {
    const { editor } = this;
    const { document, scene } = editor;
    const start = { id: draft, content, original: origin === undefined ? undefined : scene };
    const listener = {
      forked: () => {
        if (!this.traversing) this.markEntry();
        editor.say('Another tab has changed this draft. Both versions are kept, under Scenes.');
      },
      failed: () => editor.say(cannotSave, 'error'),
    };
    // A generator would otherwise leave a draft behind for every seed.
    const reusesDraft = document.derived && this.current.disposable;
    const autosave = reusesDraft ? this.current.autosave : new Autosave(scene, start, listener);
    const opened = { autosave, origin, first: scene, disposable: document.derived };
    this.scenes.set(document, opened);
    return opened;
  }

  /** The address names the scene only for as long as it would open this very scene. */
  private markEntry(how: 'pushState' | 'replaceState' = 'replaceState', link?: string): void {
    const { origin, first } = this.current;
    const address = isAddress(origin) && this.editor.scene === first ? origin : '';
    markHistory(how, { draft: this.draftId, origin }, link ?? address);
  }
}

/** The engine takes a scene in one call, which cannot be split. */
function showing({ scene }: Opening, show: () => unknown): unknown {
  return isBig(scene) ? whileOpening(show) : show();
}

function loopUntilTouched(element: SceneElement): void {
  element.loop = true;
  for (const type of ['pointerdown', 'keydown', 'drop', 'headoff-change']) {
    addEventListener(type, () => element.removeAttribute('loop'), { once: true, capture: true });
  }
}
