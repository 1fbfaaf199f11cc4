// The controls for whichever options a file responds to.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Point } from '../../../wasm/engine/scene-types';
import type { Candidate, Choices } from '../../../wasm/import/source';
import type { ImportOptions } from '../../../wasm/import/types';
import { roleList } from './role-controls';
import type { TrialImport } from './trial-import';

export type Change = (options: ImportOptions) => void;

const inputOf = (event: Event) => event.target as HTMLInputElement;

const mostKinds = 100;

export function checkbox(label: string, isChecked: boolean, set: (value: boolean) => void, detail = '') {
  return html`<label class="row tick">
    <input type="checkbox" .checked=${live(isChecked)} @change=${(event: Event) => set(inputOf(event).checked)} />
    <span class="grow name">${label}</span>
    <span class="muted small number">${detail}</span>
  </label>`;
}

/** Its entries are values and their names. */
function menu(label: string, entries: [string, string][], value: string, set: (value: string) => void) {
  return html`<label class="row">
    <span class="label">${label}</span>
    <select class="grow" @change=${(event: Event) => set(inputOf(event).value)}>
      ${entries.map(([own, name]) => html`<option value=${own} .selected=${live(own === value)}>${name}</option>`)}
    </select>
  </label>`;
}

function startControls(
  all: Candidate[],
  goal: string,
  options: ImportOptions,
  change: Change,
): TemplateResult {
  const kinds = all.slice(0, mostKinds);
  const starts = options.starts ?? kinds.filter(({ chosen }) => chosen).map(({ name }) => name);
  const toggle = (name: string) => (isOn: boolean) =>
    change({ starts: isOn ? [...starts, name] : starts.filter((other) => other !== name) });
  const goals = kinds.map(({ name }): [string, string] => [name, name]);
  return html`<fieldset>
    <legend>Agents start at</legend>
    ${kinds.map(({ name, detail }) => checkbox(name, starts.includes(name), toggle(name), detail))}
    ${
      starts.length > 0
        ? menu('And walk to', [['', 'Nowhere'], ...goals], options.goal ?? goal, (value) =>
            change({ goal: value }),
          )
        : nothing
    }
  </fieldset>`;
}

function slider(label: string, value: number, [least, most]: number[], set: (value: number) => void) {
  const take = (event: Event) => {
    const input = inputOf(event);
    if (input.value !== '' && input.checkValidity()) set(input.valueAsNumber);
  };
  return html`<div>
    <span class="label">${label}</span>
    <div class="row">
      <input type="range" aria-label=${label} min=${least} max=${most} .value=${String(value)} @input=${take} />
      <input type="number" aria-label=${label} min=${least} max=${most} .value=${String(value)} @input=${take} />
    </div>
  </div>`;
}

function levelMenu(levels: Candidate[], { level }: ImportOptions, change: Change): TemplateResult {
  const entries = levels.map(({ name }, at): [string, string] => [String(at), name]);
  return menu('Level', entries, String(level ?? 0), (value) => change({ level: Number(value) }));
}

function subdivisionMenu(subdivide: number, change: Change): TemplateResult {
  const entries = [1, 2, 4, 8].map((side): [string, string] => [
    String(side),
    side > 1 ? `${side} × ${side} cells` : 'One cell',
  ]);
  return menu('Each tile is', entries, String(subdivide), (value) => change({ subdivide: Number(value) }));
}

function cellSizeSlider(pixels: Point, { cellSize = 1 }: ImportOptions, change: Change): TemplateResult {
  const side = Math.max(...pixels);
  const sizes = [Math.ceil(side / 4096), Math.max(2, Math.min(128, Math.ceil(side / 4)))];
  return slider('Pixels along a cell', cellSize, sizes, (value) => change({ cellSize: value }));
}

function shadingControls(shading: NonNullable<Choices['shading']>, options: ImportOptions, change: Change) {
  const { threshold, invert, keepLines } = { ...shading, ...options };
  return html`
    ${slider('Threshold', threshold, [0, 255], (value) => change({ threshold: value }))}
    <div>
      ${checkbox('Keep thin lines', keepLines, (value) => change({ keepLines: value }))}
      ${checkbox('Light is wall', invert, (value) => change({ invert: value }))}
    </div>`;
}

export function controlsFor({ choices, settings: options, images }: TrialImport, change: Change): unknown[] {
  const { levels, parts, starts, goal = '', subdivide, polygons, pixels, shading, problems } = choices;
  const controls = [
    levels && levelMenu(levels, options, change),
    parts && roleList(parts, { options, change, images }),
    starts && startControls(starts, goal, options, change),
    subdivide && subdivisionMenu(options.subdivide ?? subdivide, change),
    polygons
      ? checkbox(
          'Keep polygons, for a mesh',
          options.shapes ?? false,
          (shapes) => change({ shapes }),
          String(polygons),
        )
      : nothing,
    pixels && cellSizeSlider(pixels, options, change),
    shading && shadingControls(shading, options, change),
    problems &&
      slider(
        'Problems as agents',
        options.problems ?? problems.taken,
        [0, Math.min(problems.total, 1000)],
        (value) => change({ problems: value }),
      ),
  ];
  return controls.map((control) => control ?? nothing);
}
