import type { Shape } from '../../wasm/engine/live-types';
import type { Values } from '../player/params';
import { shapeOf } from '../render/shape';
import type { Editor } from './editor';
import type { ActiveTool, Draft, Gesture, Pointer, ToolContext, ToolMode } from './tool';

type State = { name: 'idle' } | { name: 'pressed' | 'dragging'; gesture: Gesture; end: () => void };

/** Runs the tool in use through idle, pressed and dragging, whatever moves the pointer. */
export class ToolDriver implements ActiveTool {
  /** The options of the tool in use. */
  options: Values = {};
  draft?: Draft;
  private readonly editor: Editor;
  private mode?: ToolMode;
  private state: State = { name: 'idle' };

  constructor(editor: Editor) {
    this.editor = editor;
    editor.activeTool = this;
  }

  get busy(): boolean {
    return this.state.name !== 'idle';
  }

  get unfinished(): boolean {
    return Boolean(this.mode?.clicks?.length);
  }

  use(start: ((context: ToolContext) => ToolMode) | undefined): void {
    this.cancel();
    this.closeDraft();
    this.finish();
    const options = () => this.options;
    this.mode = start?.({
      session: this.editor,
      preview: (shapes) => this.preview(shapes),
      write: (draft) => {
        this.draft = draft;
        this.editor.emit('redraw');
      },
      get options() {
        return options();
      },
    });
  }

  /** Returns the cursor to show. */
  hover(pointer: Pointer | undefined): string | undefined {
    this.editor.hover(pointer?.onMap ? pointer.cell : undefined);
    if (!pointer) this.preview([]);
    return pointer && this.mode?.hover?.(pointer);
  }

  /** False when the tool has no use for a press there. */
  press(pointer: Pointer): boolean {
    this.cancel();
    // A click away from the text only ends it.
    if (this.closeDraft()) return false;
    const end = this.editor.beginGesture();
    const gesture = this.mode?.press(pointer);
    if (gesture) this.state = { name: 'pressed', gesture, end };
    else end();
    return gesture !== undefined;
  }

  /** `travelled` says whether the pointer has come far enough from the press to be dragging. */
  move(pointer: Pointer, travelled: boolean): void {
    const { state } = this;
    if (state.name === 'idle') return;
    this.editor.hover(pointer.onMap ? pointer.cell : undefined);
    if (travelled) state.name = 'dragging';
    if (state.name === 'dragging') state.gesture.drag?.(pointer);
  }

  frame(): void {
    if (this.state.name === 'dragging') this.state.gesture.frame?.();
  }

  release(pointer: Pointer): void {
    const { state } = this;
    if (state.name === 'idle') return;
    this.state = { name: 'idle' };
    state.gesture.release?.(pointer, state.name === 'dragging');
    this.preview([]);
    state.end();
  }

  cancel(): void {
    if (this.dropGesture()) this.editor.cancelGesture();
  }

  letGo(): void {
    this.dropGesture()?.end();
  }

  finish(): void {
    const end = this.editor.beginGesture();
    this.mode?.finish?.();
    end();
    this.preview([]);
  }

  /** Keeps what was typed, unless told not to. Returns whether there was any. */
  closeDraft(keeps = true): boolean {
    const { draft } = this;
    if (!draft) return false;
    this.draft = undefined;
    draft.finish(keeps ? draft.text : undefined);
    this.editor.emit('redraw');
    return draft.text !== '';
  }

  finishClicks(): void {
    this.closeDraft();
    const { clicks = [], fewestClicks = 1 } = this.mode ?? {};
    if (clicks.length >= fewestClicks && !this.busy) this.finish();
  }

  takeBackClick(): boolean {
    if (!this.mode?.clicks?.pop()) return false;
    this.preview([]);
    return true;
  }

  private dropGesture(): { end(): void } | undefined {
    const { state } = this;
    if (state.name === 'idle') return undefined;
    this.state = { name: 'idle' };
    state.gesture.cancel?.();
    this.preview([]);
    return state;
  }

  private preview(shapes: Shape[]): void {
    const clicks = this.mode?.clicks?.flat() ?? [];
    const sketch =
      clicks.length > 0 ? [shapeOf('line', 'path', clicks), shapeOf('markers', 'path', clicks)] : [];
    this.editor.show(this, [...shapes, ...sketch]);
  }
}
