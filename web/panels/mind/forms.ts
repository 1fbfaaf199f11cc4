// The pane beside the diagram: the picked node's settings and commands, or those of the whole mind.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowLeft, ArrowRight, Trash2, X } from 'lucide';
import { activeParams, chosenOption, type Suggestions } from '../../player/params';
import type { ValuesChange } from '../param-form';
import '../param-form';
import { iconButton } from '../widgets';
import { editingOf, type NodeEditing } from './commands';
import { type Declarations, indexOf, kindTitles, type Mind, type Placed } from './model';
import { type Change, shifted } from './tree-edits';

export interface FormContext {
  mind: Mind;
  declarations: Declarations;
  suggestions: Suggestions;
  /** `sliding` is true while a slider is still held. */
  apply(change: Change, sliding?: boolean): void;
  close(): void;
}

export interface MindCommands {
  name: string;
  /** The ids of the agents that have this mind. */
  users: string[];
  rename(name: string): void;
  copy(): void;
  delete(): void;
}

function renderParents({ parents }: NodeEditing, { apply }: FormContext): TemplateResult | typeof nothing {
  if (!parents) return nothing;
  const move = (event: Event) =>
    apply(parents.choices[(event.target as HTMLSelectElement).selectedIndex].run());
  return html`<label class="field"><span class="muted">${parents.label}</span><select aria-label=${parents.label} @change=${move}>
    ${parents.choices.map(({ label }, index) => html`<option .selected=${live(index === parents.current)}>${label}</option>`)}
  </select></label>`;
}

export function renderNodeForm(placed: Placed, context: FormContext): TemplateResult {
  const { mind, apply } = context;
  const editing = editingOf(mind, placed, context.declarations);
  const { params, remove } = editing;
  const shift = (by: -1 | 1) => {
    const change = shifted(mind, placed.path, by);
    const label = by < 0 ? 'Move earlier' : 'Move later';
    return iconButton(by < 0 ? ArrowLeft : ArrowRight, label, () => change && apply(change), !change);
  };
  const meaning = params.map((param) => chosenOption(param, placed.node)?.description).find(Boolean);
  const changed = ({ detail }: CustomEvent<ValuesChange>) =>
    apply(editing.withSettings(detail.values), detail.sliding);
  return html`<div class="row">
      <h3 class="grow">${editing.title}</h3>
      ${indexOf(placed.path) === undefined ? nothing : [shift(-1), shift(1)]}
      ${iconButton(Trash2, 'Remove', () => remove && apply(remove()), !remove)}
      ${iconButton(X, 'Close', context.close)}
    </div>
    <div class="row wrap commands">
      ${editing.commands.map(({ label, run }) => html`<button @click=${() => apply(run())}>${label}</button>`)}
    </div>
    ${renderParents(editing, context)}
    <headoff-params .record=${editing.record ?? ''} .params=${params} .values=${placed.node} .suggestions=${context.suggestions}
      @values-change=${changed}></headoff-params>
    <p class="muted small">${meaning}</p>`;
}

export function renderMindForm(commands: MindCommands, context: FormContext): TemplateResult {
  const { mind, declarations, apply } = context;
  const senses = activeParams(declarations.mind, mind).filter(({ kind }) => kind === 'number');
  const changed = ({ detail: { values, name, sliding } }: CustomEvent<ValuesChange>) =>
    apply({ mind: { ...mind, [name]: values[name] }, selected: [] }, sliding);
  const rename = (event: Event) => commands.rename((event.target as HTMLInputElement).value);
  return html`<div class="row"><h3 class="grow">${kindTitles[mind.type]}</h3>${iconButton(X, 'Close', context.close)}</div>
    <headoff-params .params=${senses} .values=${mind} @values-change=${changed}></headoff-params>
    <label class="field"><span class="muted">Name</span><input type="text" .value=${live(commands.name)} @change=${rename} /></label>
    ${commands.users.length > 1 ? html`<p class="muted small">Changes apply to ${commands.users.slice(0, 12).join(', ')}.</p>` : nothing}
    <div class="row wrap commands">
      <button @click=${commands.copy}>Use a copy</button><button @click=${commands.delete}>Delete this mind</button>
    </div>`;
}
