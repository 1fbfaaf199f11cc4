import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { Outcome } from '../../../wasm/engine/scene-types';
import type { Trial } from '../../../wasm/engine/trials-types';
import { styled } from '../widgets';
import { type Axis, axisOf, percent } from './axis';
import { type Finding, type Findings, worstOf } from './findings';

export const plotStyles = css`
  .plots { container-type: inline-size; font-size: 12.5px; font-variant-numeric: tabular-nums; }
  .line {
    display: grid; gap: 0 14px; align-items: center;
    grid-template-columns: 168px minmax(84px, 1fr) minmax(180px, 4fr) minmax(104px, 1fr) 52px;
  }
  .line:not(.head):hover { background: var(--sunken); }
  .head { align-items: start; color: var(--muted); }
  .name { line-height: 1.2; overflow-wrap: anywhere; }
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
  @container (max-width: 400px) { text { font-size: 9px; } }
`;

// In percent of a strip's width. Trials without a value lie beyond the axis's end.
const axisWidth = 84;
const beyondStart = 90;

const successHeadings = { catch: 'Caught', escape: 'Stayed free', arrive: 'Succeeded' };
const failureWords: Partial<Record<Outcome, string>> = {
  running: 'cut off',
  'no-path': 'no path',
  arrived: 'collided',
};

const compact = (number: number) => number.toLocaleString('en', { notation: 'compact' });

/** From 0 to 1, and the same for the same seed. */
const scatter = (seed: number, step: number) => (seed * step) % 1;

function meter(share: number, text: string, title: string): TemplateResult {
  return html`<div class="meter" title=${title}>
    <div class="track"><div class="fill" ${styled({ width: `${100 * share}%` })}></div></div>
    <span class="number">${text}</span>
  </div>`;
}

export interface PlotOptions {
  opened: Trial | undefined;
  open(trial: Trial): void;
}

/** One line for each variant: how often it succeeds, how long it takes, and what its planning costs. */
export class Plots {
  private readonly findings: Findings;
  private readonly axis: Axis;
  private readonly options: PlotOptions;

  constructor(findings: Findings, options: PlotOptions) {
    this.findings = findings;
    this.axis = axisOf(findings);
    this.options = options;
  }

  render(): TemplateResult {
    const { axis } = this;
    const { aim, variants } = this.findings;
    return html`<div class="plots" role="table" aria-label="Results of the trials">
      <div class="line head" role="row">
        <span role="columnheader">Compared</span>
        <span role="columnheader">${successHeadings[aim]}</span>
        <div class="strip" role="columnheader">
          ${axis.title} (| mean)
          <svg aria-hidden="true">
            ${axis.ticks.map((tick) => svg`<text x=${this.place(tick)} y="12">${axis.label(tick)}</text>`)}
            <text x="95%" y="12">${aim === 'escape' ? 'never' : 'failed'}</text>
          </svg>
        </div>
        <span role="columnheader">Nodes searched</span>
        <span role="columnheader"><span class="unseen">Worst trial</span></span>
      </div>
      ${variants.map((finding) => this.renderLine(finding))}
    </div>`;
  }

  private place(value: number): string {
    return `${axisWidth * this.axis.place(value)}%`;
  }

  private renderLine(finding: Finding): TemplateResult {
    const { name, runs, trials, successes, expanded, searches, collisions } = finding;
    const dearest = Math.max(1, ...this.findings.variants.map((each) => each.expanded));
    const mean = this.axis.meanOf(finding);
    const openWorst = () => this.options.open(worstOf(finding, this.findings));
    return html`<div class="line" role="row">
      <span class="name" role="rowheader">
        ${name}${collisions > 0 ? html` <span class="bad number" title="Collisions">✕ ${collisions}</span>` : nothing}
      </span>
      <div class="rate" role="cell">${meter(successes / trials, percent(successes / trials), `${successes} of ${trials}`)}</div>
      <div class="strip" role="cell">
        <svg role="img" aria-label=${mean === null ? 'No mean' : `Mean: ${this.axis.describe(mean)}`}>
          ${this.axis.ticks.map((tick) => this.renderRule('rule', tick))}
          ${runs.map((trial) => this.renderDot(trial))}
          ${mean === null ? nothing : this.renderRule('mean', mean)}
        </svg>
      </div>
      <div role="cell">${meter(expanded / dearest, compact(expanded), `In ${searches.toFixed(1)} searches, on average`)}</div>
      <div role="cell"><button class="quiet" aria-label="Watch the worst trial of ${name}" @click=${openWorst}>worst</button></div>
    </div>`;
  }

  private renderRule(kind: 'rule' | 'mean', value: number): TemplateResult {
    const [x, inset] = [this.place(value), kind === 'mean' ? 2 : 0];
    return svg`<line class=${kind} x1=${x} x2=${x} y1=${inset} y2=${22 - inset} />`;
  }

  private renderDot(trial: Trial): TemplateResult {
    const { seed, variant, success, outcome } = trial;
    const { opened, open } = this.options;
    const value = this.axis.valueOf(trial);
    const x = value === null ? `${beyondStart + 10 * scatter(seed, 0.7549)}%` : this.place(value);
    const ending = success ? 'stayed free' : (failureWords[outcome] ?? outcome);
    const result = value === null ? ending : this.axis.describe(value);
    const isOpened = opened?.seed === seed && opened.variant === variant;
    return svg`<circle class="${success ? '' : 'failed'} ${isOpened ? 'opened' : ''}" cx=${x} cy=${5 + 12 * scatter(seed, 0.5698)} r="3"
      @click=${() => open(trial)}><title>Trial ${seed}: ${result}. Click to watch it.</title></circle>`;
  }
}
