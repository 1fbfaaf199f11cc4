import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { byVariant, summarise } from '../../../wasm/engine/trials-summary';
import type { Trial, TrialSummary } from '../../../wasm/engine/trials-types';
import { styled } from '../widgets';

export const plotStyles = css`
  .plots { container-type: inline-size; font-size: 12.5px; font-variant-numeric: tabular-nums; }
  .line {
    display: grid; gap: 0 14px; align-items: center;
    grid-template-columns: 128px minmax(84px, 1fr) minmax(180px, 4fr) minmax(104px, 1fr) 52px;
  }
  .line:not(.head):hover { background: var(--sunken); }
  .head { align-items: start; color: var(--muted); }
  .name { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .meter { display: grid; grid-template-columns: 1fr auto; gap: 6px; align-items: center; }
  .meter .number { min-width: 4.5ch; }
  .track { height: 8px; overflow: hidden; background: var(--sunken); border-radius: 4px; }
  .fill { height: 100%; background: var(--muted); }
  .rate .fill { background: var(--good); }
  svg { display: block; width: 100%; height: 22px; overflow: visible; }
  .head svg { height: 15px; }
  text { font-size: 11px; fill: var(--muted); text-anchor: middle; }
  .rule { stroke: var(--line); }
  .mean { stroke: var(--ink); stroke-width: 2; pointer-events: none; }
  circle { fill: var(--accent); fill-opacity: 0.45; stroke: transparent; stroke-width: 5; cursor: pointer; }
  circle.failed { fill: var(--bad); }
  circle:hover, circle.opened { fill-opacity: 1; stroke: var(--ink); stroke-width: 2; }
  .line button { min-height: 22px; padding: 0 6px; color: var(--accent); }
  @container (max-width: 620px) {
    .line { grid-template-columns: minmax(0, 1.3fr) minmax(0, 1fr) minmax(0, 1fr) 48px; gap: 0 8px; padding-bottom: 4px; }
    .strip { grid-row: 2; grid-column: 1 / -1; padding-inline: 8px; }
  }
`;

// The lateness axis is a square root, which spreads the many small values. Failures lie beyond its end.
const axisWidth = 84;
const failureStart = 90;
const scales = [
  [0, 0.01, 0.05, 0.1, 0.25],
  [0, 0.1, 0.25, 0.5, 1],
  [0, 0.1, 0.5, 1, 2, 4],
];

const percent = (share: number) => `${Math.round(100 * share)}%`;
const compact = (number: number) => number.toLocaleString('en', { notation: 'compact' });

/** From 0 to 1, and the same for the same seed. */
const scatter = (seed: number, step: number) => (seed * step) % 1;

function describe(trial: Trial): string {
  const ending = trial.outcome === 'running' ? 'cut off' : trial.outcome;
  const result = trial.lateness === null ? ending : `${percent(trial.lateness)} over the best possible`;
  return `Trial ${trial.seed}: ${result}. Click to watch it.`;
}

function meter(share: number, text: string, title: string): TemplateResult {
  return html`<div class="meter" title=${title}>
    <div class="track"><div class="fill" ${styled({ width: `${100 * share}%` })}></div></div>
    <span class="number">${text}</span>
  </div>`;
}

export interface PlotOptions {
  isChase: boolean;
  opened: Trial | undefined;
  open(trial: Trial): void;
}

/** One line for each variant: how often it succeeds, how late it is, and what its planning costs. */
export class Plots {
  private readonly groups: Map<string, Trial[]>;
  readonly summaries: TrialSummary[];
  private readonly ticks: number[];
  private readonly options: PlotOptions;
  private readonly isTime: boolean;

  constructor(trials: Trial[], options: PlotOptions) {
    this.groups = byVariant(trials);
    this.summaries = summarise(trials);
    this.options = options;
    this.isTime = trials[0].measure === 'time';
    const worst = Math.max(...this.summaries.map(({ lateness }) => lateness?.worst ?? 0));
    this.ticks = scales.find((ticks) => worst <= Math.max(...ticks)) ?? scales[scales.length - 1];
  }

  render(): TemplateResult {
    return html`<div class="plots" role="table" aria-label="Results of the trials">
      <div class="line head" role="row">
        <span role="columnheader">Method</span>
        <span role="columnheader">${this.options.isChase ? 'Caught' : 'Succeeded'}</span>
        <div class="strip" role="columnheader">
          ${this.isTime ? 'Later' : 'Dearer'} than the best possible (| mean)
          <svg aria-hidden="true">
            ${this.ticks.map((tick) => svg`<text x=${this.place(tick)} y="12">${this.tickLabel(tick)}</text>`)}
            <text x="95%" y="12">failed</text>
          </svg>
        </div>
        <span role="columnheader">Nodes searched</span>
        <span role="columnheader"><span class="unseen">Worst trial</span></span>
      </div>
      ${this.summaries.map((summary) => this.renderLine(summary))}
    </div>`;
  }

  private tickLabel(tick: number): string {
    if (tick === 0) return 'best';
    return `${tick === 4 ? '≥' : '+'}${percent(tick)}`;
  }

  private place(lateness: number): string {
    return `${axisWidth * Math.sqrt(Math.min(1, Math.max(0, lateness) / Math.max(...this.ticks)))}%`;
  }

  private renderLine(summary: TrialSummary): TemplateResult {
    const { variant, trials, successes, lateness, expanded, searches, collisions, worstSeed } = summary;
    const group = this.groups.get(variant) ?? [];
    const dearest = Math.max(1, ...this.summaries.map((each) => each.expanded));
    const spread = lateness
      ? `Mean ${percent(lateness.mean)}, worst ${percent(lateness.worst)}`
      : 'No lateness';
    const openWorst = () => this.options.open(group.find(({ seed }) => seed === worstSeed) ?? group[0]);
    return html`<div class="line" role="row">
      <span class="name" role="rowheader" title=${variant}>
        ${variant}${collisions > 0 ? html` <span class="bad" title="Collisions">✕ ${collisions}</span>` : nothing}
      </span>
      <div class="rate" role="cell">${meter(successes / trials, percent(successes / trials), `${successes} of ${trials}`)}</div>
      <div class="strip" role="cell">
        <svg role="img" aria-label=${spread}>
          ${this.ticks.map((tick) => this.renderRule('rule', tick))}
          ${group.map((trial) => this.renderDot(trial))}
          ${lateness ? this.renderRule('mean', lateness.mean) : nothing}
        </svg>
      </div>
      <div role="cell">${meter(expanded / dearest, compact(expanded), `In ${searches.toFixed(1)} searches, on average`)}</div>
      <div role="cell"><button class="quiet" aria-label="Watch the worst trial of ${variant}" @click=${openWorst}>worst</button></div>
    </div>`;
  }

  private renderRule(kind: 'rule' | 'mean', lateness: number): TemplateResult {
    const [x, inset] = [this.place(lateness), kind === 'mean' ? 2 : 0];
    return svg`<line class=${kind} x1=${x} x2=${x} y1=${inset} y2=${22 - inset} />`;
  }

  private renderDot(trial: Trial): TemplateResult {
    const x = trial.success
      ? this.place(trial.lateness ?? 0)
      : `${failureStart + 10 * scatter(trial.seed, 0.7549)}%`;
    const kind = `${trial.success ? '' : 'failed'} ${trial === this.options.opened ? 'opened' : ''}`;
    return svg`<circle class=${kind} cx=${x} cy=${5 + 12 * scatter(trial.seed, 0.5698)} r="3"
      @click=${() => this.options.open(trial)}><title>${describe(trial)}</title></circle>`;
  }
}
