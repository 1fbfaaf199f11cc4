import type { Scene } from '../../wasm/engine/scene-types';

/** Chat apps cut links near this length. */
const longestSafeLink = 2000;

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies the link, and returns what to tell the user. */
export async function shareLink(fragment: string, scene: Scene): Promise<string> {
  const link = new URL(location.pathname + fragment, location.href).href;
  const notes = [
    (await copy(link)) ? 'Link copied.' : 'The link is in the address bar.',
    scene.inputs?.length
      ? 'It replays your edits as you made them; Restart first to have them there from the start.'
      : 'It holds the whole scene.',
  ];
  if (link.length > longestSafeLink)
    notes.push('It is long enough for chat apps to cut it; Export saves a file.');
  return notes.join(' ');
}
