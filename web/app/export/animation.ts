import { html, render } from 'lit';
import { Editor } from '../../editor/editor';
import type { Stage } from '../../element/stage';
import { download } from '../../panels/widgets';
import { createContext } from '../../render/canvas';
import { Painter } from '../../render/picture';
import { cropped, paintShot, pixelsIn } from '../../render/shot';
import { type ActionContext, fileName } from '../action';
import { Gif } from './gif';

const framesPerSecond = 20;
const longestSeconds = 20;
const finalPause = 1500;
/** In pixels. */
const longestSide = 800;

/** Films a run of its own from the start, one frame at a time, and gives the seconds filmed after each. */
function* film(stage: Stage, gif: Gif): Generator<number> {
  const source = stage.editor;
  const editor = new Editor(source.engine, source.scene);
  try {
    editor.theme = source.theme;
    editor.document = source.document;
    editor.select(source.selected?.id);
    editor.focusOn(source.player.focus);
    const onScreen = cropped(stage.shot(1));
    const pixelRatio = Math.min(1, longestSide / Math.max(onScreen.width, onScreen.height));
    // Framed once, since the window may be resized meanwhile.
    const framing = cropped(stage.shot(pixelRatio));
    const { width, height } = pixelsIn(framing);
    const [context, painter] = [createContext(width, height), new Painter()];
    for (let frame = 0, isLast = false; !isLast; frame++) {
      editor.seek(frame / framesPerSecond);
      paintShot(context, { ...framing, picture: stage.shot(pixelRatio, editor).picture }, painter);
      const pixels = context.getImageData(0, 0, width, height);
      isLast = editor.player.finished || frame === longestSeconds * framesPerSecond;
      gif.add(pixels, isLast ? finalPause : 1000 / framesPerSecond);
      yield editor.time;
    }
  } finally {
    editor.dispose();
  }
}

export async function saveAnimation({ editor, stage, dialogs }: ActionContext): Promise<void> {
  const dialog = dialogs.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-label', 'Making the animation');
  const show = (seconds: number) =>
    render(
      html`<div class="stack">
        <p>Filming the run, up to its first ${longestSeconds} s.</p>
        <progress aria-label="Progress" max=${longestSeconds} value=${seconds}></progress>
        <button @click=${() => dialog.close()}>Cancel</button>
      </div>`,
      dialog,
    );
  editor.pause();
  show(0);
  dialog.showModal();
  try {
    const gif = new Gif();
    for (const seconds of film(stage, gif)) {
      show(seconds);
      await new Promise((resume) => setTimeout(resume));
      if (!dialog.open) return;
    }
    download(fileName(editor, 'gif'), gif.finish());
  } finally {
    dialog.remove();
  }
}
