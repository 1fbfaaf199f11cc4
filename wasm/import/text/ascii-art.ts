import { counted } from '../../engine/counted';
import { checkMapSize } from '../cells';
import { isFilled, type Line } from '../lines';
import type { Reader } from '../source';
import { dropLabels } from './labels';
import { Table } from './table';
import { tableReader } from './table-reader';

export const indentOf = (row: string) => row.length - row.trimStart().length;

/** One character for each cell. Indentation that all rows share is not part of the map. */
export function openAsciiArt(all: Line[], noun: string, notes: string[] = []): Reader {
  const filled = all.filter(isFilled);
  const drawsFloor = filled.some(({ text }) => /[.0]/.test(text));
  const hasGaps = filled.some(({ text }) => /\S\s+\S/.test(text));
  const shared = filled.length > 0 ? Math.min(...filled.map(({ text }) => indentOf(text))) : 0;
  // Where floor has a character of its own and no space stands inside a row, spaces are only margins.
  const spacesAreCells = hasGaps || !drawsFloor;
  const rowOf = ({ text }: Line) => [...(spacesAreCells ? text.slice(shared).trimEnd() : text.trim())];
  const width = Math.max(0, ...filled.map((line) => rowOf(line).length));

  const isInside = ({ number }: Line) =>
    number > filled[0].number && number < filled[filled.length - 1].number;
  const isSpaces = (line: Line) => spacesAreCells && line.text.length >= shared + width;
  // Editors strip the spaces that end a line, so art with spaces for floor has short rows, and empty ones.
  const lines = all.filter((line) => isFilled(line) || isSpaces(line) || (hasGaps && isInside(line)));
  checkMapSize(width, lines.length);
  const mayBeShort = hasGaps && !filled.some(({ text }) => /[a-z]{3}/.test(text.replace(/[xvo]/g, '')));

  const table = new Table();
  let short = 0;
  for (const line of lines) {
    const row = rowOf(line);
    const padding = mayBeShort || row.length === 0 ? width - row.length : 0;
    short += Number(padding > 0 && line.text.length < shared + width);
    table.addRow(row.concat(Array(padding).fill(' ')), `${noun} ${line.number}`);
  }
  const filling = short > 0 ? [`Filled up ${counted(short, 'short row')} with spaces.`] : [];
  return tableReader('ASCII art', table, [...notes, ...dropLabels(table, true), ...filling]);
}
