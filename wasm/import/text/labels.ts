// The row of column names and the column of row numbers that spreadsheets and data frames write.
import type { Table } from './table';

/** Such as 0, 1, 2 or x1, x2, x3 or A, B, C. A ruler of single digits starts again after 9. */
function countsUp(labels: string[]): boolean {
  const [, prefix, start] = /^(\D{0,40})([01])$/.exec(labels[0]) ?? [];
  const follows = (expected: (at: number) => string) => labels.every((label, at) => label === expected(at));
  if (start) {
    const numberAt = (at: number) => Number(start) + at;
    return follows((at) => prefix + numberAt(at)) || follows((at) => String(numberAt(at) % 10));
  }
  const letters = (at: number): string =>
    (at < 26 ? '' : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
  return follows(letters) || follows((at) => letters(at).toLowerCase());
}

/** A short count could as well be a row of tiles, and so could one from 1 among other costs. */
function areLabels(labels: string[], others: Set<string>): boolean {
  if (!countsUp(labels) || others.size === 0) return false;
  const isNumbers = /^\d/.test(labels[0]);
  const isLong = labels.length > (labels[0].length > 1 ? 1 : 2);
  if (!isNumbers) return isLong && labels.every((label) => !others.has(label));
  const couldBeCosts =
    labels[0] === '1' && labels.length < 10 && [...others].every((value) => /^[1-9]$/.test(value));
  return (
    labels.length > Math.max(3, others.size) &&
    !couldBeCosts &&
    labels.slice(2).some((label) => !others.has(label))
  );
}

function valuesFrom({ rows, values }: Table, left: number, top: number): Set<string> {
  const seen = new Uint8Array(values.length);
  for (const { cells } of rows.slice(top)) for (let x = left; x < cells.length; x++) seen[cells[x]] = 1;
  return new Set(values.filter((_, index) => seen[index]));
}

/** Takes them off the table, and returns notes that say so. Art has row labels only along with a header. */
export function dropLabels(table: Table, isArt = false): string[] {
  if (table.rows.length < 3) return [];
  const column = () => table.rows.map(({ cells }) => table.values[cells[0]] ?? '');
  const [corner, ...across] = table.valuesOf(table.rows[0]);
  const down = column().slice(1);
  const isCornerTile = /^[\d.#-]+$/.test(corner) || (corner.length === 1 && across.length < 4);
  const hasBoth = !isCornerTile && across.length > 1 && countsUp(across) && countsUp(down);
  const isHeader = (labels: string[]) => countsUp(labels) && areLabels(labels, valuesFrom(table, 0, 1));
  const hasHeader = hasBoth || isHeader([corner, ...across]);
  if (hasHeader) table.rows.shift();

  const isIndex = (labels: string[]) =>
    /\d/.test(labels[0]) && countsUp(labels) && areLabels(labels, valuesFrom(table, 1, 0));
  const hasIndex = hasBoth || (!isArt && isIndex(column()));
  if (hasIndex) for (const row of table.rows) row.cells = row.cells.subarray(1);
  return [
    ...(hasHeader ? ['Left out the first row, which labels the columns.'] : []),
    ...(hasIndex ? ['Left out the first column, which labels the rows.'] : []),
  ];
}
