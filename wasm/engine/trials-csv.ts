import Papa from 'papaparse';
import type { Trial } from './trials-types';

const columns: (keyof Trial)[] = [
  'seed',
  'variant',
  'success',
  'outcome',
  'measure',
  'value',
  'best',
  'hindsight',
  'lateness',
  'searches',
  'expanded',
  'collisions',
  'time',
];

/** One row for each trial. Text that a spreadsheet would take for a formula gets a leading apostrophe. */
export function trialsCsv(trials: Trial[]): string {
  const data = trials.map((trial) => columns.map((column) => trial[column]));
  return `${Papa.unparse({ fields: columns, data }, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
}
