// The dialog's table of marks, each with one threshold.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Plus, X } from 'lucide';
import type { Mark, Measures } from '../../../wasm/challenge/types';
import type { ScriptKind } from '../../../wasm/engine/script-tasks';
import { icon, iconButton } from '../../panels/widgets';

type Measure = keyof Measures;

export interface MarkRow {
  points: number;
  measure: Measure;
  /** As typed, so a share is in percent. */
  threshold: number;
}

const measures: Record<Measure, { title: string; unit: '%' | '×' | ''; usual: number }> = {
  success: { title: 'Runs won, at least', unit: '%', usual: 100 },
  meanLateness: { title: 'Mean excess, at most', unit: '%', usual: 10 },
  worstLateness: { title: 'Worst excess, at most', unit: '%', usual: 0 },
  effort: { title: 'Nodes ÷ built-in’s, at most', unit: '×', usual: 1.25 },
  collisions: { title: 'Collisions, at most', unit: '', usual: 0 },
};

const usualRow = (measure: Measure): MarkRow => ({ points: 1, measure, threshold: measures[measure].usual });

export function usualRows(kind: ScriptKind): MarkRow[] {
  const searches = kind === 'heuristic' || kind === 'search';
  return (
    searches ? (['success', 'worstLateness', 'effort'] as const) : (['success', 'meanLateness'] as const)
  ).map(usualRow);
}

/** No mark asks for more wins than the most lenient row of wins does. */
export function marksOf(rows: MarkRow[]): Mark[] {
  const wins = rows.flatMap(({ measure, threshold }) => (measure === 'success' ? threshold / 100 : []));
  const success = Math.min(1, ...wins);
  return rows.map(({ points, measure, threshold }) => ({
    points,
    ...(success < 1 && { success }),
    [measure]: measures[measure].unit === '%' ? threshold / 100 : threshold,
  }));
}

export const numberIn = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;

export function renderMarkRows(rows: MarkRow[], change: (rows: MarkRow[]) => void): TemplateResult {
  const renderRow = (row: MarkRow, index: number) => {
    const set = (fields: Partial<MarkRow>) => change(rows.with(index, { ...row, ...fields }));
    const choose = ({ target }: Event) =>
      set({ ...usualRow((target as HTMLSelectElement).value as Measure), points: row.points });
    const options = Object.entries(measures).map(
      ([measure, { title }]) =>
        html`<option value=${measure} .selected=${live(measure === row.measure)}>${title}</option>`,
    );
    return html`<div class="row mark" role="group" aria-label="Mark ${index + 1}">
      <input type="number" aria-label="Points" required min="1" max="1000" .valueAsNumber=${row.points} @change=${(event: Event) => set({ points: numberIn(event) })} />
      <span class="muted">for</span>
      <select class="grow" aria-label="Measure" @change=${choose}>${options}</select>
      <input type="number" aria-label="Threshold" required min="0" max=${row.measure === 'success' ? 100 : 1000} step="any" .valueAsNumber=${row.threshold}
        @change=${(event: Event) => set({ threshold: numberIn(event) })} />
      <span class="unit">${measures[row.measure].unit}</span>
      ${iconButton(X, 'Remove this mark', () => change(rows.toSpliced(index, 1)), rows.length === 1)}
    </div>`;
  };
  return html`${rows.map(renderRow)}
    <div><button class="quiet" @click=${() => change([...rows, usualRow('meanLateness')])}>${icon(Plus)}Add a mark</button></div>`;
}
