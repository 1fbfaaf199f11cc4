import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Tile } from '../../../wasm/engine/scene-types';
import type { Editor } from '../../editor/editor';
import type { Topic } from '../../editor/session';
import { labelOf } from '../../player/params';
import { distantColour, kindOf } from '../../render/tiles';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** The name, colour and cost of each kind of tile on the map. */
export default class TerrainPanel extends PanelElement<Editor> {
  static override styles = [
    controlStyles,
    css`
      .tile { display: grid; grid-template-columns: 44px minmax(0, 1fr) 64px; gap: 6px; align-items: center; }
      input[type="color"] { width: 100%; height: 32px; padding: 0; background: none; border: 0; cursor: pointer; }
    `,
  ];

  protected override topics: Topic[] = ['scene'];

  protected override render(): TemplateResult {
    const { tiles, symbols } = this.session.terrain;
    const used = Object.keys(tiles).filter((symbol) => symbols.includes(symbol.charCodeAt(0)));
    return html`<div class="stack">
      <div class="tile muted small" aria-hidden="true"><span>Colour</span><span>Name</span><span>Cost</span></div>
      ${used.map((symbol) => this.renderTile(symbol, tiles[symbol]))}
    </div>`;
  }

  private change(symbol: string, fields: Tile): void {
    const { session } = this;
    const { scene } = session;
    const legend = { ...scene.map.legend, [symbol]: { ...scene.map.legend?.[symbol], ...fields } };
    const map = { ...scene.map, legend };
    if ('cost' in fields) session.revise({ ...scene, map });
    else session.relabel({ map });
    // A refused value must not stay on show.
    this.requestUpdate();
  }

  private renderTile(symbol: string, tile: Tile): TemplateResult {
    const kind = labelOf(kindOf(tile));
    const set = (read: (input: HTMLInputElement) => Tile) => (event: Event) =>
      this.change(symbol, read(inputOf(event)));
    const cost = html`<input type="number" step="any" aria-label="Cost" .value=${live(String(tile.cost))}
      @change=${set(({ value }) => ({ cost: value === '' ? undefined : Number(value) }))} />`;
    return html`<div class="tile" role="group" aria-label="${tile.name || kind} (${symbol})">
      <input type="color" aria-label="Colour" .value=${live(distantColour(tile, this.session.theme))}
        @change=${set(({ value }) => ({ colour: value }))} />
      <input type="text" aria-label="Name" placeholder=${kind} .value=${live(tile.name ?? '')}
        @change=${set(({ value }) => ({ name: value.trim() || undefined }))} />
      ${tile.wall ? nothing : cost}
    </div>`;
  }
}
