import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Comparison, Json } from '../../../wasm/engine/scene-types';
import type { Topic } from '../../editor/session';
import { settingName, valueName } from '../../player/names';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { setComparison } from './set-comparison';
import { firstValues, readValues, reassigned, type Variable, variablesOf } from './settings';
import { sameAgents, subjectsOf } from './subjects';

const textOf = (event: Event) => (event.target as HTMLInputElement).value;

const option = (value: string | number, name: string, selected: boolean) =>
  html`<option value=${value} .selected=${live(selected)}>${name}</option>`;

/** Starts, changes and ends a comparison. */
export default class Compare extends PanelElement {
  static override styles = [
    controlStyles,
    css`.values button { min-height: 28px; padding: 0 9px; font-size: 13px; }`,
  ];
  protected override topics: Topic[] = ['scene', 'selection'];

  /** Who was chosen under "Who", until another agent is selected. */
  private chosen?: string[];

  protected override notified(topic: Topic): void {
    if (topic === 'selection') this.chosen = undefined;
    super.notified(topic);
  }

  /** The agents whose setting varies, or will. Only those who are there from the start can. */
  private get agents(): string[] {
    const { scene, selected } = this.session;
    const ids = (scene.agents ?? []).map(({ id }) => id);
    const wished = (scene.compare?.agents ?? this.chosen ?? [selected?.id ?? '']).filter((id) =>
      ids.includes(id),
    );
    return wished.length > 0 ? wished : ids.slice(0, 1);
  }

  private set(compare: Comparison | undefined): void {
    this.chosen = compare?.agents ?? this.agents;
    setComparison(this.session, compare);
    this.requestUpdate();
  }

  private assign(agents: string[]): void {
    const { scene, catalogue } = this.session;
    if (scene.compare) this.set(reassigned(scene.compare, agents, variablesOf(catalogue, scene, agents)));
    this.session.select(agents[0]);
    this.chosen = agents;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { scene, catalogue } = this.session;
    const { compare } = scene;
    const variables = variablesOf(catalogue, scene, this.agents);
    const varied = variables.find(({ path }) => path === compare?.setting);
    return html`<div class="stack">
      <p class="muted small">Runs the scene once for each value of one setting.</p>
      ${this.renderSubjects()} ${this.renderSettings(variables, varied)}
      ${compare && varied ? this.renderValues(compare, varied) : nothing}
      ${compare ? this.renderLayout(compare) : nothing}
    </div>`;
  }

  private renderSubjects(): TemplateResult | typeof nothing {
    const { agents } = this;
    const subjects = subjectsOf(this.session.scene.agents ?? [], agents);
    if (subjects.length < 2) return nothing;
    return html`<label class="field"><span class="muted">Who</span>
      <select @change=${(event: Event) => this.assign(subjects[Number(textOf(event))].agents)}>
        ${subjects.map((subject, index) => option(index, subject.name, sameAgents(subject.agents, agents)))}
      </select>
    </label>`;
  }

  private renderSettings(variables: Variable[], varied: Variable | undefined): TemplateResult {
    const { compare } = this.session.scene;
    const choose = (event: Event) => {
      const variable = variables.find(({ path }) => path === textOf(event));
      const { agents } = this;
      this.set(variable && { ...compare, agents, setting: variable.path, values: firstValues(variable) });
    };
    return html`<label class="field"><span class="muted">Vary</span>
      <select @change=${choose}>
        ${option('', 'Nothing', !compare)}
        ${compare && !varied ? option(compare.setting, settingName(compare.setting), true) : nothing}
        ${variables.map((variable) => option(variable.path, settingName(variable.path), variable === varied))}
      </select>
    </label>`;
  }

  private renderValues(compare: Comparison, { path, choices }: Variable): TemplateResult {
    const setValues = (values: Json[]) => {
      if (values.length > 1) return this.set({ ...compare, values });
      this.session.say('A comparison needs two different values. To end it, vary “Nothing”.');
      this.requestUpdate();
    };
    if (!choices) {
      return html`<label class="field"><span class="muted">Values</span>
        <input type="text" .value=${live(compare.values.join(', '))} @change=${(event: Event) => setValues(readValues(textOf(event)))} />
      </label>`;
    }
    const chip = (value: Json) => {
      const used = compare.values.includes(value);
      const toggle = () =>
        setValues(used ? compare.values.filter((other) => other !== value) : [...compare.values, value]);
      return html`<button aria-pressed=${used} @click=${toggle}>${valueName(path, value)}</button>`;
    };
    return html`<div class="row wrap values" role="group" aria-label="Values">${choices.map(chip)}</div>`;
  }

  private renderLayout(compare: Comparison): TemplateResult {
    const button = (layout: Comparison['layout'], label: string) =>
      html`<button class="grow" aria-pressed=${(compare.layout ?? 'overlaid') === layout} @click=${() => this.set({ ...compare, layout })}>${label}</button>`;
    return html`<div class="row" role="group" aria-label="Layout">${button('overlaid', 'Overlaid')}${button('side-by-side', 'Side by side')}</div>`;
  }
}
