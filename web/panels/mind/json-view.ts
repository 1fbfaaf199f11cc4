// A mind as text.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Mind } from './model';

/** Text that has been typed and not yet taken. It stays until it is applied or discarded. */
export interface Draft {
  text: string;
  error?: string;
}

export interface JsonView {
  mind: Mind;
  draft: Draft | undefined;
  type(text: string): void;
  apply(): void;
  discard(): void;
}

/** Indented, with whatever fits on one line kept there. */
export function readableJson(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const parts = Object.entries(value).map(
    ([key, each]) => `${Array.isArray(value) ? '' : `${JSON.stringify(key)}: `}${readableJson(each, inner)}`,
  );
  const flat = parts.join(', ');
  if (flat.length < 72 && !flat.includes('\n')) return `${open}${flat}${close}`;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

export function renderJsonView({ mind, draft, type, apply, discard }: JsonView): TemplateResult {
  return html`<div class="stack">
    <textarea rows="8" spellcheck="false" autocapitalize="off" wrap="off" aria-label="The mind as JSON"
      aria-invalid=${draft?.error !== undefined} .value=${live(draft?.text ?? readableJson(mind))}
      @input=${(event: Event) => type((event.target as HTMLTextAreaElement).value)}></textarea>
    <div class="row wrap">
      <button class="primary" ?disabled=${!draft} @click=${apply}>Apply</button>
      <button ?disabled=${!draft} @click=${discard}>Discard changes</button>
      ${draft?.error ? html`<p class="bad small problem" role="alert">${draft.error}</p>` : nothing}
    </div>
  </div>`;
}
