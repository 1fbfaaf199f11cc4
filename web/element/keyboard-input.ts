import { ticksPerSecond } from '../../wasm/engine/live-types';
import type { Point } from '../../wasm/engine/scene-types';
import { hasPlayer, presentAgents, removeAgent, steer, steerable } from '../editor/agents';
import { roundCell, sameCell, tileAt } from '../editor/cells';
import { handlesOf, pick } from '../editor/picking';
import type { Pointer } from '../editor/tool';
import { kindOf } from '../render/tiles';
import type { MapView } from './map-view';

const arrows: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const longStride = 10;

/** The keys of the map. Arrows steer, or else move a cursor that can do all that a pointer does. */
export class KeyboardInput {
  private readonly view: MapView;
  private readonly announce: (text: string) => void;
  private readonly heldArrows = new Set<string>();
  private handleIndex = -1;

  constructor(view: MapView, announce: (text: string) => void) {
    this.view = view;
    this.announce = announce;
  }

  /** Returns whether the key was used. */
  down(event: KeyboardEvent): boolean {
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey) return false;
    if (arrows[event.key]) return this.arrow(event);
    const action = command ? this.commands(event)[event.key.toLowerCase()] : this.plainKeys()[event.key];
    return action !== undefined && action() !== false;
  }

  up(event: KeyboardEvent): void {
    if (event.key === 'Shift') this.endDrag();
    if (this.heldArrows.delete(event.key)) this.steer();
  }

  /** The focus has gone, and with it any news of keys being let go. */
  leave(): void {
    this.endDrag();
    this.hideCursor();
    if (this.heldArrows.size === 0) return;
    this.heldArrows.clear();
    this.steer();
  }

  private commands({ shiftKey }: KeyboardEvent): Record<string, (() => unknown) | undefined> {
    const { editor } = this.view;
    return { z: () => editor.travel(shiftKey ? 'redo' : 'undo'), y: () => editor.travel('redo') };
  }

  private plainKeys(): Record<string, (() => unknown) | undefined> {
    const { view } = this;
    const { editor } = view;
    const step = (ticks: number) => () => {
      editor.pause();
      editor.seek(editor.time + ticks / ticksPerSecond);
    };
    return {
      ' ': () => (editor.playing ? editor.pause() : editor.play()),
      ',': step(-1),
      '.': step(1),
      Home: () => editor.restart(),
      '+': () => view.zoom(1.4),
      '=': () => view.zoom(1.4),
      '-': () => view.zoom(1 / 1.4),
      '0': () => view.fit(),
      '[': () => this.jumpToHandle(-1),
      ']': () => this.jumpToHandle(1),
      Enter: () => this.click(),
      Escape: () => this.escape(),
    };
  }

  private pointerOn(cell: Point): Pointer {
    return this.view.pointerOver(cell, 0.5);
  }

  private arrow({ key, shiftKey, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean {
    const { view } = this;
    if (
      !view.cursor &&
      !shiftKey &&
      (this.heldArrows.size > 0 || hasPlayer(view.editor) || steerable(view.editor))
    ) {
      this.heldArrows.add(key);
      if (!repeat) this.steer();
      return true;
    }
    if (!view.cursor) return this.showCursor();
    if (shiftKey && !view.driver.busy) view.driver.press(this.pointerOn(view.cursor));
    const [dx, dy] = (arrows[key] ?? [0, 0]).map((step) => step * (ctrlKey || metaKey ? longStride : 1));
    this.moveCursor([view.cursor[0] + dx, view.cursor[1] + dy]);
    return true;
  }

  private steer(): void {
    const sum = (axis: number) =>
      [...this.heldArrows].reduce((total, key) => total + (arrows[key]?.[axis] ?? 0), 0);
    steer(this.view.editor, [sum(0), sum(1)]);
  }

  private showCursor(): true {
    const { terrain, hovered } = this.view.editor;
    this.moveCursor(hovered ?? [Math.floor(terrain.width / 2), Math.floor(terrain.height / 2)]);
    return true;
  }

  private hideCursor(): void {
    if (!this.view.cursor) return;
    this.view.cursor = undefined;
    this.view.driver.hover(undefined);
  }

  private moveCursor(to: Point): void {
    const { view } = this;
    const pointer = this.pointerOn(this.pointerOn(to).cell);
    view.cursor = pointer.cell;
    if (view.driver.busy) view.driver.move(pointer, true);
    else view.driver.hover(pointer);
    view.reveal(pointer.cell);
    view.editor.emit('redraw');
    this.describe(pointer.cell);
  }

  private describe(cell: Point): void {
    const { editor } = this.view;
    const here = presentAgents(editor).filter(({ x, y }) => sameCell(roundCell([x, y]), cell));
    const goals = presentAgents(editor).filter(({ spec }) => spec.task?.to && sameCell(spec.task.to, cell));
    const tile = tileAt(editor.terrain, cell);
    const things = [
      tile.name || kindOf(tile),
      ...here.map(({ id }) => id),
      ...goals.map(({ id }) => `goal of ${id}`),
    ];
    this.announce(`${cell.join(', ')}: ${things.join(', ')}`);
  }

  private jumpToHandle(step: number): void {
    const handles = handlesOf(this.view.editor);
    if (handles.length === 0) return;
    this.handleIndex = (this.handleIndex + step + 2 * handles.length) % handles.length;
    this.moveCursor(handles[this.handleIndex].at);
  }

  private click(): void {
    const { cursor, driver } = this.view;
    if (!cursor) {
      this.showCursor();
      return;
    }
    if (!driver.busy) driver.press(this.pointerOn(cursor));
    driver.release(this.pointerOn(cursor));
    this.moveCursor(cursor);
  }

  private endDrag(): void {
    const { cursor, driver } = this.view;
    if (cursor) driver.release(this.pointerOn(cursor));
  }

  /** Reports the key as unused, so that the host's own dialogs still close. */
  private escape(): false {
    const { driver } = this.view;
    if (driver.busy) driver.cancel();
    else {
      driver.finish();
      this.hideCursor();
    }
    return false;
  }

  /** Only where things can be added again. */
  remove(): void {
    const { cursor, editor } = this.view;
    if (cursor) pick(editor, this.pointerOn(cursor))?.remove?.();
    else if (editor.selected?.present) removeAgent(editor, editor.selected.id);
  }
}
