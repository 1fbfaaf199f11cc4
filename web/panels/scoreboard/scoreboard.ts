import { css, html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../editor/editor';
import { scoresOf, type VariantScore } from '../../editor/scores';
import type { Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { swatch } from '../widgets';

const mostRows = 24;
const shortestWait = 200;
/** Scoring may search, so it gets no more than one part in this many of the time. */
const restFactor = 30;

/** In cells. On a larger map, finding the best possible would hold up a frame. */
const largestMapScoredInPlay = 2 ** 17;

const outcomeWords: Record<string, string> = { running: '…', 'no-path': 'no path' };

function resultOf({ value, measure, outcome }: VariantScore): string {
  if (value === null) return outcomeWords[outcome] ?? outcome;
  return measure === 'time' ? `${value.toFixed(1)} s` : `${Number(value.toFixed(value < 100 ? 2 : 0))}`;
}

function renderExcess({ value, best }: VariantScore): unknown {
  if (value === null || best === null) return nothing;
  if (Math.abs(value - best) <= 1e-6 * Math.max(1, best)) return html`<span class="good">best</span>`;
  if (best === 0) return nothing;
  const percent = 100 * (value / best - 1);
  return `${percent < 0 ? '−' : '+'}${Math.abs(percent).toFixed(Math.abs(percent) < 10 ? 1 : 0)}%`;
}

/** Each method's result beside the best possible. */
export default class Scoreboard extends PanelElement<Editor> {
  static override styles = [
    controlStyles,
    css`
      table { font-size: 13px; }
      th, td { padding: 2px 0 2px 6px; }
      thead th { font-size: 11px; }
      th:first-child { width: 100%; max-width: 0; padding-left: 0; }
      th button { justify-content: start; width: calc(100% + 8px); min-height: 26px; margin-left: -6px; padding: 0 5px; font-weight: 400; }
      th button[aria-pressed="true"]:enabled { color: inherit; font-weight: 600; background: none; }
      .name { line-height: 1.15; text-align: left; white-space: normal; overflow-wrap: anywhere; }
      p { margin-top: 4px; }
    `,
  ];

  protected override topics: Topic[] = ['frame', 'scene', 'selection', 'playback'];
  private scores: VariantScore[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private wait = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.scoreSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  protected override notified(topic: Topic): void {
    if (topic === 'selection') this.requestUpdate();
    else this.scoreSoon();
  }

  private get postponed(): boolean {
    const { playing, held, terrain } = this.session;
    return (playing || held !== undefined) && terrain.symbols.length > largestMapScoredInPlay;
  }

  private scoreSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.postponed) this.requestUpdate();
      if (this.postponed || !this.session.player.settled) return;
      const started = performance.now();
      this.scores = scoresOf(this.session);
      this.wait = Math.max(shortestWait, (performance.now() - started) * restFactor);
      this.requestUpdate();
    }, this.wait);
  }

  private isChosen({ variantIndex, agent }: VariantScore): boolean {
    return variantIndex === this.session.player.focus && agent === this.session.selected?.id;
  }

  protected override render(): TemplateResult {
    const { scores } = this;
    if (this.postponed)
      return html`<p class="muted small">A map this large is scored when the run is paused or has ended.</p>`;
    if (scores.length === 0) return html`<p class="muted small">No agent has a task that can be scored.</p>`;
    const measures = new Set(scores.map(({ measure }) => (measure === 'time' ? 'Time' : 'Cost')));
    const chosen = scores.find((score) => this.isChosen(score)) ?? scores[0];
    return html`<table>
        <thead><tr>
          <th scope="col">Method</th>
          <th scope="col" class="number">${measures.size === 1 ? [...measures] : 'Result'}</th>
          <th scope="col" class="number" title="Over the best possible">Excess</th>
          <th scope="col" class="number">Searches</th>
          <th scope="col" class="number" title="Nodes expanded">Nodes</th>
        </tr></thead>
        <tbody>${scores.slice(0, mostRows).map((score) => this.renderRow(score))}</tbody>
      </table>
      <p class="muted small">${chosen.verdict ? `${this.nameOf(chosen)}: ${chosen.verdict}` : nothing}
        ${scores.length > mostRows ? `${scores.length - mostRows} more agents are not listed.` : nothing}</p>`;
  }

  private nameOf({ variant, method, agent }: VariantScore): string {
    const name = variant || method;
    const sharers = this.scores.filter((other) => (other.variant || other.method) === name).length;
    if (sharers === 1) return name;
    return sharers === this.scores.length ? agent : `${name} · ${agent}`;
  }

  private renderRow(score: VariantScore): TemplateResult {
    const { session } = this;
    const choose = () => {
      if (session.player.variants[score.variantIndex]) session.focusOn(score.variantIndex);
      session.select(score.agent);
    };
    return html`<tr title="${score.agent}: ${score.verdict}">
      <th scope="row"><button class="quiet" aria-pressed=${this.isChosen(score)} @click=${choose}>
        ${swatch(score.colour)}<span class="name">${this.nameOf(score)}</span>
      </button></th>
      <td class="number">${resultOf(score)}</td>
      <td class="number">${renderExcess(score)}</td>
      <td class="number muted">${score.searches.toLocaleString('en')}</td>
      <td class="number muted">${score.expanded.toLocaleString('en', { notation: score.expanded > 99_999 ? 'compact' : 'standard' })}</td>
    </tr>`;
  }
}
