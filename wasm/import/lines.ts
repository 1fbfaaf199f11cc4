import { pastLimit } from './words';

export interface Line {
  text: string;
  /** From 1, as an editor shows it. */
  number: number;
}

export const isFilled = ({ text }: Line) => text.trim() !== '';

/** The lines under any system's line endings, of which `most` may hold more than white space. */
export function linesOf(text: string, most: number, limit: string): Line[] {
  const lines: Line[] = [];
  const pattern = /([^\r\n]*)(?:\r{0,2}\n|\r|$)/y;
  let filled = 0;
  for (let number = 1; pattern.lastIndex < text.length; number++) {
    const line = { text: pattern.exec(text)?.[1] ?? '', number };
    filled += Number(isFilled(line));
    if (filled > most) throw pastLimit(`The file has too many lines for the limit of ${limit}.`);
    // So many blank lines cannot all be rows, and need not be kept.
    if (isFilled(line) || lines.length - filled < 2 * most) lines.push(line);
  }
  return lines;
}

export const filledLines = (text: string, most: number, limit: string) =>
  linesOf(text, most, limit).filter(isFilled);

/** Text copied from a web page often has an empty line after each of its own. */
export function singleSpaced(lines: Line[]): Line[] {
  const filled = lines.filter(isFilled);
  const parity = filled[0]?.number % 2;
  const isDoubled = filled.length > 2 && filled.every(({ number }) => number % 2 === parity);
  return isDoubled ? lines.filter(({ number, text }) => number % 2 === parity || text !== '') : lines;
}
