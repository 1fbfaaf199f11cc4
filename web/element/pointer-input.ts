import type { Point } from '../../wasm/engine/scene-types';
import { paneCount } from '../editor/compose';
import { pick } from '../editor/picking';
import type { Pointer } from '../editor/tool';
import type { MapView } from './map-view';

export interface InputPolicy {
  /** The element is the whole page, so the wheel and every swipe are its own. */
  ownsPage(): boolean;
  /** A finger anywhere on the map is meant for the tool, since the reader has picked one. */
  toolTakesTouch(): boolean;
  interactive(): boolean;
}

// In pixels.
const dragThreshold = 3;
const mouseReach = 10;
const fingerReach = 20;

interface Contact {
  start: Point;
  last: Point;
  pane: number;
  /** A `tap` leaves swipes to the page, and acts only if the finger lifts where it landed. */
  use: 'tool' | 'camera' | 'tap';
}

const clientOf = (event: MouseEvent | Touch): Point => [event.clientX, event.clientY];
const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Feeds mouse, pen and touch to the tool and the camera, and leaves the rest to the host page. */
export class PointerInput {
  private readonly view: MapView;
  private readonly policy: InputPolicy;
  private readonly contacts = new Map<number, Contact>();

  constructor(view: MapView, policy: InputPolicy, signal: AbortSignal) {
    this.view = view;
    this.policy = policy;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => view.canvas.addEventListener(type, listener, { signal, passive: false });
    listen('pointerdown', (event) => this.down(event));
    listen('pointermove', (event) => this.move(event));
    listen('pointerup', (event) => this.up(event));
    listen('pointercancel', (event) => this.lose(event));
    listen('pointerleave', () => view.driver.busy || view.driver.hover(undefined));
    listen('blur', () => view.canvas.classList.remove('pointed'));
    listen('dblclick', () => view.driver.finish());
    listen('wheel', (event) => this.wheel(event));
    listen('contextmenu', (event) => policy.ownsPage() && event.preventDefault());
    listen('touchstart', (event) => this.preventScroll(event));
  }

  /** Pointer events cannot stop a scroll, and they come first, so by now the contact has its use. */
  private preventScroll(event: TouchEvent): void {
    const isOurs = [...this.contacts.values()].some(({ use }) => use !== 'tap');
    if (isOurs && event.cancelable) event.preventDefault();
  }

  private pointerOf(event: PointerEvent, pane: number): Pointer {
    return this.view.pointerAt(
      clientOf(event),
      pane,
      event.pointerType === 'touch' ? fingerReach : mouseReach,
      event.shiftKey,
    );
  }

  private down(event: PointerEvent): void {
    const { view, contacts } = this;
    if (!this.policy.interactive() || (event.button === 2 && !this.policy.ownsPage())) return;
    if (event.isPrimary) contacts.clear();
    const start = clientOf(event);
    const pane = view.paneAt(start);
    view.cursor = undefined;
    view.canvas.classList.add('pointed');
    if (paneCount(view.editor) > 1) view.editor.focusOn(pane);
    if (event.isTrusted) view.canvas.setPointerCapture(event.pointerId);
    const use = contacts.size > 0 ? this.startPinch() : this.useFor(event, this.pointerOf(event, pane));
    contacts.set(event.pointerId, { start, last: start, pane, use });
    if (view.canvas.style.cursor === 'grab') view.canvas.style.cursor = 'grabbing';
  }

  private useFor(event: PointerEvent, pointer: Pointer): Contact['use'] {
    const { view, policy } = this;
    if (event.button !== 0) return 'camera';
    const mayScroll = event.pointerType !== 'mouse' && !policy.ownsPage() && !policy.toolTakesTouch();
    if (mayScroll && !pick(view.editor, pointer)) return 'tap';
    return view.driver.press(pointer) ? 'tool' : 'camera';
  }

  private startPinch(): 'camera' {
    this.view.driver.cancel();
    for (const contact of this.contacts.values()) contact.use = 'camera';
    return 'camera';
  }

  private move(event: PointerEvent): void {
    const { view } = this;
    const contact = this.contacts.get(event.pointerId);
    const client = clientOf(event);
    if (!contact) {
      if (!this.policy.interactive() || view.driver.busy) return;
      view.canvas.style.cursor = view.driver.hover(this.pointerOf(event, view.paneAt(client))) ?? '';
      return;
    }
    if (contact.use === 'camera') this.moveCamera(contact, client);
    if (contact.use === 'tool')
      view.driver.move(this.pointerOf(event, contact.pane), distance(client, contact.start) > dragThreshold);
    contact.last = client;
  }

  private moveCamera(contact: Contact, client: Point): void {
    const { view } = this;
    const other = [...this.contacts.values()].find((candidate) => candidate !== contact);
    if (other)
      view.zoom(distance(client, other.last) / Math.max(distance(contact.last, other.last), 1), other.last);
    // A figure that shows the whole map stays put, or a stray drag would leave it askew.
    if (view.camera.fitted && (other || !this.policy.ownsPage())) return;
    const share = other ? 0.5 : 1;
    view.pan([(client[0] - contact.last[0]) * share, (client[1] - contact.last[1]) * share]);
  }

  private up(event: PointerEvent): void {
    const { driver, canvas } = this.view;
    const contact = this.contacts.get(event.pointerId);
    this.contacts.delete(event.pointerId);
    if (!contact) return;
    const pointer = this.pointerOf(event, contact.pane);
    if (contact.use === 'tap' && distance(clientOf(event), contact.start) < fingerReach / 2)
      driver.press(pointer);
    if (contact.use !== 'camera') driver.release(pointer);
    canvas.style.cursor = driver.hover(event.pointerType === 'touch' ? undefined : pointer) ?? '';
  }

  private lose(event: PointerEvent): void {
    if (this.contacts.get(event.pointerId)?.use === 'tool') this.view.driver.cancel();
    this.contacts.delete(event.pointerId);
  }

  private wheel(event: WheelEvent): void {
    const zoomKey = event.ctrlKey || event.metaKey;
    if (!this.policy.interactive() || !(zoomKey || this.policy.ownsPage())) return;
    event.preventDefault();
    // A trackpad's pinch comes as small steps with Ctrl held; a wheel's notch is about 100 pixels.
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    const step = Math.min(Math.max(pixels * (zoomKey ? 0.01 : 0.002), -0.25), 0.25);
    this.view.zoom(Math.exp(-step), clientOf(event));
  }
}
