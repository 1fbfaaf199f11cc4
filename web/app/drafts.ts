// The user's own scenes, kept in the browser. Each opened scene that gets edited is a draft of its own,
// so that opening a link or an example never overwrites earlier work.
import type { EngineInternals } from '../../wasm/api/internal';
import type { Scene } from '../../wasm/engine/scene-types';

export interface Draft {
  id: string;
  title: string;
  /** When it was last changed, in milliseconds since 1970. */
  saved: number;
  /** The scene's JSON or, for a big one, that gzipped and in Base64. */
  content: string;
}

const prefix = 'headoff.draft.';
const longestPlainJson = 100_000;

/** Storage throws in a sandboxed frame, and wherever the user has blocked it. */
export function stored<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

// A link would be shorter, but making one for a big map holds up several frames.
async function pack(json: string): Promise<string> {
  const gzipped = new Response(new Blob([json]).stream().pipeThrough(new CompressionStream('gzip')));
  const bytes = new Uint8Array(await gzipped.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

/** Latest first. */
export function listDrafts(): Draft[] {
  const keys = stored(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
  const drafts = keys.map((key) => stored<Draft>(() => JSON.parse(localStorage.getItem(key) ?? '')));
  return drafts
    .filter((draft): draft is Draft => typeof draft?.content === 'string')
    .sort((a, b) => b.saved - a.saved);
}

export async function readDraft(engine: EngineInternals, { content }: Draft): Promise<Scene> {
  return engine.readScene(content.startsWith('{') ? content : await unpack(content));
}

export function deleteDraft(id: string): void {
  stored(() => localStorage.removeItem(prefix + id));
}

/** Resolves to false when the browser has no room. A small scene is stored before this returns. */
export async function saveDraft(id: string, scene: Scene): Promise<boolean> {
  const saved = Date.now();
  const json = JSON.stringify(scene);
  const content = json.length <= longestPlainJson ? json : await pack(json);
  const draft: Draft = { id, title: scene.title || 'Untitled', saved, content };
  return stored(() => localStorage.setItem(prefix + id, JSON.stringify(draft)) ?? true) ?? false;
}
