// Keeps one opened scene in its draft, and never writes over what another tab has put there.
import type { Scene } from '../../wasm/engine/scene-types';
import { isBig } from '../player/big-scene';
import { inBackground } from './big-scenes/background';
import { isSameScene, type Packed, quickContent } from './big-scenes/packing';
import {
  type Draft,
  deleteDraft,
  findDraft,
  findOwnCopy,
  forgetOwnCopy,
  newDraftId,
  writeDraft,
} from './drafts';

/** In milliseconds. */
const saveDelay = 300;

/** The draft as this tab left it. If another tab has changed it since, that version gets a draft of its own. */
export function recoverDraft(id: string): Draft | undefined {
  const [shared, own] = [findDraft(id), findOwnCopy(id)];
  if (!shared || !own || shared.content === own.content) return shared;
  const fork = { ...own, id: newDraftId() };
  if (writeDraft(fork)) forgetOwnCopy(id);
  return fork;
}

export interface AutosaveListener {
  /** The scene has gone on in another draft, since another tab changed the first. */
  forked(): void;
  failed(): void;
}

export interface Start {
  /** Reserved from the start, though there is no draft until there is something to keep. */
  id: string;
  /** The draft's content, when the scene was read from it. */
  content?: string;
  /** The scene, when it can be had again without a draft. */
  original?: Scene;
}

export class Autosave {
  id: string;
  /** The draft's content as it was last read or written here. */
  private knownContent?: string;
  private readonly original?: Scene;
  private readonly listener: AutosaveListener;
  private latest: Scene;
  /** The last scene that was packed. Later ones are stored as patches on it, while those are short. */
  private packed?: Packed;
  private packing?: { scene: Scene; content: Promise<string | undefined> };
  private unsaved = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(scene: Scene, { id, content, original }: Start, listener: AutosaveListener) {
    this.id = id;
    this.knownContent = content;
    this.original = original;
    this.listener = listener;
    this.latest = scene;
    if (!content && !original) this.schedule();
    if (isBig(scene)) void this.pack(scene);
  }

  saveSoon(scene: Scene): void {
    if (scene === this.latest) return;
    this.latest = scene;
    this.schedule();
  }

  /** Unless the scene has to be packed first, it is stored before this returns. */
  async save(): Promise<void> {
    const scene = this.latest;
    if (!this.unsaved) return;
    if (this.original && isSameScene(scene, this.original)) return this.discard();
    const content = quickContent(scene, this.packed) ?? (await this.pack(scene));
    if (scene !== this.latest) return;
    if (content) this.write(scene, content);
    else this.listener.failed();
  }

  /** A page that is closing cannot wait for packing, so a scene that needs it is stored as it is. */
  saveNow(): void {
    void this.save();
    if (this.unsaved) this.write(this.latest, JSON.stringify(this.latest));
  }

  /** Whether closing the page now could lose an edit, since the scene may not fit unless it is packed. */
  get needsTime(): boolean {
    return this.unsaved && isBig(this.latest) && !quickContent(this.latest, this.packed);
  }

  /** Call when another tab may have written. A tab that has only looked at the draft has nothing to keep. */
  rescue(): void {
    if (!this.isOvertaken || !findOwnCopy(this.id)) return;
    this.unsaved = true;
    void this.save();
  }

  private pack(scene: Scene): Promise<string | undefined> {
    const keep = (content: string) => {
      this.packed = { rows: scene.map.rows, content };
      return content;
    };
    if (this.packing?.scene !== scene)
      this.packing = { scene, content: inBackground('pack', scene).then(keep, () => undefined) };
    return this.packing.content;
  }

  private schedule(): void {
    this.unsaved = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), saveDelay);
  }

  private get isOvertaken(): boolean {
    const draft = findDraft(this.id);
    return draft !== undefined && draft.content !== this.knownContent;
  }

  private write(scene: Scene, content: string): void {
    this.unsaved = false;
    if (this.isOvertaken) {
      forgetOwnCopy(this.id);
      this.id = newDraftId();
      this.listener.forked();
    }
    if (findDraft(this.id)?.content === content) return;
    const draft = { id: this.id, title: scene.title || 'Untitled', saved: Date.now(), content };
    if (writeDraft(draft)) this.knownContent = content;
    else this.listener.failed();
  }

  /** Every edit has been undone. */
  private discard(): void {
    this.unsaved = false;
    if (!this.isOvertaken) deleteDraft(this.id);
  }
}
