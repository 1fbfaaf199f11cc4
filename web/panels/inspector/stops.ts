import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { RouteStop } from '../../../wasm/engine/scene-types';

const mostStops = 40;

/** A route's points, each with the speed on the way to it and the pause there. They are moved on the map. */
export function renderStops(stops: RouteStop[], change: (stops: RouteStop[]) => void): TemplateResult {
  const renderStop = (written: RouteStop, index: number) => {
    const stop = Array.isArray(written) ? { at: written } : written;
    const box = (key: 'speed' | 'pause') => {
      const set = ({ target }: Event) => {
        const { value, valueAsNumber } = target as HTMLInputElement;
        const changed = { ...stop, [key]: value === '' ? undefined : valueAsNumber };
        change(stops.with(index, changed.speed === undefined && !changed.pause ? stop.at : changed));
      };
      return html`<td><input type="number" step="any" min="0" placeholder="–" aria-label="Point ${index + 1} ${key}"
        .value=${live(String(stop[key] ?? ''))} @change=${set} /></td>`;
    };
    return html`<tr><th scope="row">${stop.at.join(', ')}</th>${box('speed')}${box('pause')}</tr>`;
  };
  return html`<details>
    <summary>Speeds and pauses</summary>
    <table>
      <thead><tr><th scope="col">Point</th><th scope="col">Speed to it</th><th scope="col">Pause (s)</th></tr></thead>
      <tbody>${stops.slice(0, mostStops).map(renderStop)}</tbody>
    </table>
  </details>`;
}
