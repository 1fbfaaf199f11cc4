import { download } from '../../panels/widgets';
import { createContext } from '../../render/canvas';
import { cropped, paintShot, pixelsIn, svgOf } from '../../render/shot';
import { measureWidth } from '../../render/text';
import { type ActionContext, fileName } from '../action';

/** In pixels, so that a picture taken on a phone is fit for a slide too. */
const leastLongSide = 1600;

export async function savePicture({ editor, stage }: ActionContext): Promise<void> {
  const onScreen = pixelsIn(cropped(stage.shot()));
  // A whole multiple of the screen's density keeps the edges of cells sharp.
  const multiple = Math.ceil(leastLongSide / Math.max(onScreen.width, onScreen.height));
  const shot = cropped(stage.shot(devicePixelRatio * multiple));
  const { width, height } = pixelsIn(shot);
  const context = createContext(width, height);
  paintShot(context, shot);
  const picture = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!picture) throw new Error('The browser could not make the picture.');
  download(fileName(editor, 'png'), picture);
}

export function saveDrawing({ editor, stage }: ActionContext): void {
  const svg = svgOf(cropped(stage.shot()), editor.scene, measureWidth);
  download(fileName(editor, 'svg'), new Blob([svg], { type: 'image/svg+xml' }));
}
