// Drawn from the drafts themselves, so that they take no storage and follow the theme.
import { Editor } from '../editor/editor';
import { Snapshots } from '../editor/snapshot';
import type { Theme } from '../render/theme';
import { readSketch } from './big-scenes';
import type { Draft } from './drafts';

type Thumbnail = Promise<HTMLCanvasElement | undefined>;

const size = { width: 200, height: 120 };
const drawn = new Map<string, { saved: number; theme: Theme; thumbnail: Thumbnail }>();
let queue: Promise<unknown> = Promise.resolve();

async function draw(draft: Draft, { engine, theme }: Editor): Promise<HTMLCanvasElement> {
  // Many drafts must not hold up the page.
  await new Promise((resume) => setTimeout(resume));
  const editor = new Editor(engine, await readSketch(engine, draft.content));
  try {
    editor.theme = theme;
    editor.restart();
    return new Snapshots(size, 1.5).drawThumbnail(editor);
  } finally {
    editor.dispose();
  }
}

/** Undefined for a damaged draft, which says what is wrong with it when it is opened. */
export function thumbnailOf(draft: Draft, editor: Editor): Thumbnail {
  const known = drawn.get(draft.id);
  if (known?.saved === draft.saved && known.theme === editor.theme) return known.thumbnail;
  const thumbnail = queue.then(() => draw(draft, editor)).catch(() => undefined);
  queue = thumbnail;
  drawn.set(draft.id, { saved: draft.saved, theme: editor.theme, thumbnail });
  return thumbnail;
}
