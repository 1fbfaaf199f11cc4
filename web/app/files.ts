// Files that come by picker, drop or paste.

import type { EngineInternals } from '../../wasm/api/internal';
import { checkFileSize } from '../../wasm/engine/limits';
import { isTyping } from '../element/key-routing';
import { readLink, readText } from './big-scenes';
import { challengeFragmentOf, challengePage } from './challenge-page';
import type { Opening } from './openings';

const zipSignature = 'PK\x03\x04';

/** Other programs' JSON has no `format`, or not as a number. The test survives a file that is cut short. */
function isScene(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*\d|"map"\s*:\s*\{\s*"(rows|generator)"/.test(text);
}

/** Undefined when the user cancels the import, and for a challenge, which has a page of its own. */
export async function fromFiles(files: File[], engine: EngineInternals): Promise<Opening | undefined> {
  for (const file of files) checkFileSize(file.size, 'file');
  const text = files.length === 1 ? await files[0].text() : '';
  const restored =
    text.startsWith(zipSignature) &&
    (await (await import('./draft-archive')).restoreDrafts(files[0], engine));
  if (restored) return restored;
  const challenge = await challengeFragmentOf(engine.core, text);
  if (challenge) return void location.assign(challengePage(challenge));
  if (isScene(text)) return { scene: await readText(engine, text) };
  if (/^\s*(https?:[^\s#]*)?#s\d+=\S*\s*$/.test(text)) return { scene: await readLink(engine, text.trim()) };
  return (await import('./import/open-map')).openMapFiles(files, engine);
}

export function pickFiles(receive: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => receive([...(input.files ?? [])]));
  input.click();
}

export function acceptDropsAndPastes(receive: (files: File[]) => void): void {
  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    receive([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener('paste', (event) => {
    const { clipboardData } = event;
    if (isTyping(event) || !clipboardData) return;
    const text = clipboardData.getData('text/plain');
    if (clipboardData.files.length > 0) receive([...clipboardData.files]);
    else if (text.trim()) receive([new File([text], 'Pasted text')]);
  });
}
