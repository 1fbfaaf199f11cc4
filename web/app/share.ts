import type { Scene } from '../../wasm/engine/scene-types';

/** Chat apps cut links near this length. */
export const longestSafeLink = 2000;

/** Safari lets a page write to the clipboard only during the click, so the text is handed over as a promise. */
export async function copy(text: Promise<string>): Promise<void> {
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const type = 'text/plain';
  const blob = text.then((made) => new Blob([made], { type }));
  // The caller reports a text that could not be made.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
}

/** Copies the link, and returns what to tell the user. Call it in the click itself, before any `await`. */
export async function shareLink(fragment: Promise<string>, scene: Scene): Promise<string> {
  const making = fragment.then((made) => new URL(location.pathname + made, location.href).href);
  const copying = copy(making).then(
    () => 'Link copied.',
    () => 'The link is in the address bar.',
  );
  const link = await making;
  const notes = [
    await copying,
    scene.inputs?.length
      ? 'It replays your edits as you made them; Restart first to have them there from the start.'
      : 'It holds the whole scene.',
  ];
  if (link.length > longestSafeLink)
    notes.push('It is long enough for chat apps to cut it; Export saves a file.');
  return notes.join(' ');
}
