import { css, html, type TemplateResult } from 'lit';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { styled } from '../widgets';
import { type Arrow, type Box, flowChartOf, type Manoeuvre, type SchemeTrail } from './flow-chart';

/** Boxes take the odd tracks of the grid, and arrows the even ones. */
const tracks = ([first, last]: number[]) => `${2 * first + 1} / ${2 * last + 2}`;

function renderBox({ kind, text, detail, steps, lanes, taken }: Box): TemplateResult {
  return html`<div role="listitem" class="box ${kind}" aria-current=${taken}
    ${styled({ '--steps': tracks(steps), '--lanes': tracks(lanes) })}><span>${text}</span> <small>${detail}</small></div>`;
}

function renderArrow({ towards, step, lane, text, taken }: Arrow): TemplateResult {
  const trackOf = (place: number, axis: Arrow['towards']) => String(2 * place + (towards === axis ? 2 : 1));
  return html`<div class="arrow ${towards} ${taken ? 'taken' : ''}" aria-hidden="true"
    ${styled({ '--steps': trackOf(step, 'step'), '--lanes': trackOf(lane, 'lane') })}><span>${text}</span></div>`;
}

/** The selected pursuer's way through the interception paper's scheme. */
export default class Scheme extends PanelElement {
  static override styles = [
    controlStyles,
    css`
      :host { container-type: inline-size; }
      /* Fixed tracks keep the chart from jumping as its figures come and go. */
      .chart {
        display: grid; max-width: 900px; margin: auto; font-size: 12.5px; line-height: 1.15;
        grid-template: 48px 18px 36px 14px 26px 18px 34px / repeat(5, minmax(0, 1fr) 26px) minmax(0, 1fr);
      }
      .chart > * { grid-column: var(--steps); grid-row: var(--lanes); }
      .box {
        display: flex; flex-wrap: wrap; gap: 0 6px; place-content: center; align-items: baseline; padding: 0 4px;
        overflow: hidden; text-align: center; color: var(--muted); border: 1.5px solid var(--line); border-radius: 4px;
      }
      .action small { flex-basis: 100%; }
      .box small { font-size: 11px; font-variant-numeric: tabular-nums; }
      .box small:empty { display: none; }
      .question { border-radius: 16px; }
      .box[aria-current="true"] { color: var(--ink); background: var(--accent-soft); border-color: var(--accent); }
      .action[aria-current="true"] { color: var(--on-accent); background: var(--accent); }

      .arrow { position: relative; color: var(--line); --right: 1; --down: 0; }
      .arrow.lane { --right: 0; --down: 1; }
      .arrow.taken { color: var(--accent); }
      .arrow::before, .arrow::after, .arrow span { position: absolute; content: ""; }
      .arrow::before { inset: calc(var(--right) * (50% - 1px)) calc(var(--down) * (50% - 1px)); background: currentColor; }
      .arrow::after {
        left: calc(50% - 4px + var(--right) * (50% - 4px)); top: calc(50% - 4px + var(--down) * (50% - 4px));
        width: 8px; height: 8px; background: currentColor;
        clip-path: polygon(0 0, 100% 50%, 0 100%); rotate: calc(var(--down) * 90deg);
      }
      .arrow span {
        left: calc(3px + var(--down) * (50% + 4px)); bottom: calc(3px + var(--right) * 50%);
        font-size: 11px; color: var(--muted);
      }
      .taken span { color: var(--accent); }

      @container (width < 560px) {
        .chart {
          max-width: 440px; font-size: 11.5px;
          grid-template: repeat(5, 56px 17px) 56px / minmax(0, 1.45fr) 22px minmax(0, 1fr) 12px minmax(0, 0.9fr) 22px minmax(0, 1fr);
        }
        .chart > * { grid-column: var(--lanes); grid-row: var(--steps); }
        .box { padding: 0 2px; }
        .arrow.step { --right: 0; --down: 1; }
        .arrow.lane { --right: 1; --down: 0; }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { run, selected, time } = this.session;
    const trail = selected && (run.askAgent(selected.id, 'scheme') as SchemeTrail | undefined);
    if (!trail)
      return html`<p class="muted">Select a pursuer that crosses the map by the paper’s scheme.</p>`;
    const manoeuvre = run.askAgent(selected.id, 'manoeuvre') as Manoeuvre | undefined;
    const { boxes, arrows } = flowChartOf(trail, manoeuvre, time);
    return html`<div class="chart" role="list" aria-label="The steps of the scheme">
      ${boxes.map(renderBox)}${arrows.map(renderArrow)}
    </div>`;
  }
}
