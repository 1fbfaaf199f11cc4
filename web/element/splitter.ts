// The handles that resize the playground's panels. Each sets one length, which layout.ts reads.
import { html, type TemplateResult } from 'lit';

export interface Splitter {
  label: string;
  orientation: 'vertical' | 'horizontal';
  /** The part of the frame that it sizes, and the CSS property that holds its length. */
  part: string;
  property: string;
  /** 1 when the part grows as the handle goes right or down. */
  growth: 1 | -1;
  /** In pixels. */
  least: number;
}

export const sideWidth: Splitter = {
  label: 'Resize the side panels',
  orientation: 'vertical',
  part: '.side',
  property: '--side-width',
  growth: -1,
  least: 260,
};

export const panelHeight: Splitter = {
  label: 'Resize the panel below the map',
  orientation: 'horizontal',
  part: '.below',
  property: '--below-height',
  growth: -1,
  least: 96,
};

export const mapHeight: Splitter = { ...panelHeight, part: '.map', property: '--map-height', growth: 1 };

// In pixels.
const keyStep = 24;
const tapWobble = 6;

const keyDirections: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

const frameOf = (handle: HTMLElement) => handle.parentElement as HTMLElement;

function lengthOf({ part, orientation }: Splitter, handle: HTMLElement): number {
  const box = frameOf(handle).querySelector(part)?.getBoundingClientRect();
  return (orientation === 'vertical' ? box?.width : box?.height) ?? 0;
}

/** Tells screen readers the share of the frame that the part has, in per cent. */
function describe(splitter: Splitter, handle: HTMLElement): void {
  const { clientWidth, clientHeight } = frameOf(handle);
  const whole = splitter.orientation === 'vertical' ? clientWidth : clientHeight;
  handle.ariaValueNow = String(Math.round((100 * lengthOf(splitter, handle)) / whole));
}

function resize(splitter: Splitter, handle: HTMLElement, from: number, shift: number): void {
  const length = Math.max(splitter.least, from + splitter.growth * shift);
  frameOf(handle).style.setProperty(splitter.property, `${Math.round(length)}px`);
  describe(splitter, handle);
}

function reset({ property }: Splitter, handle: HTMLElement): void {
  frameOf(handle).style.removeProperty(property);
}

function startDrag(splitter: Splitter, press: PointerEvent, tap?: () => void): void {
  const handle = press.currentTarget as HTMLElement;
  const along = (event: PointerEvent) =>
    splitter.orientation === 'vertical' ? event.clientX : event.clientY;
  const from = lengthOf(splitter, handle);
  const move = (event: PointerEvent) => resize(splitter, handle, from, along(event) - along(press));
  const release = (event: PointerEvent) => {
    if (!tap || event.pointerType !== 'touch' || Math.abs(along(event) - along(press)) > tapWobble) return;
    reset(splitter, handle);
    tap();
  };
  const drag = new AbortController();
  // The keys stay with the map.
  press.preventDefault();
  handle.setPointerCapture(press.pointerId);
  handle.addEventListener('pointermove', move, { signal: drag.signal });
  handle.addEventListener('pointerup', release, { signal: drag.signal });
  handle.addEventListener('lostpointercapture', () => drag.abort(), { once: true });
}

function useKey(splitter: Splitter, event: KeyboardEvent): void {
  const handle = event.currentTarget as HTMLElement;
  const direction = keyDirections[event.key];
  if (!direction) return;
  event.preventDefault();
  resize(splitter, handle, lengthOf(splitter, handle), direction * keyStep);
}

export function renderSplitter(splitter: Splitter, tap?: () => void): TemplateResult {
  const handleOf = (event: Event) => event.currentTarget as HTMLElement;
  return html`<div class="splitter" role="separator" tabindex="0" aria-label=${splitter.label} aria-valuenow="30"
    aria-orientation=${splitter.orientation} title="Drag to resize, or double-click for the usual size"
    @focus=${(event: Event) => describe(splitter, handleOf(event))}
    @pointerdown=${(event: PointerEvent) => startDrag(splitter, event, tap)}
    @keydown=${(event: KeyboardEvent) => useKey(splitter, event)}
    @dblclick=${(event: Event) => reset(splitter, handleOf(event))}></div>`;
}
