// All drafts as one zip of scene files, and back.

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { EngineInternals } from '../../wasm/api/internal';
import { counted } from '../../wasm/engine/counted';
import { messageOf } from '../../wasm/engine/error';
import { checkFileSize } from '../../wasm/engine/limits';
import type { Scene } from '../../wasm/engine/scene-types';
import { download } from '../panels/widgets';
import { fileStem } from './action';
import { readText } from './big-scenes';
import { inBackground } from './big-scenes/background';
import { isPacked, quickContent, unpack } from './big-scenes/packing';
import { type Draft, listDrafts, newDraftId, writeDraft } from './drafts';
import { fromDraft, type Opening } from './openings';

const mostDrafts = 1000;

/** A damaged draft is saved as it stands, so that it neither stops the others nor gets lost. */
async function textOf({ content }: Draft): Promise<string> {
  return isPacked(content) ? unpack(content).then(JSON.stringify, () => content) : content;
}

/** Returns what to tell the user. */
export async function saveAllDrafts(): Promise<string> {
  const drafts = listDrafts();
  const files: Record<string, Uint8Array> = {};
  for (const [index, draft] of drafts.entries())
    files[`${index + 1}-${fileStem(draft.title)}.json`] = strToU8(await textOf(draft));
  download(
    'headoff-drafts.zip',
    new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: 'application/zip' }),
  );
  return `Saved ${counted(drafts.length, 'draft')}. Import the zip to get them back, here or in another browser.`;
}

/** The names of its JSON files, without the hidden twins that macOS adds. */
function sceneFilesIn(zip: Uint8Array): string[] {
  const names: string[] = [];
  try {
    unzipSync(zip, {
      filter({ name }) {
        if (/(^|\/)[^./][^/]*\.json$/i.test(name)) names.push(name);
        return false;
      },
    });
  } catch (cause) {
    throw new Error('The zip is damaged or cut short.', { cause });
  }
  return names;
}

/** One at a time, since together they may be far bigger than the zip. */
function extract(zip: Uint8Array, wanted: string): string {
  const files = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (name === wanted) checkFileSize(originalSize, 'scene');
      return name === wanted;
    },
  });
  return strFromU8(files[wanted]);
}

async function draftOf(text: string, saved: number, engine: EngineInternals): Promise<Draft> {
  const checked = await readText(engine, text);
  // As it was written, so that a draft that is still here is recognised.
  const given: Scene = JSON.parse(text);
  const scene = given.map.rows ? given : checked;
  const content = quickContent(scene) ?? (await inBackground('pack', scene));
  return { id: newDraftId(), title: scene.title || 'Untitled', saved, content };
}

/** Makes a draft of each scene in the zip, and opens the first. Undefined for a zip without JSON. */
export async function restoreDrafts(file: File, engine: EngineInternals): Promise<Opening | undefined> {
  const zip = new Uint8Array(await file.arrayBuffer());
  const names = sceneFilesIn(zip);
  if (names.length === 0) return undefined;
  if (names.length > mostDrafts)
    throw new Error(`The zip holds more than the limit of ${mostDrafts} scenes.`);

  const known = new Map(listDrafts().map((draft) => [draft.content, draft]));
  function keep(draft: Draft): Draft {
    const same = known.get(draft.content);
    if (same) return same;
    if (!writeDraft(draft)) throw new Error('This browser has no room for it.');
    known.set(draft.content, draft);
    return draft;
  }

  const now = Date.now();
  const drafts: Draft[] = [];
  const failures: string[] = [];
  for (const [index, name] of names.entries()) {
    try {
      drafts.push(keep(await draftOf(extract(zip, name), now - index, engine)));
    } catch (error) {
      failures.push(`${name}: ${messageOf(error)}`);
    }
  }
  if (drafts.length === 0)
    throw new Error(`No draft was restored; to import a level, unpack the zip first. ${failures[0]}`);
  const leftOut = failures.length > 0 ? ` ${failures.length} left out, such as ${failures[0]}` : '';
  const notice = `Restored ${counted(drafts.length, 'draft')}, under Scenes.${leftOut}`;
  return { ...(await fromDraft(drafts[0])), notice };
}
