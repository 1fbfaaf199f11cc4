import Papa from 'papaparse';
import { limits } from '../engine/limits';
import type { Line } from './lines';
import type { Source } from './source';
import { type Row, Table, tableSource } from './table';
import { checkMapSize } from './walls';
import { malformed } from './words';

function split({ text, number }: Line, delimiter: string): string[] {
  if (delimiter === ' ') return text.trim().split(/\s+/);
  const { data, errors } = Papa.parse<string[]>(text.replace(/ +$/, ''), { delimiter, newline: '\n' });
  if (errors.length > 0) throw malformed(`Line ${number} has a quotation mark that is not closed.`);
  return data[0];
}

/** Drops the empty rows and the empty cells at each end, which a spreadsheet leaves around its values. */
function withoutMargins(rows: Row[], empty: number): Row[] {
  const isFilled = (index: number) => index !== empty;
  const filled = rows.filter(({ cells }) => cells.some(isFilled));
  const first = Math.min(...filled.map(({ cells }) => cells.findIndex(isFilled)));
  return filled.map(({ cells, place }) => ({
    cells: cells.subarray(first, cells.findLastIndex(isFilled) + 1),
    place,
  }));
}

export function openCsv(lines: Line[], delimiter: string, notes: string[]): Source {
  const table = new Table();
  for (const line of lines) {
    const cells = split(line, delimiter);
    if (cells.length > 2 * limits.sceneSide) checkMapSize(cells.length, lines.length);
    table.addRow(cells, `Line ${line.number}`);
  }
  const empty = table.values.indexOf('');
  const trimmed = withoutMargins(table.rows, empty);
  const drawsFloor = table.values.includes('0') || table.values.includes('.');
  const width = trimmed[0]?.cells.length;
  const isSolid = trimmed.every(({ cells }) => cells.length === width && !cells.includes(empty));
  // Otherwise the floor is left empty, and empty rows belong to the map.
  if (!drawsFloor && !isSolid) return tableSource('Matrix', table, notes);
  const hadMargins = trimmed.length < table.rows.length || width < table.rows[0].cells.length;
  table.rows = trimmed;
  return tableSource(
    'Matrix',
    table,
    hadMargins ? [...notes, 'Left out empty rows and outer columns.'] : notes,
  );
}
