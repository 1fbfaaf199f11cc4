// One control for each kind of setting.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Plus, X } from 'lucide';
import type { Param } from '../../wasm/engine/live-types';
import { optionName, settingName } from '../player/names';
import { isRecord, type Suggestions, suggestedValue } from '../player/params';
import type { ValuesChange } from './param-form';
import { iconButton } from './widgets';

export interface Field {
  param: Param;
  label: string;
  /** Undefined when the scene leaves it out. */
  value: unknown;
  suggestions: Suggestions;
  set(value: unknown, sliding?: boolean): void;
}

const longestList = 24;

const inputOf = (event: Event) => event.target as HTMLInputElement;
const shownValue = ({ param, value }: Field) => value ?? param.default ?? undefined;

function numberBox(
  label: string,
  value: unknown,
  param: Param,
  set: (value?: number) => void,
): TemplateResult {
  const step = param.kind === 'integer' || param.kind === 'cell' ? '1' : 'any';
  return html`<input type="number" aria-label=${label} step=${step} placeholder="–" .value=${live(String(value ?? ''))}
    @change=${(event: Event) => set(inputOf(event).value === '' ? undefined : inputOf(event).valueAsNumber)} />`;
}

/** Declared limits can be huge, so a slider covers the useful part and the box beside it takes the rest. */
function sliderRange({ least = 0, most = 100, default: usual, kind }: Param): [number, number, number] {
  const top = most - least <= 20 ? most : Math.min(most, Math.max(10, 4 * Number(usual ?? 0)));
  const step = Math.max(kind === 'integer' ? 1 : 0, 10 ** Math.floor(Math.log10((top - least) / 50)));
  return [Math.ceil(Math.max(least, -top) / step) * step, top, step];
}

function numberControl(field: Field): TemplateResult {
  const { param, label, set } = field;
  const value = shownValue(field);
  const box = numberBox(label, value, param, set);
  if (value === undefined || param.name === 'seed') return box;
  const [min, max, step] = sliderRange(param);
  return html`<input type="range" aria-label="${label} slider" min=${min} max=${max} step=${step} .value=${live(String(value))}
      @input=${(event: Event) => set(inputOf(event).valueAsNumber, true)}
      @change=${(event: Event) => set(inputOf(event).valueAsNumber)} />${box}`;
}

interface Choice {
  name: string;
  label: string;
  description?: string;
}

function choicesOf({ name: key, options = [] }: Param): Choice[] {
  return options.map(({ name, description }) => ({ name, description, label: optionName(key, name) }));
}

function selectControl(field: Field, choices: Choice[]): TemplateResult {
  const { param, label, set } = field;
  const value = shownValue(field) ?? '';
  const optional = !param.required && (param.default ?? undefined) === undefined;
  const all = optional ? [{ name: '', label: 'None' }, ...choices] : choices;
  const renderChoice = (choice: Choice) =>
    html`<option value=${choice.name} .selected=${live(choice.name === value)}>${choice.label}</option>`;
  return html`<select class="grow" aria-label=${label}
    title=${choices.find(({ name }) => name === value)?.description || nothing}
    @change=${(event: Event) => set(inputOf(event).value || undefined)}>${all.map(renderChoice)}</select>`;
}

function pointControl(field: Field): TemplateResult {
  const { param, label, set } = field;
  const value = shownValue(field);
  const point: unknown[] = Array.isArray(value) ? value : [];
  const box = (axis: string, index: number) =>
    numberBox(`${label} ${axis}`, point[index], param, (number) =>
      set(number === undefined ? undefined : [point[0] ?? 0, point[1] ?? 0].with(index, number)),
    );
  return html`${['x', 'y'].map(box)}`;
}

/** Text that is not JSON is passed on as text, so that the engine says what it would accept. */
function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text || undefined;
  }
}

function textControl({ label, set }: Field, text: string, read: (text: string) => unknown): TemplateResult {
  return html`<input type="text" class="grow" aria-label=${label} .value=${live(text)}
    @change=${(event: Event) => set(read(inputOf(event).value))} />`;
}

function control(field: Field): TemplateResult {
  const { param, label, set } = field;
  const value = shownValue(field);
  switch (param.kind) {
    case 'number':
    case 'integer':
      return numberControl(field);
    case 'flag':
      return html`<input type="checkbox" aria-label=${label} .checked=${live(value === true)}
        @change=${(event: Event) => set(inputOf(event).checked)} />`;
    case 'choice':
      return selectControl(field, choicesOf(param));
    case 'agent':
      return selectControl(
        field,
        field.suggestions.agents.map((name) => ({ name, label: name })),
      );
    case 'cell':
    case 'point':
      if (value === undefined || Array.isArray(value)) return pointControl(field);
      return textControl(field, String(value), parseLoosely); // the id of a node
    case 'text':
      return textControl(field, String(value ?? ''), (text) => text || undefined);
    default:
      return textControl(field, JSON.stringify(value) ?? '', parseLoosely);
  }
}

function recordFields(field: Field): TemplateResult {
  const { param, suggestions, set } = field;
  const value = shownValue(field);
  const change = ({ detail }: CustomEvent<ValuesChange>) => set(detail.values, detail.sliding);
  return html`<headoff-params class="nested" .record=${param.name} .params=${param.parts ?? []} .values=${isRecord(value) ? value : {}}
    .suggestions=${suggestions} @values-change=${change}></headoff-params>`;
}

function listFields({ label, suggestions, set }: Field, item: Param, items: unknown[]): TemplateResult {
  const renderItem = (value: unknown, index: number) => {
    const field: Field = {
      param: { ...item, required: true },
      label: `${settingName(item.name)} ${index + 1}`,
      value,
      suggestions,
      set: (changed, sliding) => set(items.with(index, changed ?? value), sliding),
    };
    const remove = () => set(items.toSpliced(index, 1));
    return html`<div class="row">
      <div class="grow">${renderField(field)}</div>${iconButton(X, `Remove ${field.label.toLowerCase()}`, remove)}
    </div>`;
  };
  const add = () => set([...items, suggestedValue(item, suggestions) ?? items.at(-1) ?? suggestions.cell]);
  return html`<div class="stack nested">${items.map(renderItem)}${iconButton(Plus, `Add to ${label.toLowerCase()}`, add)}</div>`;
}

function fold({ param, label }: Field, contents: TemplateResult): TemplateResult {
  return html`<details><summary title=${param.description}>${label}</summary>${contents}</details>`;
}

export function renderField(field: Field): TemplateResult {
  const { param, label } = field;
  if (param.kind === 'record') return fold(field, recordFields(field));
  const items = shownValue(field) ?? [];
  if (param.kind === 'list' && param.parts?.[0] && Array.isArray(items) && items.length <= longestList) {
    return fold(field, listFields(field, param.parts[0], items));
  }
  return html`<div class="field" title=${param.unit ? `${param.description} (${param.unit})` : param.description}>
    <span>${label}</span><div class="row">${control(field)}</div>
  </div>`;
}
