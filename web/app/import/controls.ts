// The controls for whichever options a file responds to.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Candidate, Choices } from '../../../wasm/import/source';
import type { ImportOptions } from '../../../wasm/import/types';

export type Change = (options: ImportOptions) => void;

const inputOf = (event: Event) => event.target as HTMLInputElement;

function checklist(
  legend: string,
  candidates: Candidate[],
  choose: (names: string[]) => void,
): TemplateResult {
  const toggle = (changed: Candidate, chosen: boolean) => {
    // Kept on the list itself, so that a second click counts before the preview has caught up.
    changed.chosen = chosen;
    choose(candidates.filter((candidate) => candidate.chosen).map(({ name }) => name));
  };
  return html`<fieldset>
    <legend>${legend}</legend>
    ${candidates.map(
      (candidate) => html`<label class="row">
        <input type="checkbox" .checked=${live(candidate.chosen)}
          @change=${(event: Event) => toggle(candidate, inputOf(event).checked)} />
        <span class="grow name">${candidate.name || html`<i>blank</i>`}</span>
        <span class="muted small number">${candidate.detail}</span>
      </label>`,
    )}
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

function levelMenu(levels: Candidate[], change: Change): TemplateResult {
  const choose = (event: Event) => change({ level: (event.target as HTMLSelectElement).selectedIndex });
  return html`<label class="stack tight">
    <span class="label">Level</span>
    <select @change=${choose}>
      ${levels.map(({ name, chosen }) => html`<option ?selected=${chosen}>${name}</option>`)}
    </select>
  </label>`;
}

function imageControls(image: NonNullable<Choices['image']>, options: ImportOptions, change: Change) {
  const { threshold, cellSize, invert } = { ...image, ...options };
  const side = Math.max(image.width, image.height);
  const sizes = [Math.ceil(side / 4096), Math.max(2, Math.min(128, Math.ceil(side / 4)))];
  return html`
    ${slider('Threshold', threshold, [0, 255], (value) => change({ threshold: value }))}
    ${slider('Pixels along a cell', cellSize, sizes, (value) => change({ cellSize: value }))}
    <label class="row">
      <input type="checkbox" .checked=${invert} @change=${(event: Event) => change({ invert: inputOf(event).checked })} />
      Light is wall
    </label>`;
}

export function controlsFor(choices: Choices, options: ImportOptions, change: Change): unknown[] {
  const { levels, layers, walls, image, problems } = choices;
  const controls = [
    levels && levelMenu(levels, change),
    layers && checklist('Layers that are walls', layers, (names) => change({ layers: names })),
    walls && checklist('Values that are walls', walls, (names) => change({ walls: names })),
    image && imageControls(image, options, change),
    problems &&
      slider(
        'Problems as agents',
        options.problems ?? problems.taken,
        [0, Math.min(problems.total, 1000)],
        (value) => change({ problems: value }),
      ),
    (options.layers || options.walls) &&
      html`<button class="quiet undo" @click=${() => change({ layers: undefined, walls: undefined })}>
        Reset the choice
      </button>`,
  ];
  return controls.map((control) => control ?? nothing);
}
