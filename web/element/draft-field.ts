// The field in which a note is typed, at its place on the map.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { styled } from '../panels/widgets';
import type { MapView } from './map-view';

// In pixels.
const [width, height] = [200, 60];

/** The field is not in the page until the render has ended. */
const focus = (field?: Element) => queueMicrotask(() => (field as HTMLElement | undefined)?.focus());

function renderField(view: MapView): TemplateResult | typeof nothing {
  const { driver, size, canvas } = view;
  const { draft } = driver;
  if (!draft) return nothing;
  const [x, y] = view.cellToCanvas(draft.at);
  const within = (start: number, most: number) => `${Math.max(0, Math.min(start, most))}px`;
  const box = {
    left: within(x - width / 2, size.width - width),
    top: within(y - height / 2, size.height - height),
    width: `${width}px`,
    height: `${height}px`,
  };
  const useKey = (event: KeyboardEvent) => {
    if (event.isComposing || !(event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey))) return;
    event.preventDefault();
    driver.closeDraft(event.key === 'Enter');
    canvas.focus({ preventScroll: true });
  };
  const keep = ({ target }: Event) => {
    draft.text = (target as HTMLTextAreaElement).value;
  };
  return html`<textarea class="draft" aria-label="Text of the note" placeholder="Type, then press Enter" enterkeyhint="done"
    ${styled(box)} ${ref(focus)} .value=${draft.text} @input=${keep} @keydown=${useKey}
    @blur=${() => driver.draft === draft && driver.closeDraft()}></textarea>`;
}

export function renderDraft(view: MapView): unknown {
  return keyed(view.driver.draft, renderField(view));
}
