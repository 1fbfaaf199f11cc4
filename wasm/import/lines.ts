import { pastLimit } from './words';

export interface Line {
  text: string;
  /** From 1, as an editor shows it. */
  number: number;
}

/** The lines that hold more than white space, under any system's line endings. */
export function filledLines(text: string, most: number, limit: string): Line[] {
  const lines: Line[] = [];
  const line = /([^\r\n]*)(?:\r{0,2}\n|\r|$)/y;
  for (let number = 1; line.lastIndex < text.length; number++) {
    const content = line.exec(text)?.[1] ?? '';
    if (content.trim() !== '') lines.push({ text: content, number });
    if (lines.length > most) throw pastLimit(`The file has too many lines for the limit of ${limit}.`);
  }
  return lines;
}
