import type { Size } from '../render/camera';
import { type CanvasContext, createContext } from '../render/canvas';
import { Painter, type Picture } from '../render/picture';
import { paintShot, shotOf } from '../render/shot';
import { compose, isAmong, keeping } from './compose';
import type { Editor } from './editor';

const thumbnailRoles = ['path', 'goal'];

/** Draws whole-map pictures on a canvas of its own, for thumbnails. */
export class Snapshots {
  private readonly context: CanvasContext;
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
    editor.settle();
    return this.paint(keeping(compose(editor), (shape) => isAmong(shape, overlays)));
  }

  /** The map, its agents and their paths, without words, and without waiting for searches. */
  drawThumbnail(editor: Editor): HTMLCanvasElement {
    editor.update(0, () => false);
    const picture = keeping(compose(editor), (item) => isAmong(item, thumbnailRoles));
    const [{ terrain, shapes, agents }] = picture.panes;
    const pane = {
      terrain,
      shapes: shapes.filter(({ shape }) => shape.form !== 'label'),
      agents: agents.map((agent) => ({ ...agent, name: '', selected: false })),
    };
    return this.paint({ ...picture, panes: [pane], notes: [], wordless: true });
  }

  private paint(picture: Picture): HTMLCanvasElement {
    paintShot(this.context, shotOf(picture, this.size, this.pixelRatio), this.painter);
    return this.context.canvas;
  }
}
