// Where the playground's scene comes from, and the entries of the browser's history that lead back to it.
import type { Scene } from '../../wasm/engine/scene-types';
import { sharedEngine } from '../element/source';
import type { Underlay } from '../render/picture';
import { recoverDraft } from './autosave';
import { readContent, readLink } from './big-scenes';
import { type Draft, findOwnCopy, forgetOwnCopy, listDrafts } from './drafts';
import { blankScene, loadExample, openingExample } from './examples';
import { stored } from './storage';

/** A query or a fragment; `''` for the opening example, or `blank`. */
export type Origin = string;

export interface Opening {
  scene: Scene;
  /** What gives this very scene again, so that it needs no draft until it is edited. */
  origin?: Origin;
  /** The id of the draft that its edits go to. Without one, they start a new draft. */
  draft?: string;
  /** That draft's content, when the scene was read from it. */
  content?: string;
  underlay?: Underlay;
  /** What to tell the user once it is shown. */
  notice?: string;
}

/** An entry of the browser's history: the draft, or else the origin while no draft has been saved. */
export interface Entry {
  draft: string;
  origin?: Origin;
}

export const blank = 'blank';
const tabDraftKey = 'headoff.tab-draft';

export function isAddress(origin: Origin | undefined): origin is string {
  return origin !== undefined && origin !== blank;
}

async function sceneAt(origin: Origin): Promise<Scene> {
  if (origin === blank) return blankScene();
  if (origin.startsWith('#')) return readLink(await sharedEngine(), origin);
  const name = new URLSearchParams(origin).get('scene') ?? openingExample;
  const [engine, example] = await Promise.all([sharedEngine(), loadExample(name)]);
  // An example may have a generator in place of its rows.
  return engine.readScene(example);
}

export async function fromOrigin(origin: Origin): Promise<Opening> {
  return { scene: await sceneAt(origin), origin };
}

export async function fromDraft(draft: Draft): Promise<Opening> {
  const scene = await readContent(await sharedEngine(), draft.content);
  // The user has chosen another tab's version, and goes on from there.
  if (findOwnCopy(draft.id)?.content !== draft.content) forgetOwnCopy(draft.id);
  return { scene, draft: draft.id, content: draft.content };
}

/** What the present entry of the history stands for, or else its address. */
export async function fromHistory(): Promise<Opening | undefined> {
  const entry: Entry | null = history.state;
  const draft = entry ? recoverDraft(entry.draft) : undefined;
  if (draft) return fromDraft(draft);
  if (entry?.origin !== undefined) return { ...(await fromOrigin(entry.origin)), draft: entry.draft };
  if (location.hash.length > 1) return fromOrigin(location.hash);
  const example = new URLSearchParams(location.search).get('scene');
  return example ? fromOrigin(`?scene=${encodeURIComponent(example)}`) : undefined;
}

/** This tab's draft, or else the latest. */
export async function fromLastVisit(): Promise<Opening | undefined> {
  const id = stored(() => sessionStorage.getItem(tabDraftKey));
  const draft = (id ? recoverDraft(id) : undefined) ?? listDrafts().at(0);
  return draft && fromDraft(draft);
}

export function markHistory(how: 'pushState' | 'replaceState', entry: Entry, address: string): void {
  const isMarked = history.state?.draft === entry.draft && location.search + location.hash === address;
  // Safari refuses more than about three of these a second.
  if (how === 'pushState' || !isMarked) stored(() => history[how](entry, '', location.pathname + address));
  stored(() => sessionStorage.setItem(tabDraftKey, entry.draft));
}
