import type { Editor } from '../../editor/editor';
import { Snapshots } from '../../editor/snapshot';
import { download } from '../../panels/widgets';
import type { Size } from '../../render/camera';
import { fileName } from '../action';

/** The proportions of the map, or of the maps of a side-by-side comparison, within these bounds. */
export function pictureSize({ terrain, scene }: Editor, longestSide: number): Size {
  const panes = scene.compare?.layout === 'side-by-side' ? scene.compare.values.length : 1;
  const columns = panes > 3 ? Math.ceil(Math.sqrt(panes)) : panes;
  const ratio = (terrain.width * columns) / (terrain.height * Math.ceil(panes / columns));
  const shortestSide = Math.round(longestSide / Math.min(4, Math.max(ratio, 1 / ratio)));
  return ratio >= 1
    ? { width: longestSide, height: shortestSide }
    : { width: shortestSide, height: longestSide };
}

export async function savePicture(editor: Editor): Promise<void> {
  const canvas = new Snapshots(pictureSize(editor, 960), 2).draw(editor);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error('The browser could not make the picture.');
  download(fileName(editor, 'png'), picture);
}
