import Papa from 'papaparse';
import { limits } from '../../engine/limits';
import { checkMapSize } from '../cells';
import { isFilled, type Line } from '../lines';
import type { Reader } from '../source';
import { malformed } from '../words';
import { dialectOf, dialectOfCsv } from './dialects';
import { dropLabels } from './labels';
import { type Row, Table } from './table';
import { tableReader } from './table-reader';

function split({ text, number }: Line, delimiter: string): string[] {
  if (delimiter === ' ') return text.trim().split(/\s+/);
  const { data, errors } = Papa.parse<string[]>(text.replace(/(?<! ) +$/, ''), { delimiter, newline: '\n' });
  if (errors.length > 0) throw malformed(`Line ${number} has a quotation mark that is not closed.`);
  return data[0];
}

/** Drops the empty rows and the empty cells at each end, which a spreadsheet leaves around its values. */
function withoutMargins(rows: Row[], empty: number): Row[] {
  const hasValue = (index: number) => index !== empty;
  const filled = rows.filter(({ cells }) => cells.some(hasValue));
  const first = Math.min(...filled.map(({ cells }) => cells.findIndex(hasValue)));
  return filled.map(({ cells, place }) => ({
    cells: cells.subarray(first, cells.findLastIndex(hasValue) + 1),
    place,
  }));
}

function dropMargins(table: Table): string[] {
  const empty = table.values.indexOf('');
  if (empty < 0) return [];
  const trimmed = withoutMargins(table.rows, empty);
  const present = table.tally();
  const drawsFloor = ['0', '.', '-1'].some((value) => present.has(value));
  const width = trimmed[0]?.cells.length;
  const isSolid = trimmed.every(({ cells }) => cells.length === width && !cells.includes(empty));
  // Otherwise the floor is left empty, and empty rows belong to the map. A block of one value is a wall on it.
  if (!drawsFloor && (!isSolid || present.size <= 2)) return [];
  const hadMargins = trimmed.length < table.rows.length || width < table.width;
  table.rows = trimmed;
  return hadMargins ? ['Left out empty rows and outer columns.'] : [];
}

export function openCsv(lines: Line[], delimiter: string, notes: string[]): Reader {
  const table = new Table();
  // A sheet's empty row is all tabs.
  for (const line of lines.filter(
    (one) => isFilled(one) || (delimiter === '\t' && one.text.includes('\t')),
  )) {
    const cells = split(line, delimiter);
    if (cells.length > 2 * limits.sceneSide) checkMapSize(cells.length, lines.length);
    table.addRow(cells, `Line ${line.number}`);
  }
  const labels = dropLabels(table);
  const margins = dropMargins(table);
  // Labels may stand within margins too.
  const all = [...notes, ...margins, ...(labels.length > 0 ? labels : dropLabels(table))];
  return tableReader('Matrix', table, all, delimiter === ' ' ? dialectOf : dialectOfCsv);
}
