import { Camera, type Size } from '../render/camera';
import { type Context, createContext } from '../render/canvas';
import { Painter, placePanes } from '../render/picture';
import { compose, isAmong, keeping } from './compose';
import type { Editor } from './editor';

/** Draws whole-map pictures on a canvas of its own, for thumbnails and exports. */
export class Snapshots {
  private readonly context: Context;
  private readonly painter = new Painter();
  private readonly size: Size;
  private readonly pixelRatio: number;

  constructor(size: Size, pixelRatio = 1) {
    this.context = createContext(size.width * pixelRatio, size.height * pixelRatio);
    this.size = size;
    this.pixelRatio = pixelRatio;
  }

  /** The editor's present moment, in its theme. The same canvas is returned each time. */
  draw(editor: Editor, overlays = editor.scene.view?.overlays): HTMLCanvasElement {
    const { context } = this;
    editor.settle();
    const picture = keeping(compose(editor), (shape) => isAmong(shape, overlays));
    context.fillStyle = picture.theme.paper;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    this.painter.paint(
      context,
      picture,
      placePanes(picture.panes.length, editor.terrain, this.size, new Camera(), this.pixelRatio),
    );
    return context.canvas;
  }
}
