import { css, html, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { swatch } from '../widgets';
import { type Band, Chart, type Diagram, height, margin, ticksBetween } from './chart';

/** While it plays, the cursor moves in every frame, but the plans are asked for only this often. */
const refreshSeconds = 0.25;
const mostNames = 8;
const doorColour = '#8a8f9c';
const keySteps: Record<string, number> = {
  ArrowLeft: -0.25,
  ArrowRight: 0.25,
  Home: -Infinity,
  End: Infinity,
};

function axes(chart: Chart): SVGTemplateResult {
  const { from, to } = chart.diagram;
  return svg`
    ${ticksBetween(0, chart.length, 5).map(
      (distance) => svg`
        <line class="rule" x1=${margin.left} x2=${chart.right} y1=${chart.y(distance)} y2=${chart.y(distance)} />
        <text x=${margin.left - 6} y=${chart.y(distance) + 4} text-anchor="end">${distance}</text>`,
    )}
    ${ticksBetween(from, to, chart.width / 70).map(
      (time) => svg`<text x=${chart.x(time)} y=${height - 6} text-anchor="middle">${time} s</text>`,
    )}
    <text x="0" y="11">cells along its way</text>`;
}

export default class TimeDiagram extends PanelElement {
  static override styles = [
    controlStyles,
    css`
      svg { display: block; width: 100%; font-size: 11.5px; cursor: ew-resize; touch-action: pan-y; user-select: none; -webkit-user-select: none; }
      text { fill: var(--muted); }
      .rule { stroke: var(--line); }
      .band { opacity: 0.4; }
      .walk { fill: none; stroke-width: 2.5; stroke-linejoin: round; stroke-linecap: round; }
      .now { stroke: var(--ink); }
      .dot { stroke: var(--surface); stroke-width: 2; }
      .key { gap: 2px 12px; margin-top: 4px; }
    `,
  ];

  private chart: Chart | undefined;
  private askedAt: number | undefined;
  private width = 600;
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.width = Math.max(200, entry?.contentRect.width ?? 0);
    this.askedAt = undefined;
    this.requestUpdate();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override notified(topic: Topic): void {
    if (topic !== 'frame' || !this.session.playing) this.askedAt = undefined;
    super.notified(topic);
  }

  protected override willUpdate(): void {
    const { run, selected, time } = this.session;
    if (this.askedAt !== undefined && Math.abs(time - this.askedAt) < refreshSeconds) return;
    const diagram = selected && (run.askAgent(selected.id, 'diagram') as Diagram | undefined);
    this.chart = diagram && new Chart(diagram, this.width);
    this.askedAt = time;
  }

  private colourOf({ agent }: Band): string {
    return agent === undefined ? doorColour : this.session.colourOf(agent);
  }

  private scrub(event: PointerEvent): void {
    const area = event.currentTarget as SVGElement;
    if (event.type === 'pointerdown') area.setPointerCapture(event.pointerId);
    if (!this.chart || !area.hasPointerCapture(event.pointerId)) return;
    this.session.pause();
    this.session.seek(this.chart.timeAt(event.clientX - area.getBoundingClientRect().left));
  }

  private nudge(event: KeyboardEvent): void {
    const step = keySteps[event.key];
    if (step === undefined || !this.chart) return;
    event.preventDefault();
    event.stopPropagation();
    const { from, to } = this.chart.diagram;
    this.session.pause();
    this.session.seek(Math.min(to, Math.max(from, this.session.time + step)));
  }

  private key(id: string, bands: Band[]): TemplateResult {
    const movers = bands.filter((band) => band.agent !== undefined);
    const entry = (colour: string, name: string) => html`<span class="row">${swatch(colour)}${name}</span>`;
    return html`<div class="key row wrap small">
      ${entry(this.session.colourOf(id), id)}
      ${movers.slice(0, mostNames).map((band) => entry(this.colourOf(band), band.agent ?? ''))}
      ${movers.length > mostNames ? html`<span>and ${movers.length - mostNames} more</span>` : ''}
      ${movers.length < bands.length ? entry(doorColour, 'closed doors') : ''}
      <span class="muted">${
        bands.length > 0
          ? 'A band shows when and where its way is taken. Flat is waiting; through a band is a collision.'
          : 'Nobody crosses its way.'
      }</span>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { chart, session } = this;
    const id = session.selected?.id;
    if (!chart || id === undefined) {
      return html`<p class="muted">Select an agent that plans its way across the grid.</p>`;
    }
    const { from, to, bands } = chart.diagram;
    const now = Math.min(to, Math.max(from, session.time));
    const distance = chart.distanceAt(now);
    const colour = session.colourOf(id);
    return html`
      <svg height=${height} role="slider" tabindex="0" aria-label="Time, on the diagram of distance against time"
        aria-valuemin=${from} aria-valuemax=${to} aria-valuenow=${now.toFixed(2)}
        aria-valuetext="${distance.toFixed(1)} cells at ${now.toFixed(1)} s"
        @pointerdown=${this.scrub} @pointermove=${this.scrub} @keydown=${this.nudge}>
        ${axes(chart)}
        ${bands.map((band, index) => svg`<path class="band" fill=${this.colourOf(band)} d=${chart.bandPaths[index]} />`)}
        <polyline class="walk" stroke=${colour} points=${chart.linePoints} />
        <line class="now" x1=${chart.x(now)} x2=${chart.x(now)} y1=${margin.top - 4} y2=${chart.bottom} />
        <circle class="dot" fill=${colour} r="5.5" cx=${chart.x(now)} cy=${chart.y(distance)} />
      </svg>
      ${this.key(id, bands)}`;
  }
}
