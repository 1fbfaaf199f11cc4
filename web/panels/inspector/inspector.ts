import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { counted } from '../../../wasm/engine/counted';
import type { AgentView } from '../../../wasm/engine/live-types';
import type { Task } from '../../../wasm/engine/scene-types';
import { crowdsOf } from '../../editor/crowds';
import type { Editor } from '../../editor/editor';
import { isJoint, setRuleOfAll, walksToCell } from '../../editor/fleets';
import type { Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { Sliding } from '../sliding';
import { controlStyles } from '../styles';
import { swatch } from '../widgets';
import { renderSettings } from './settings';

const mostChips = 8;
const mostListed = 500;
/** Planning a larger fleet by priority can take minutes. */
const mostOneByOne = 100;

/** The selected agent: why it does what it does, and its settings as the engine declares them. */
export default class Inspector extends PanelElement<Editor> {
  static override styles = [
    controlStyles,
    css`
      .stack { gap: 5px; }
      .chips { gap: 4px; margin-bottom: 3px; font-size: 13px; }
      .chips button { max-width: 100%; min-height: 28px; padding: 0 8px; overflow: hidden; border-radius: 14px; }
      .chips button[aria-pressed="true"]:enabled { color: var(--ink); font-weight: 600; }
      .why { height: 72px; padding-block: 7px; overflow: auto; font-size: 13.5px; scrollbar-width: thin; }
      .work { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-variant-numeric: tabular-nums; }
      tbody th { font-weight: 400; }
      th, td { padding-block: 2px; }
      .field input { min-height: 28px; padding-block: 2px; }
      .switches { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8px; }
      .switches input { min-height: 0; }
      .remove { justify-self: start; margin-left: -8px; }
    `,
  ];

  protected override topics: Topic[] = ['frame', 'scene', 'selection', 'playback'];
  private readonly sliding = new Sliding();
  private renderedAt = 0;

  /** Numbers that change in every frame cannot be read, and cost a layout each. */
  protected override notified(topic: Topic): void {
    const { playing, time } = this.session;
    if (topic === 'frame' && playing && Math.abs(time - this.renderedAt) < 0.15) return;
    this.renderedAt = time;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { selected, frame } = this.session;
    if (frame.agents.length === 0) {
      const state =
        crowdsOf(this.session).length > 0
          ? 'A crowd has its settings under “Map and scene”.'
          : 'No agent is here yet.';
      return html`<p class="muted">${state} To add an agent, pick the Agents tool and click on the map.</p>`;
    }
    return html`<div class="stack">
      ${this.renderChooser(frame.agents.slice(0, mostListed), selected?.id)}
      ${selected ? this.renderAgent(selected) : html`<p class="muted">Pick an agent to see what it is thinking.</p>`}
    </div>`;
  }

  private renderChooser(agents: AgentView[], selected: string | undefined): unknown {
    const { session } = this;
    const ids = [...new Set([...agents.map(({ id }) => id), ...(selected ? [selected] : [])])];
    if (ids.length <= mostChips) {
      const chip = (id: string) =>
        html`<button aria-pressed=${id === selected} @click=${() => session.select(id)}>${swatch(session.colourOf(id))}${id}</button>`;
      return html`<div class="row wrap chips">${ids.map(chip)}</div>`;
    }
    return guard(
      [String(ids), selected],
      () => html`<select aria-label="Agent" @change=${(event: Event) => session.select((event.target as HTMLSelectElement).value)}>
      ${selected ? nothing : html`<option selected disabled>–</option>`}
      ${ids.map((id) => html`<option .selected=${live(id === selected)}>${id}</option>`)}
    </select>`,
    );
  }

  /** A fleet is of use only with several members, and a rule is set for one agent at a time. */
  private renderRuleOfAll(id: string, task: Task | undefined): unknown {
    const { session } = this;
    if (!isJoint(task) && !session.run.askAgent(id, 'suggestsJoint')) return nothing;
    const walkers = session.frame.agents.filter(({ spec, present }) => present && walksToCell(spec.task));
    if (walkers.length < 2) return nothing;
    const areAllJoint = walkers.every(({ spec }) => isJoint(spec.task));
    if (areAllJoint && walkers.length > mostOneByOne) return nothing;
    return areAllJoint
      ? html`<button @click=${() => setRuleOfAll(session, 'sipp')}>Plan all one by one instead</button>`
      : html`<button @click=${() => setRuleOfAll(session, 'joint')}>Plan all walkers jointly</button>`;
  }

  private renderAgent({ id, spec }: AgentView): TemplateResult {
    const { session, sliding } = this;
    const { why, distance, searches, expanded } = session.run.inspect(id);
    const { compare } = session.player;
    const compared = compare?.agents.includes(id) ? compare.setting : undefined;
    const others = session.frame.agents.slice(0, mostListed).map((agent) => agent.id);
    return html`<p class="why" tabindex="0">${why || 'It has decided nothing yet.'}</p>
      <p class="work muted small">
        ${distance.toFixed(1)} cells · ${counted(searches, 'search')} · ${counted(expanded, 'node')}
      </p>
      ${compared === 'task.traffic' ? nothing : this.renderRuleOfAll(id, spec.task)}
      ${guard([JSON.stringify([spec, compared, others])], () => renderSettings({ session, spec, compared, sliding }))}`;
  }
}
