import type { Line } from './lines';
import type { Source } from './source';
import { Table, tableSource } from './table';
import { checkMapSize } from './walls';
import { count } from './words';

const indentOf = (row: string) => row.length - row.trimStart().length;

/** One character for each cell. Indentation that all rows share is not part of the map. */
export function openAsciiArt(lines: Line[], noun: string, notes: string[] = []): Source {
  const drawsFloor = lines.some(({ text }) => /[.0]/.test(text));
  const hasGaps = lines.some(({ text }) => /\S\s+\S/.test(text));
  const shared = Math.min(...lines.map(({ text }) => indentOf(text)));
  // Where floor has a character of its own and no space stands inside a row, spaces are only margins.
  const spacesAreCells = hasGaps || !drawsFloor;
  const rows = lines.map(({ text }) => (spacesAreCells ? text.slice(shared).trimEnd() : text.trim()));
  const lengths = rows.map((row) => [...row].length);
  const width = Math.max(...lengths);
  checkMapSize(width, rows.length);

  // Editors strip the spaces that end a line, so art with spaces for floor has short rows.
  const mayBeShort = hasGaps && !lines.some(({ text }) => /[a-z]{3}/.test(text.replace(/[xvo]/g, '')));
  const table = new Table();
  rows.forEach((row, y) => {
    const padding = mayBeShort ? ' '.repeat(width - lengths[y]) : '';
    table.addRow([...(row + padding)], `${noun} ${lines[y].number}`);
  });
  const short = mayBeShort ? lengths.filter((length) => length < width).length : 0;
  return tableSource(
    'ASCII art',
    table,
    short > 0 ? [...notes, `Filled up ${count(short, 'short row')} with spaces.`] : notes,
  );
}
