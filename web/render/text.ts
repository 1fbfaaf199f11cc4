import { type CanvasContext, type Font, isVector, type Pen } from './canvas';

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

export const cssFont = ({ size, weight, family }: Font) => `${weight} ${size}px ${family}`;

export function textWidth({ context, theme }: Writer, text: string, size: number, weight = 600): number {
  const font = { size, weight, family: theme.font };
  if (isVector(context)) return context.widthOf(text, font);
  const canvas = context as CanvasContext;
  canvas.font = cssFont(font);
  return canvas.measureText(text).width;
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
  const leading = size * lineSpacing;
  const y = middle + size * halfCapital - ((lines.length - 1) * leading) / 2;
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
