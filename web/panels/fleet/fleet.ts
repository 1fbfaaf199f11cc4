import { css, html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../../wasm/engine/counted';
import type { Scene } from '../../../wasm/engine/scene-types';
import { isJoint } from '../../editor/fleets';
import type { Topic } from '../../editor/session';
import { shapeOf } from '../../render/shape';
import { PanelElement } from '../panel';
import '../param-form';
import type { ValuesChange } from '../param-form';
import { Sliding } from '../sliding';
import { controlStyles } from '../styles';

/** See RunningFleet::answer. */
interface FleetState {
  agents: number;
  arrived: number;
  failed: number;
  plannedAt: number;
  lowerBound: number;
  rounds: number;
  isRefining: boolean;
  /** From round 0 on, wherever it fell. */
  costs: [round: number, cost: number][];
}

const refreshSeconds = 0.1;
const [width, height] = [260, 76];
const [top, bottom] = [16, height - 16];
const figure = (number: number) => number.toLocaleString('en');

/** The cost as a staircase, from the first plan's at the top to the lower bound at the bottom. */
function renderChart({ costs, lowerBound, rounds }: FleetState, cost: number): TemplateResult {
  const [[, first]] = costs;
  const x = (round: number) => (width * round) / Math.max(rounds, 1);
  const y = (value: number) => bottom - ((bottom - top) * (value - lowerBound)) / (first - lowerBound);
  const stairs = `M0 ${top}${costs.map(([round, value]) => `H${x(round)}V${y(value)}`).join('')}H${width}`;
  return html`<svg viewBox="0 0 ${width} ${height}" role="img"
    aria-label="The cost fell from ${first} to ${cost}. The lower bound is ${lowerBound}.">
    <path class="excess" d="${stairs}V${bottom}H0Z" />
    <path class="bound" d="M0 ${bottom}H${width}" />
    <path class="cost" d=${stairs} />
    <text y="11">first plan ${figure(first)}</text>
    <text y=${height - 3}>lower bound ${figure(lowerBound)}</text>
    <text x=${width} y=${height - 3} text-anchor="end">${counted(rounds, 'round')}</text>
  </svg>`;
}

function statusOf({ agents, arrived, failed, plannedAt, isRefining }: FleetState): string {
  return [
    `${figure(arrived)} of ${figure(agents)} home`,
    failed > 0 && `${figure(failed)} without a path`,
    plannedAt > 0 && `replanned at ${plannedAt.toFixed(1)} s`,
    isRefining && 'refining',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The joint plan's cost as refinement lowers it, against the lower bound. */
export default class Fleet extends PanelElement {
  static override styles = [
    controlStyles,
    css`
      .stack { gap: 4px; }
      p { font-variant-numeric: tabular-nums; }
      svg { display: block; width: 100%; max-width: 340px; font-size: 11px; }
      text { fill: var(--muted); }
      .excess { fill: var(--accent-soft); }
      .bound { stroke: var(--good); stroke-dasharray: 4 3; }
      .cost { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; }
    `,
  ];

  protected override topics: Topic[] = ['frame', 'scene', 'selection', 'playback'];
  private readonly sliding = new Sliding();
  private renderedAt = 0;

  protected override notified(topic: Topic): void {
    const { playing, time } = this.session;
    this.showSelectedWay();
    if (topic === 'frame' && playing && Math.abs(time - this.renderedAt) < refreshSeconds) return;
    this.renderedAt = time;
    this.requestUpdate();
  }

  /** In a large fleet, the engine draws nobody's path. */
  private showSelectedWay(): void {
    const { run, selected, frame } = this.session;
    const agent = selected ? frame.agents.indexOf(selected) : -1;
    const isLeftOut = isJoint(selected?.spec.task) && !frame.shapes.some((shape) => shape.agent === agent);
    const way = selected && isLeftOut ? (run.askAgent(selected.id, 'way') as number[]) : [];
    const shapes = [shapeOf('line', 'path', way), shapeOf('markers', 'goal', way.slice(-2))];
    this.session.show(this, way.length > 2 ? shapes.map((shape) => ({ ...shape, agent })) : []);
  }

  private renderSettings(): TemplateResult {
    const { session, sliding } = this;
    const params = session.catalogue.scene.find(({ name }) => name === 'fleet')?.parts ?? [];
    const apply = ({ detail }: CustomEvent<ValuesChange>) =>
      sliding.apply(session, detail.sliding, () =>
        session.revise({ ...session.scene, fleet: detail.values } as Scene),
      );
    return html`<headoff-params .params=${params} .values=${session.run.data('fleet') ?? {}}
      @values-change=${apply}></headoff-params>`;
  }

  protected override render(): TemplateResult {
    const fleet = this.session.run.askKey('fleet', 'cost') as FleetState | undefined;
    if (!fleet) return html`<p class="muted small">Planning for all at once…</p>`;
    const { costs, lowerBound } = fleet;
    const [, cost] = costs[costs.length - 1];
    const verdict =
      cost > lowerBound
        ? `${(cost / Math.max(lowerBound, 1)).toFixed(2)} × the lower bound`
        : 'the least possible';
    return html`<div class="stack">
      ${
        cost > 0
          ? html`<p title="The steps of all agents added up. The lower bound is that sum if each were alone.">
            <b>${figure(cost)} steps</b>, ${verdict}</p>`
          : nothing
      }
      ${costs[0][1] > lowerBound ? renderChart(fleet, cost) : nothing}
      <p class="muted small">${statusOf(fleet)}</p>
      ${this.renderSettings()}
    </div>`;
  }
}
