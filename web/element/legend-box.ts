// The legend keeps its height, whatever it lists. Rows that lack room unfold over the caption.
import { html, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { ref } from 'lit/directives/ref.js';
import { ChevronUp } from 'lucide';
import { icon } from '../panels/widgets';

class LegendBox extends AsyncDirective {
  private entries: unknown[] = [];
  private list?: Element;
  private lacksRoom = false;
  private unfolded = false;
  // Showing the button narrows the list, which an observer may not do in its own callback.
  private readonly sizes = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  private readonly watch = (list?: Element) => {
    this.list = list;
    this.sizes.disconnect();
    if (list?.parentElement) for (const part of [list, list.parentElement]) this.sizes.observe(part);
  };

  private measure(): void {
    const box = this.list?.closest('.legend-box');
    const lacksRoom = (this.list?.clientHeight ?? 0) > (box?.clientHeight ?? 0);
    if (lacksRoom === this.lacksRoom) return;
    this.lacksRoom = lacksRoom;
    this.setUnfolded(false);
  }

  private setUnfolded(unfolded: boolean): void {
    this.unfolded = unfolded;
    if (this.isConnected) this.setValue(this.render(this.entries));
  }

  override render(entries: unknown[]): TemplateResult {
    this.entries = entries;
    const { lacksRoom, unfolded } = this;
    return html`<div class="legend-box">
      <div class="legend" role="group" aria-label="Legend" tabindex=${entries.length > 0 ? 0 : -1}>
        <div class="entries" ${ref(this.watch)}>${entries}</div>
      </div>
      <button class="unfold quiet" aria-label="Whole legend" title="Whole legend" aria-expanded=${unfolded}
        ?hidden=${!lacksRoom} @click=${() => this.setUnfolded(!unfolded)}>${icon(ChevronUp)}</button>
    </div>`;
  }
}

export const legendBox = directive(LegendBox);
