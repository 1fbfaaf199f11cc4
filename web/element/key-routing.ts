import { hasPlayer, steerable } from '../editor/agents';
import type { MapView } from './map-view';

const textFields = 'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])';
const valueControls = 'select, input';
const pressables = 'button, a, summary';

/** The key or the paste belongs to a field, the code editor or a dialog, and not to the page. */
export const isTyping = (event: Event) =>
  event
    .composedPath()
    .some((node) => node instanceof Element && node.matches('input, textarea, [contenteditable], dialog'));

const isUndo = ({ key, ctrlKey, metaKey }: KeyboardEvent) => /^[zy]$/i.test(key) && (ctrlKey || metaKey);

/** Whether a control that was reached with the keyboard has a use for the key. */
function controlNeeds(control: Element, event: KeyboardEvent): boolean {
  if (control.matches(valueControls)) return !isUndo(event);
  if (control.matches(pressables)) return event.key === ' ' || event.key === 'Enter';
  return /^( |Enter|Home|Delete|Backspace|Arrow.*)$/.test(event.key);
}

/**
 * Decides whether a key is for the map or for the focused control. A click leaves the focus on a control that
 * its user has finished with, so only one that was reached with the keyboard keeps Space and the arrows.
 */
export class KeyRouting {
  private readonly ownsPage: boolean;
  /** All that has been pressed since the last Tab. A menu gives the focus back to an earlier button. */
  private clicked = new WeakSet<EventTarget>();

  constructor(scope: GlobalEventHandlers, ownsPage: boolean, signal: AbortSignal) {
    this.ownsPage = ownsPage;
    scope.addEventListener('pointerdown', (event) => this.noteClick(event), { signal, capture: true });
    addEventListener('keydown', (event) => this.noteKey(event), { signal, capture: true });
  }

  isForMap(event: KeyboardEvent, view: MapView): boolean {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const [focused = document.body] = path;
    if (event.defaultPrevented || path.some((node) => node.matches('dialog, [popover]'))) return false;
    if (focused === view.canvas || focused === document.body) return true;
    if (focused.matches(textFields)) return false;
    if (this.isOnClickedControl(event)) return this.takesBack(event, view);
    return this.ownsPage && !controlNeeds(focused, event);
  }

  isOnClickedControl(event: KeyboardEvent): boolean {
    return this.clicked.has(event.composedPath()[0]);
  }

  /** With nothing to steer, arrows still nudge a slider. In a host page, they steer only a player. */
  private takesBack({ key }: KeyboardEvent, { editor, cursor }: MapView): boolean {
    if (key.startsWith('Arrow'))
      return this.ownsPage ? Boolean(cursor ?? steerable(editor)) : hasPlayer(editor);
    return this.ownsPage ? key !== 'Enter' : key === ' ';
  }

  private noteClick(event: PointerEvent): void {
    for (const node of event.composedPath()) {
      this.clicked.add(node instanceof HTMLLabelElement ? (node.control ?? node) : node);
    }
  }

  private noteKey({ key }: KeyboardEvent): void {
    if (key === 'Tab') this.clicked = new WeakSet();
  }
}
