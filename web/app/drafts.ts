// The user's own scenes, kept in the browser. Each opened scene that gets edited is a draft of its own,
// so that opening a link or an example never overwrites earlier work.
import { askToPersist } from './persistence';
import { stored } from './storage';

export interface Draft {
  id: string;
  title: string;
  /** When it was last changed, in milliseconds since 1970. */
  saved: number;
  /** The scene's JSON or, for a big one, as big-scenes/packing.ts describes. */
  content: string;
}

const prefix = 'headoff.draft.';

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

function findIn(storage: () => Storage, id: string): Draft | undefined {
  const draft = stored<Draft | null>(() => JSON.parse(storage().getItem(prefix + id) ?? 'null'));
  return typeof draft?.content === 'string' ? draft : undefined;
}

export function findDraft(id: string): Draft | undefined {
  return findIn(() => localStorage, id);
}

/** The draft as this tab last wrote it, whatever other tabs have done since. It outlives a reload. */
export function findOwnCopy(id: string): Draft | undefined {
  return findIn(() => sessionStorage, id);
}

export function forgetOwnCopy(id: string): void {
  stored(() => sessionStorage.removeItem(prefix + id));
}

/** Latest first. */
export function listDrafts(): Draft[] {
  const keys = stored(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
  return keys.flatMap((key) => findDraft(key.slice(prefix.length)) ?? []).sort((a, b) => b.saved - a.saved);
}

export function deleteDraft(id: string): void {
  stored(() => localStorage.removeItem(prefix + id));
  forgetOwnCopy(id);
}

/** False when the browser has no room. */
export function writeDraft(draft: Draft): boolean {
  const json = JSON.stringify(draft);
  const written = stored(() => {
    localStorage.setItem(prefix + draft.id, json);
    return true;
  });
  if (!written) return false;
  stored(() => sessionStorage.setItem(prefix + draft.id, json));
  askToPersist();
  return true;
}
