// A row for each layer or value, in which it is given a role.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { counted } from '../../../wasm/engine/counted';
import type { Part } from '../../../wasm/import/source';
import type { ImportOptions, ImportRole } from '../../../wasm/import/types';
import { drawThumbnail, type Images } from './level-picture';

interface Context {
  options: ImportOptions;
  change(options: ImportOptions): void;
  images: Images;
}

const mostRows = 256;
const firstCost = 3;
const roleNames = { wall: 'Wall', floor: 'Floor', cost: 'Cost', door: 'Door', ignored: 'Ignored' };

function roleInputs(part: Part, label: string, { options, change }: Context): TemplateResult {
  const { roles = {} } = options;
  // The choice counts before the preview has caught up.
  const chosen = Object.hasOwn(roles, part.name) ? roles[part.name] : part.role;
  const role = chosen === 'marked' && !part.marked ? part.role : chosen;
  const set = (next: ImportRole) => change({ roles: { [part.name]: next } });
  const pick = ({ target }: Event) => {
    const { value } = target as HTMLSelectElement;
    set(value === 'cost' ? firstCost : (value as ImportRole));
  };
  const takeCost = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (input.value !== '' && input.checkValidity()) set(input.valueAsNumber);
  };
  const names = Object.entries({ ...(part.marked && { marked: part.marked }), ...roleNames });
  const shown = typeof role === 'number' ? 'cost' : role;
  return html`<select aria-label="Role of ${label}" class=${shown} @change=${pick}>
      ${names.map(([value, name]) => html`<option value=${value} .selected=${live(value === shown)}>${name}</option>`)}
    </select>
    ${
      typeof role === 'number'
        ? html`<input type="number" aria-label="Cost of ${label}" min="0.001" max="1000000" step="any"
            .value=${String(role)} @change=${takeCost} />`
        : nothing
    }`;
}

function partRow(part: Part, context: Context, isUnfolded = false): TemplateResult {
  const { sprite, parts } = part;
  const label = part.label ?? (part.name || 'Blank');
  const thumbnail =
    sprite && context.images.has(sprite.image)
      ? html`<canvas class="tile" width="56" height="56"
          ${ref((canvas) => canvas && drawThumbnail(canvas as HTMLCanvasElement, sprite, context.images))}></canvas>`
      : nothing;
  return html`<div class="row part">
      ${thumbnail}
      <span class="grow"><span class="name">${label.length === 1 ? html`<kbd>${label}</kbd>` : label}</span> <span class="muted small detail">${part.detail}</span></span>
      ${roleInputs(part, label, context)}
    </div>
    ${
      parts
        ? html`<details ?open=${isUnfolded}>
            <summary class="small">Choose among its ${counted(parts.length, 'tile')}</summary>
            ${parts.map((one) => partRow(one, context))}
          </details>`
        : nothing
    }`;
}

export function roleList(parts: Part[], context: Context): TemplateResult {
  const rest = parts.length - mostRows;
  // Such a map has its walls and its floor among the tiles of that layer.
  const hasOneLayer = parts.filter(({ name }) => name !== '').length === 1;
  return html`<fieldset>
    <legend>What each becomes</legend>
    ${parts.slice(0, mostRows).map((part) => partRow(part, context, hasOneLayer))}
    ${rest > 0 ? html`<p class="muted small">And ${rest.toLocaleString('en')} more.</p>` : nothing}
  </fieldset>`;
}
