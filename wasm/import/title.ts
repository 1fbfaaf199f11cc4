import type { Line } from './lines';

const mostTitleLines = 3;

/** Three different letters in a row, which walls drawn as WWW or XXX are not. */
const hasWord = ({ text }: Line) =>
  (text.replace(/true|false/gi, '').match(/\p{L}{3,}/gu) ?? []).some((word) => new Set(word).size > 2);

function mayBeRow({ text }: Line, firstRow: Line): boolean {
  const cells = text.trim().split(/[,;\t]/);
  if (cells.length > 1) return cells.some((cell) => /^\s*[\d.#]\s*$/.test(cell));
  return text.trim().length === firstRow.text.trim().length && /[.#]/.test(text);
}

/** How many lines at the top are plainly a title: words, above rows that have none. */
export function titleLength(lines: Line[]): number {
  // Spares a big map without a title the scan of all its rows.
  if (lines.length === 0 || !hasWord(lines[0])) return 0;
  const length = lines.findLastIndex(hasWord) + 1;
  if (length > mostTitleLines || length === lines.length) return 0;
  return lines.slice(0, length).every((line) => hasWord(line) && !mayBeRow(line, lines[length])) ? length : 0;
}
