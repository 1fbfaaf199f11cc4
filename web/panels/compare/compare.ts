import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Comparison, Json } from '../../../wasm/engine/scene-types';
import type { Topic } from '../../editor/session';
import { labelOf } from '../../player/params';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { firstValues, type Variable, variablesOf } from './settings';

const textOf = (event: Event) => (event.target as HTMLInputElement).value;

/** Starts, changes and ends a comparison. */
export default class Compare extends PanelElement {
  static override styles = [
    controlStyles,
    css`.values button { min-height: 28px; padding: 0 9px; font-size: 13px; }`,
  ];
  protected override topics: Topic[] = ['scene', 'selection'];

  private set(compare: Comparison | undefined): void {
    this.session.revise({ ...this.session.scene, compare });
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { scene, selected, catalogue } = this.session;
    const { compare } = scene;
    const agent = scene.agents?.find(({ id }) => id === (compare?.agents[0] ?? selected?.id));
    if (!agent)
      return html`<p class="muted">Select an agent that is there from the start. Restart to include one that you added since.</p>`;
    const variables = variablesOf(catalogue, scene, agent);
    const choose = (event: Event) => {
      const variable = variables.find(({ path }) => path === textOf(event));
      this.set(
        variable && { agents: [agent.id], ...compare, setting: variable.path, values: firstValues(variable) },
      );
    };
    const varied = variables.find(({ path }) => path === compare?.setting);
    return html`<div class="stack">
      <p class="muted small">Runs the scene once for each value of one of ${agent.id}’s settings.</p>
      <label class="field"><span class="muted">Vary</span>
        <select @change=${choose}>
          <option value="" .selected=${live(!compare)}>Nothing</option>
          ${variables.map(({ path }) => html`<option value=${path} .selected=${live(path === compare?.setting)}>${labelOf(path.replace('task.', '').replaceAll('.', ' '))}</option>`)}
        </select>
      </label>
      ${compare ? [this.renderValues(compare, varied), this.renderLayout(compare)] : nothing}
    </div>`;
  }

  private renderValues(compare: Comparison, variable: Variable | undefined): TemplateResult | typeof nothing {
    if (!variable) return nothing;
    const setValues = (values: Json[]) => this.set(values.length > 1 ? { ...compare, values } : undefined);
    if (!variable.choices) {
      const read = (text: string) =>
        text
          .split(/[\s,;]+/)
          .filter(Boolean)
          .map((word) => (Number.isFinite(Number(word)) ? Number(word) : word));
      return html`<label class="field"><span class="muted">Values</span>
        <input type="text" .value=${live(compare.values.join(', '))} @change=${(event: Event) => setValues(read(textOf(event)))} />
      </label>`;
    }
    const chip = (value: Json) => {
      const used = compare.values.includes(value);
      const toggle = () =>
        setValues(used ? compare.values.filter((other) => other !== value) : [...compare.values, value]);
      return html`<button aria-pressed=${used} @click=${toggle}>${String(value)}</button>`;
    };
    return html`<div class="row wrap values" role="group" aria-label="Values">${variable.choices.map(chip)}</div>`;
  }

  private renderLayout(compare: Comparison): TemplateResult {
    const option = (layout: Comparison['layout'], label: string) =>
      html`<button class="grow" aria-pressed=${(compare.layout ?? 'overlaid') === layout} @click=${() => this.set({ ...compare, layout })}>${label}</button>`;
    return html`<div class="row" role="group" aria-label="Layout">${option('overlaid', 'Overlaid')}${option('side-by-side', 'Side by side')}</div>`;
  }
}
