// Text without a header of its own: either values between separators, or a character for each cell.
import { limits } from '../../engine/limits';
import { isFilled, type Line, linesOf, singleSpaced } from '../lines';
import type { Reader } from '../source';
import { pastLimit, unsupported } from '../words';
import { openAsciiArt } from './ascii-art';
import { withoutRemarks } from './remarks';
import { openSokoban } from './sokoban';

// Room for a number written out in full, in each cell of the widest map.
const longestLine = 32 * limits.sceneSide;

/** Semicolons and tabs come first, since numbers between them may have a decimal comma. */
function separatorOf(lines: Line[]): string | undefined {
  const isCommon = (test: (text: string) => boolean) =>
    2 * lines.filter(({ text }) => test(text)).length > lines.length;
  if (isCommon((text) => /[.#]{2}/.test(text))) return undefined;
  const mark = [';', '\t', ','].find((candidate) => isCommon((text) => text.trim().includes(candidate)));
  if (mark) return mark;
  // Rows of a sheet whose floor is left empty have their tabs mostly at the ends.
  if (lines.some(({ text }) => /\S\t+\S/.test(text))) return '\t';
  const isSpacedNumbers = isCommon((text) => /\d\s+-?\d/.test(text) && !/[^\s\d.e+-]/i.test(text));
  const isSpacedTiles = lines.every(({ text }) => !/\S\S|\s\s/.test(text.trim()));
  const drawsFloor = lines.some(({ text }) => /\. | \./.test(text.trim()));
  return isSpacedNumbers || (isSpacedTiles && drawsFloor) ? ' ' : undefined;
}

const isProse = ({ text }: Line) =>
  /[a-z]{2}\W+[a-z]{2}/.test(text) && new Set(text.match(/[a-z]/g)).size > 6;

export async function openPlainText(text: string): Promise<Reader> {
  const sokoban = openSokoban(text);
  if (sokoban) return sokoban;
  // Spreadsheets put a line such as "sep=;" first, and may pad a sheet with rows of empty cells.
  const all = linesOf(text.replace(/^\s*sep=./i, ''), 2 * limits.sceneSide, '4,096 cells a side');
  const long = all.find((line) => line.text.length > longestLine);
  if (long) throw pastLimit(`Line ${long.number} is too long for the limit of 4,096 cells a side.`);
  const { lines, notes } = withoutRemarks(singleSpaced(all));
  const filled = lines.filter(isFilled);
  if (2 * filled.filter(isProse).length > filled.length) {
    throw unsupported('The text is words, and not a map. A map is rows of tiles such as ..#. or 0,0,1,0.');
  }
  const separator = separatorOf(filled);
  return separator
    ? (await import('./csv')).openCsv(lines, separator, notes)
    : openAsciiArt(lines, 'Line', notes);
}
