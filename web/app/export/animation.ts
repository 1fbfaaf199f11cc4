import { html, render } from 'lit';
import { Editor } from '../../editor/editor';
import { Snapshots } from '../../editor/snapshot';
import { download } from '../../panels/widgets';
import { type ActionContext, fileName } from '../action';
import { Gif } from './gif';
import { pictureSize } from './picture';

const framesPerSecond = 20;
const longestSeconds = 20;
const finalPause = 1500;

/** Films a run of its own from the start, one frame at a time, and gives the seconds filmed after each. */
function* film(source: Editor, gif: Gif): Generator<number> {
  const editor = new Editor(source.engine, source.scene);
  const camera = new Snapshots(pictureSize(source, 640));
  editor.theme = source.theme;
  try {
    for (let frame = 0, isLast = false; !isLast; frame++) {
      editor.seek(frame / framesPerSecond);
      const canvas = camera.draw(editor);
      const pixels = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
        0,
        0,
        canvas.width,
        canvas.height,
      );
      isLast = editor.player.finished || frame === longestSeconds * framesPerSecond;
      gif.add(pixels, isLast ? finalPause : 1000 / framesPerSecond);
      yield editor.time;
    }
  } finally {
    editor.dispose();
  }
}

export async function saveAnimation({ editor, dialogs }: ActionContext): Promise<void> {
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
    for (const seconds of film(editor, gif)) {
      show(seconds);
      await new Promise((resume) => setTimeout(resume));
      if (!dialog.open) return;
    }
    download(fileName(editor, 'gif'), gif.finish());
  } finally {
    dialog.remove();
  }
}
