import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { Trash2 } from 'lucide';
import type { AgentView, Param } from '../../../wasm/engine/live-types';
import type { SceneAgent, Task } from '../../../wasm/engine/scene-types';
import { removeAgent, reviseAgent, suggestionsFor } from '../../editor/agents';
import type { Editor } from '../../editor/editor';
import type { Topic } from '../../editor/session';
import { activeParams, chosenOption, type Values } from '../../player/params';
import { PanelElement } from '../panel';
import '../param-form';
import type { ValuesChange } from '../param-form';
import { Sliding } from '../sliding';
import { controlStyles } from '../styles';
import { icon, swatch } from '../widgets';

const mostChips = 8;
const mostListed = 500;
/** Set by dragging on the map, or in a panel of their own. */
const draggedKeys = ['to', 'through'];

const count = (number: number, noun: string, plural = `${noun}s`) =>
  `${number.toLocaleString('en')} ${number === 1 ? noun : plural}`;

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
    if (frame.agents.length === 0)
      return html`<p class="muted">Nobody is here yet. Pick the Agents tool and click on the map.</p>`;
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

  private renderAgent({ id, spec }: AgentView): TemplateResult {
    const { why, distance, searches, expanded } = this.session.run.inspect(id);
    const compare = this.compared(id);
    return html`<p class="why" tabindex="0">${why || 'It has decided nothing yet.'}</p>
      <p class="work muted small">
        ${distance.toFixed(1)} cells · ${count(searches, 'search', 'searches')} · ${expanded.toLocaleString('en')} expanded
      </p>
      ${guard([JSON.stringify(spec), compare, this.session.frame.agents.length], () => this.renderSettings(spec, compare))}`;
  }

  private compared(id: string): string | undefined {
    const { compare } = this.session.player;
    return compare?.agents.includes(id) ? compare.setting : undefined;
  }

  /** The task's settings and the agent's own are shown as one list, with one fold for the rest of both. */
  private renderSettings(spec: SceneAgent, compared: string | undefined): TemplateResult {
    const { session } = this;
    const own = session.catalogue.agent.filter(({ name }) => !['id', 'at', 'task'].includes(name));
    const taskParams = session.catalogue.agent.find(({ name }) => name === 'task')?.parts ?? [];
    const task: Values = spec.task ?? { type: 'idle' };
    const suggestions = suggestionsFor(session, spec);
    const isBasic = (param: Param) =>
      !param.advanced &&
      !draggedKeys.includes(param.name) &&
      !['record', 'list', 'custom'].includes(param.kind) &&
      param.name !== 'colour';
    const form = (
      params: Param[],
      values: Values,
      prefix: string,
      basic: boolean,
      change: (values: Values) => SceneAgent,
    ) => {
      const omit = activeParams(params, values).filter(
        (param) => isBasic(param) !== basic || prefix + param.name === compared,
      );
      const apply = ({ detail }: CustomEvent<ValuesChange>) =>
        this.sliding.apply(session, detail.sliding, () => reviseAgent(session, spec, change(detail.values)));
      return html`<headoff-params flat .params=${params} .values=${values} .omit=${omit.map(({ name }) => name)} .suggestions=${suggestions} @values-change=${apply}></headoff-params>`;
    };
    const withTask = (values: Values): SceneAgent => ({
      ...spec,
      task: withDestination(values as Task, suggestions.cell),
    });
    const withOwn = (values: Values): SceneAgent => ({
      id: spec.id,
      at: spec.at,
      task: spec.task,
      ...values,
    });
    const forms = (basic: boolean) => [
      form(taskParams, task, 'task.', basic, withTask),
      form(own, spec, '', basic, withOwn),
    ];
    const method = activeParams(taskParams, task).find(
      ({ name }) => ['method', 'algorithm'].includes(name) && `task.${name}` !== compared,
    );
    return html`${forms(true)}
      ${method ? html`<p class="muted small">${chosenOption(method, task)?.description}</p>` : nothing}
      <details>
        <summary>More settings</summary>
        <div class="stack">
          ${forms(false)}
          <button class="quiet bad remove" @click=${() => removeAgent(session, spec.id)}>${icon(Trash2)}Remove ${spec.id}</button>
        </div>
      </details>`;
  }
}

/** A probe needs a cell or a target, so its declaration can require neither. */
function withDestination(task: Task, cell: Task['to']): Task {
  return task.type === 'probe' && !task.to && !task.target ? { ...task, to: cell } : task;
}
