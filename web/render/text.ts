import { type CanvasContext, createContext, type Font, isVector, type Pen } from './canvas';

type Writer = Pick<Pen, 'context' | 'theme'>;

export interface Lettering {
  /** In pixels. */
  size: number;
  weight?: number;
  colour: string;
  maxWidth?: number;
}

export const lineSpacing = 1.3;
/** From the middle of a line of capitals down to its baseline, as a share of the size. */
const halfCapital = 0.35;

const cssFont = ({ size, weight, family }: Font) => `${weight} ${size}px ${family}`;

let ruler: CanvasContext | undefined;

export function measureWidth(text: string, font: Font): number {
  ruler ??= createContext(1, 1);
  ruler.font = cssFont(font);
  return ruler.measureText(text).width;
}

/** In ems, for a bold sans-serif. */
const letterWidths: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijl.,:;!|'’ I]/, 0.3],
  [/[frt()[\]*-]/, 0.4],
  [/[mwMW%@…]/, 0.9],
  [/\p{Lu}/u, 0.7],
  [/[\u2E80-\u{10FFFF}]/u, 1],
];

/** For Node, which has no fonts to measure. */
export function guessWidth(text: string, { size }: Font): number {
  const emsOf = (letter: string) => letterWidths.find(([letters]) => letters.test(letter))?.[1] ?? 0.58;
  return size * [...text].reduce((ems, letter) => ems + emsOf(letter), 0);
}

export function textWidth({ context, theme }: Writer, text: string, size: number, weight = 600): number {
  const font = { size, weight, family: theme.font };
  return isVector(context) ? context.widthOf(text, font) : measureWidth(text, font);
}

/** Centred on the point, both ways. */
export function write(
  { context, theme }: Writer,
  text: string | string[],
  x: number,
  middle: number,
  { size, weight = 600, colour, maxWidth }: Lettering,
): void {
  const lines = typeof text === 'string' ? [text] : text;
  const font = { size, weight, family: theme.font };
  const leading = Math.round(size * lineSpacing);
  const y = Math.round(middle + size * halfCapital - ((lines.length - 1) * leading) / 2);
  context.fillStyle = colour;
  if (isVector(context)) {
    context.writeText({ lines, x, y, leading, font, maxWidth });
    return;
  }
  const canvas = context as CanvasContext;
  canvas.font = cssFont(font);
  canvas.textAlign = 'center';
  for (const [row, line] of lines.entries()) canvas.fillText(line.trimEnd(), x, y + row * leading, maxWidth);
}

/** Breaks at spaces, and inside a word that is too long by itself. Joined, the lines are the text again. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  const add = (piece: string) => {
    const last = lines[lines.length - 1];
    if (last.endsWith('\n') || (last !== '' && piece.trim() !== '' && !fits((last + piece).trimEnd())))
      lines.push(piece);
    else lines[lines.length - 1] += piece;
  };
  for (const word of text.match(/\S+|\s/g) ?? []) {
    for (const piece of fits(word) ? [word] : word) add(piece);
  }
  return lines;
}
