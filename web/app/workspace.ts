import { messageOf } from '../../wasm/engine/error';
import type { Scene } from '../../wasm/engine/scene-types';
import type { Editor } from '../editor/editor';
import type { SceneElement } from '../element/scene-element';
import { sharedEngine } from '../element/source';
import { type Draft, listDrafts, readDraft, saveDraft, stored } from './drafts';
import { blankScene, loadExample, openingExample } from './examples';
import { sceneFromFiles } from './files';

const tabDraftKey = 'headoff.tab-draft';
const saveDelay = 300;
/** Chat apps cut links near this length. */
const longestSafeLink = 2000;

/** A scene, and where it came from. */
interface Opening {
  scene: Scene;
  /** The draft that edits go on in. Without one, the first edit starts a new draft. */
  draft?: string;
  /** The query or fragment that opens it again. */
  address?: string;
}

async function fromAddress(): Promise<Opening | undefined> {
  const example = new URLSearchParams(location.search).get('scene');
  const { hash } = location;
  if (hash.length > 1) return { scene: await (await sharedEngine()).fromLink(hash), address: hash };
  return example ? fromExample(example) : undefined;
}

async function fromExample(name: string): Promise<Opening> {
  return { scene: await loadExample(name), address: `?scene=${name}` };
}

async function fromDraft(draft: Draft): Promise<Opening> {
  return { scene: await readDraft(await sharedEngine(), draft), draft: draft.id };
}

async function fromLastVisit(): Promise<Opening | undefined> {
  const drafts = listDrafts();
  const own = drafts.find(({ id }) => id === stored(() => sessionStorage.getItem(tabDraftKey)));
  return drafts.length > 0 ? fromDraft(own ?? drafts[0]) : undefined;
}

/** The playground's scene: where it comes from, and keeping it across reloads. */
export class Workspace {
  readonly element: SceneElement;
  readonly editor: Editor;
  private draft?: string;
  private unsaved?: Scene;
  /** A `fresh` scene is new here and unedited; a `restored` one came from a draft or an address. */
  private state: 'opening' | 'fresh' | 'restored' | 'edited' = 'restored';
  private saveTimer?: ReturnType<typeof setTimeout>;

  /** Opens the address's scene, or else the last draft, or else the opening example. */
  static async start(element: SceneElement): Promise<Workspace> {
    const failures: unknown[] = [];
    const note = (error: unknown) => void failures.push(error);
    const chosen = (await fromAddress().catch(note)) ?? (await fromLastVisit().catch(note));
    element.scene = chosen?.scene ?? (await loadExample(openingExample));
    await element.ready;
    const workspace = new Workspace(element, chosen?.draft);
    if (!chosen) workspace.loopUntilTouched();
    if (failures.length > 0) workspace.editor.say(messageOf(failures[0]), 'error');
    return workspace;
  }

  private constructor(element: SceneElement, draft: string | undefined) {
    if (!element.stage) throw new Error('The playground has no scene.');
    this.element = element;
    this.editor = element.stage.editor;
    this.draft = draft;
    this.editor.on('open', () => this.leaveDraft());
    this.editor.on('scene', () => this.saveSoon());
    addEventListener('storage', ({ key }) => this.draft && key?.endsWith(this.draft) && this.fork());
    addEventListener('pagehide', () => this.save());
    document.addEventListener('visibilitychange', () => this.save());
    addEventListener('hashchange', () => this.open(fromAddress));
  }

  openExample(name: string): Promise<void> {
    return this.open(() => fromExample(name));
  }

  openDraft(draft: Draft): Promise<void> {
    return this.open(() => fromDraft(draft));
  }

  /** It waits at the start, so that what is set up belongs to the scene and is not recorded. */
  async openBlank(): Promise<void> {
    await this.open(async () => ({ scene: blankScene() }));
    this.editor.pause();
  }

  openFiles(files: File[]): Promise<void> {
    return this.open(async () => {
      const scene = files.length > 0 ? await sceneFromFiles(files, this.editor.engine) : undefined;
      return scene && { scene };
    });
  }

  async share(): Promise<void> {
    const { editor } = this;
    const fragment = await editor.engine.toLink(editor.scene);
    this.save();
    this.setAddress(fragment);
    const link = new URL(location.pathname + fragment, location.href).href;
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const notes = [
      copied ? 'Link copied.' : 'The link is in the address bar.',
      editor.scene.inputs?.length
        ? 'It replays your edits as you made them; Restart first to have them there from the start.'
        : 'It holds the whole scene.',
    ];
    if (link.length > longestSafeLink)
      notes.push('It is long enough for chat apps to cut it; Export saves a file.');
    editor.say(notes.join(' '));
  }

  /** Shows what the action throws, and leaves the scene alone. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.editor.say(messageOf(error), 'error');
    }
  }

  private open(find: () => Promise<Opening | undefined>): Promise<void> {
    return this.attempt(async () => {
      const opening = await find();
      if (!opening) return;
      this.editor.applyOpening(opening.scene);
      this.draft = opening.draft;
      // What neither an address nor a draft can bring back is saved at once.
      if (opening.address || opening.draft) {
        this.state = 'restored';
        this.unsaved = undefined;
        this.rememberDraft();
        this.setAddress(opening.address);
      }
      if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.editor.play();
    });
  }

  /** A draft that holds no edits is used again, or a generator would leave one behind for every seed. */
  private leaveDraft(): void {
    this.save();
    if (this.state !== 'fresh') this.draft = undefined;
    this.state = 'opening';
  }

  /** Another tab has written to this draft, so this tab's edits go on in one of their own. */
  private fork(): void {
    this.draft = undefined;
    if (this.state !== 'edited') return;
    this.unsaved = this.editor.scene;
    this.save();
  }

  private saveSoon(): void {
    this.state = this.state === 'opening' ? 'fresh' : 'edited';
    this.unsaved = this.editor.scene;
    // A reload must not find the address of what the scene was before.
    if (location.hash || location.search) queueMicrotask(() => this.unsaved && this.save());
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.save(), saveDelay);
  }

  private save(): void {
    const scene = this.unsaved;
    if (!scene) return;
    this.unsaved = undefined;
    this.draft ??= `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
    this.rememberDraft();
    this.setAddress();
    const warn = () =>
      this.editor.say(
        'This browser cannot keep the scene for you. Export it, or delete old drafts under Scenes.',
        'error',
      );
    saveDraft(this.draft, scene).then((saved) => saved || warn(), warn);
  }

  private rememberDraft(): void {
    stored(() => sessionStorage.setItem(tabDraftKey, this.draft ?? ''));
  }

  private setAddress(address = ''): void {
    if (location.search + location.hash !== address)
      stored(() => history.replaceState(null, '', location.pathname + address));
  }

  private loopUntilTouched(): void {
    this.element.loop = true;
    for (const type of ['pointerdown', 'keydown', 'drop', 'headoff-change']) {
      addEventListener(type, () => this.element.removeAttribute('loop'), { once: true, capture: true });
    }
  }
}
