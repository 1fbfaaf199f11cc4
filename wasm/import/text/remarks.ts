// The lines of a text that are no rows: titles, comments, a stated size, and a legend below.
import { counted } from '../../engine/counted';
import { isFilled, type Line } from '../lines';
import { quote } from '../words';

const mostLinesOfWords = 12;

/** Three different letters in a row, cased as in a word, which tiles such as WWW or oPG are not. */
const hasWord = (text: string) =>
  (text.replace(/true|false/gi, '').match(/\p{Lu}\p{Ll}{2,}|\p{Ll}{3,}|\p{Lu}{3,}|\p{Lo}{3,}/gu) ?? []).some(
    (word) => new Set(word).size > 2,
  );

const isNumbers = (text: string) => /^[\d\s,;.+-]+$/.test(text) && /\d/.test(text);
const cellsIn = (text: string) => text.split(/\s*[,;\t]\s*|\s+/).length;

/** `row` is a line that surely is one. Both are trimmed. */
function isComment(text: string, row: string): boolean {
  if (/^(\/\/|\/\*)\s*[\p{L}\d]/u.test(text)) return true;
  if (/^;[^;]+$/.test(text)) return !row.includes(';') || hasWord(text);
  const [marker] = /^(#+|%+|--)/.exec(text) ?? [];
  if (!marker) return false;
  // A sheet's row may start with an error such as #REF!.
  if (isNumbers(row))
    return hasWord(text) ? !mayBeRow(text, row) : /^\S+\s/.test(text) && cellsIn(text) !== cellsIn(row);
  const isNumbered = /^# \d+$/.test(text) && text.length < row.length;
  return isNumbered || (/^(#+|%+|--) \S/.test(text) && !text.endsWith(marker[0]) && hasWord(text));
}

function mayBeRow(text: string, row: string): boolean {
  const cells = text.split(/[,;\t]/);
  if (cells.length > 1) return cells.some((cell) => /^\s*(-?\d+|[.#])\s*$/.test(cell)) && /[,;\t]/.test(row);
  const isArt = !isNumbers(row) || cellsIn(row) === 1;
  return isArt && text.length === row.length && /[.#%]|^[SGXx]+$/.test(text);
}

function withoutTrailingComment({ text, number }: Line): Line {
  const at = text.search(/\s(\/\/|#)\s?\p{L}/u);
  const isCut = at > 0 && (text[at + 1] === '/' || isNumbers(text.slice(0, at))) && hasWord(text.slice(at));
  return { text: isCut ? text.slice(0, at).trimEnd() : text, number };
}

function statesSize([first, ...rows]: string[]): boolean {
  const stated = /^(\d+)(?:[\s,;x×]+(\d+))?$/.exec(first)?.slice(1).filter(Boolean).map(Number);
  if (!stated || rows.length < 2) return false;
  const widths = [rows[0].length, cellsIn(rows[0].replace(/[,;]$/, ''))];
  const [one, other = one] = stated;
  const fits = (height: number, width: number) => height === rows.length && widths.includes(width);
  const looksLikeRow =
    first.length === rows[0].length && isNumbers(rows[0]) && cellsIn(first) === cellsIn(rows[0]);
  return !looksLikeRow && (fits(one, other) || fits(other, one));
}

/** Lines of words above and below rows that have none, and the rule under a heading. */
function framingWords(lines: Line[], row: string): Line[] {
  const texts = lines.map(({ text }) => text.trim());
  const isRule = (at: number) =>
    /^(=+|-+)$/.test(texts[at]) && at > 0 && hasWord(texts[at - 1]) && texts[at].length !== row.length;
  const isWords = (text: string, at: number) => (hasWord(text) && !mayBeRow(text, row)) || isRule(at);
  // Unlike a title, a last row of letters has no spaces and the width of the others.
  const isFooter = (text: string, at: number) =>
    isWords(text, at) && (text.length !== row.length || /\s/.test(text));
  const first = texts.findIndex((text, at) => !isWords(text, at));
  const end = texts.findLastIndex((text, at) => !isFooter(text, at)) + 1;
  const framing = [...lines.slice(0, first), ...lines.slice(end)];
  if (first < 0 || framing.length === 0 || framing.length > mostLinesOfWords) return [];
  const isLetter = framing.length > 1 && end - first === 1;
  return isLetter || texts.slice(first, end).some(hasWord) ? [] : framing;
}

function commentsAmong(lines: Line[], row: string): Line[] {
  const marks: boolean[] = [];
  for (const { text } of lines) {
    const isEmptyComment =
      /^\s*(#|%|;|\/\/)\s*$/.test(text) && (marks.at(-1) || (isNumbers(row) && cellsIn(row) > 1));
    marks.push(isEmptyComment || isComment(text.trim(), row));
  }
  const [first, last] = [marks.indexOf(false), marks.lastIndexOf(false)];
  const spacesAreFloor = lines.some(({ text }, at) => !marks[at] && /#\s+#/.test(text));
  // Between rows, such a line may start another level, or be a row with a word in it. It stays, to be refused.
  const isDoubtful = (text: string) =>
    /\b(level|map|maze|stage)\b/i.test(text) || (spacesAreFloor && /^\s*#/.test(text));
  return lines.filter(({ text }, at) => marks[at] && (at < first || at > last || !isDoubtful(text)));
}

export function withoutRemarks(all: Line[]): { lines: Line[]; notes: string[] } {
  const lines = all.map(withoutTrailingComment);
  let rows = lines.filter(isFilled);
  const plain = rows.filter(({ text }) => !/^\s*(\/[/*]|; |[#%;]\s*$)/.test(text) && !hasWord(text));
  const row = plain[plain.length >> 1]?.text.trim() ?? '';
  const remarks = new Set<Line>();
  const drop = (some: Line[]) => {
    for (const line of some) remarks.add(line);
    rows = rows.filter((line) => !remarks.has(line));
  };
  drop(commentsAmong(rows, row));
  drop(framingWords(rows, row));
  if (rows.length > 0 && statesSize(rows.map(({ text }) => text.trim()))) drop([rows[0]]);
  if (rows.length === 0) return { lines, notes: [] };

  const [top, bottom] = [rows[0].number, rows[rows.length - 1].number];
  const dropped = lines.filter((line) => remarks.has(line));
  const titles = dropped.filter(({ number }) => number < top);
  const others = dropped.length - Math.min(titles.length, 3);
  const isCut = lines.some(({ text }, at) => text !== all[at].text);
  // What lies beyond a title or a legend is no row, even if it is blank.
  const from = titles.at(-1)?.number ?? 0;
  const to = dropped.find(({ number }) => number > bottom)?.number ?? Infinity;
  return {
    lines: lines.filter((line) => line.number > from && line.number < to && !remarks.has(line)),
    notes: [
      ...titles.slice(0, 3).map(({ text }) => `Left out the title ${quote(text.trim())}.`),
      ...(others > 0 ? [`Left out ${counted(others, 'line')} of remarks.`] : []),
      ...(isCut ? ['Left out the comments at the ends of rows.'] : []),
    ],
  };
}
