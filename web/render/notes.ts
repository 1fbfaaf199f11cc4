// An author's notes: cards of text, and their arrows.
import type { Note, Point } from '../../wasm/engine/scene-types';
import { type Rect, type Size, toPixels } from './camera';
import { type Pen, polyline } from './canvas';
import { lineSpacing, textWidth, wrap, write } from './text';

interface Card extends Rect {
  note: Note;
  lines: string[];
}

const weight = 500;
// In pixels.
const padding = { x: 8, y: 4 };
const headLength = 10;
const widestCard = 220;

export function isShownAt({ from = 0, until = Infinity }: Note, seconds: number): boolean {
  return from <= seconds && seconds < until;
}

const sizeOf = ({ view }: Pen) => (view.width < 480 ? 11 : 13);

/** Where a stretch starts, once it has been nudged onto the map, or into the pane if that is wider. */
function nudged(middle: number, length: number, mapStart: number, mapLength: number, pane: number): number {
  const [least, most] = [Math.min(mapStart, 0) + 2, Math.max(mapStart + mapLength, pane) - 2 - length];
  return Math.round(Math.max(Math.min(middle - length / 2, most), least));
}

function cardOf(pen: Pen, note: Note, map: Size): Card {
  const { view } = pen;
  const size = sizeOf(pen);
  const widthOf = (line: string) => textWidth(pen, line.trimEnd(), size, weight);
  const room = Math.min(Math.max(view.width * 0.4, 110), widestCard);
  const lines = note.text.trim() === '' ? [] : wrap(note.text.trim(), (line) => widthOf(line) <= room);
  const [x, y] = toPixels(view, ...note.at);
  if (lines.length === 0) return { note, lines, x, y, width: 0, height: 0 };
  const width = Math.ceil(Math.max(...lines.map(widthOf))) + 2 * padding.x;
  const height = Math.round(lines.length * size * lineSpacing) + 2 * padding.y;
  return {
    note,
    lines,
    x: nudged(x, width, view.left, map.width * view.scale, view.width),
    y: nudged(y, height, view.top, map.height * view.scale, view.height),
    width,
    height,
  };
}

const along = ([x, y]: Point, [toX, toY]: Point, pixels: number): Point => {
  const share = pixels / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
};

/** It bends, so as not to pass for a path, and stops short of whoever stands at its target. */
function drawArrow({ context, view, theme }: Pen, card: Card, arrowTo: Point): void {
  const start: Point = [card.x + card.width / 2, card.y + card.height / 2];
  const target = toPixels(view, ...arrowTo);
  const [dx, dy] = [target[0] - start[0], target[1] - start[1]];
  const gap = Math.min(Math.max(view.scale * 0.4, 4), 16);
  if (Math.hypot(dx, dy) < gap + headLength) return;
  const bend = dx < 0 ? -0.14 : 0.14;
  const control: Point = [start[0] + dx / 2 + dy * bend, start[1] + dy / 2 - dx * bend];
  const tip = along(target, control, gap);
  const neck = along(target, control, gap + headLength);
  const [acrossX, acrossY] = [(tip[1] - neck[1]) * 0.4, (neck[0] - tip[0]) * 0.4];
  const head = [...tip, neck[0] + acrossX, neck[1] + acrossY, neck[0] - acrossX, neck[1] - acrossY];
  for (const [colour, border] of [
    [theme.floor, 3],
    [theme.ink, 0],
  ] as const) {
    context.strokeStyle = context.fillStyle = colour;
    context.beginPath();
    context.moveTo(...start);
    context.quadraticCurveTo(...control, ...neck);
    context.lineWidth = 1.75 + border;
    context.stroke();
    context.beginPath();
    polyline(context, head);
    context.closePath();
    context.lineWidth = 1 + border;
    context.stroke();
    context.fill();
  }
}

function drawCard(pen: Pen, { x, y, width, height, lines }: Card): void {
  const { context, theme } = pen;
  context.beginPath();
  context.roundRect(x + 0.5, y + 0.5, width - 1, height - 1, 6);
  context.fillStyle = theme.floor;
  context.strokeStyle = theme.ink;
  context.lineWidth = 1;
  context.fill();
  context.stroke();
  const lettering = { size: sizeOf(pen), weight, colour: theme.ink, maxWidth: width - padding.x };
  write(pen, lines, x + width / 2, y + height / 2, lettering);
}

/** Returns where each note's text lies. */
export function drawNotes(pen: Pen, notes: Note[], map: Size): Map<Note, Rect> {
  const cards = notes.map((note) => cardOf(pen, note, map));
  const written = cards.filter(({ lines }) => lines.length > 0);
  pen.context.save();
  pen.context.lineCap = pen.context.lineJoin = 'round';
  for (const card of cards) if (card.note.arrowTo) drawArrow(pen, card, card.note.arrowTo);
  for (const card of written) drawCard(pen, card);
  pen.context.restore();
  return new Map(written.map((card) => [card.note, card]));
}
