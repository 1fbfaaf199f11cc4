import { css, html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../editor/editor';
import { workOnScores } from '../../editor/scores';
import type { Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { swatch } from '../widgets';
import { type Board, boardOf, type Row } from './rows';

/** In milliseconds. */
const timeToScore = 6;
const restBetweenSlices = 10;
const restBetweenBoards = 200;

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
      .name small { display: block; font-size: 11px; font-weight: 400; color: var(--muted); }
      th[scope="rowgroup"] { padding-top: 6px; font-size: 12.5px; font-weight: 600; border-top: 1px solid var(--line); }
      p { margin-top: 4px; }
    `,
  ];

  protected override topics: Topic[] = ['frame', 'scene', 'selection', 'playback'];
  private board?: Board;
  private timer?: ReturnType<typeof setTimeout>;
  private wait = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.subscriptions.push(
      this.session.on('open', () => {
        this.board = undefined;
      }),
    );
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

  private scoreSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.session.player.settled) this.score();
    }, this.wait);
  }

  private score(): void {
    const deadline = performance.now() + timeToScore;
    const isDone = workOnScores(this.session, () => performance.now() < deadline);
    // A run that plays drops unfinished work, so it would be wasted to hurry.
    this.wait = isDone || this.session.playing ? restBetweenBoards : restBetweenSlices;
    if (isDone) this.board = boardOf(this.session);
    else this.scoreSoon();
    this.requestUpdate();
  }

  private isChosen({ variantIndex, agent }: Row): boolean {
    return variantIndex === this.session.player.focus && agent === this.session.selected?.id;
  }

  protected override render(): TemplateResult {
    if (!this.board) return html`<p class="muted small">Working out the best possible…</p>`;
    const rows = this.board.groups.flatMap((group) => group.rows);
    if (rows.length === 0) return html`<p class="muted small">No agent has a task that can be scored.</p>`;
    const { measure, groups, unlisted } = this.board;
    const chosen = rows.find((row) => this.isChosen(row)) ?? rows[0];
    const subject = [groups[chosen.variantIndex].title, chosen.name].filter(Boolean).join(', ');
    const heading = this.session.player.compare ? 'Compared' : 'Method';
    return html`<table>
        <thead><tr>
          <th scope="col">${chosen.name === chosen.agent ? 'Agent' : heading}</th>
          <th scope="col" class="number">${measure}</th>
          <th scope="col" class="number" title="Over the best possible">Excess</th>
          <th scope="col" class="number">Searches</th>
          <th scope="col" class="number" title="Nodes expanded">Nodes</th>
        </tr></thead>
        ${groups.map((group) => this.renderGroup(group))}
      </table>
      <p class="muted small">${chosen.verdict ? `${subject}: ${chosen.verdict}` : nothing}
        ${unlisted > 0 ? `Not listed: ${unlisted} more.` : nothing}</p>`;
  }

  private renderGroup({ title, rows }: Board['groups'][number]): TemplateResult {
    return html`<tbody>
      ${title ? html`<tr><th scope="rowgroup" colspan="5">${title}</th></tr>` : nothing}
      ${rows.map((row) => this.renderRow(row))}
    </tbody>`;
  }

  private renderRow(row: Row): TemplateResult {
    const { session } = this;
    const choose = () => {
      if (session.player.variants[row.variantIndex]) session.focusOn(row.variantIndex);
      session.select(row.agent);
    };
    return html`<tr title="${row.agent}: ${row.verdict}">
      <th scope="row"><button class="quiet" aria-pressed=${this.isChosen(row)} @click=${choose}>
        ${swatch(row.colour)}<span class="name">${row.name}${row.detail ? html`<small>${row.detail}</small>` : nothing}</span>
      </button></th>
      <td class="number">${row.result}</td>
      <td class="number ${row.excess === 'best' ? 'good' : ''}">${row.excess}</td>
      <td class="number muted">${row.searches.toLocaleString('en')}</td>
      <td class="number muted">${row.expanded.toLocaleString('en', { notation: row.expanded > 99_999 ? 'compact' : 'standard' })}</td>
    </tr>`;
  }
}
