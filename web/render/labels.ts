import type { Rect } from './camera';
import { fontOf, type Pen } from './canvas';

export interface Label {
  text: string;
  colour: string;
  /** The pixel that it names, and the radius round it to leave clear. */
  x: number;
  y: number;
  clearance: number;
}

const mostLabels = 150;

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Writes each label above its point, or else wherever near it is free. Earlier ones get first choice. */
export function drawLabels({ context, view, theme }: Pen, labels: Label[]): void {
  const size = view.width < 480 ? 10.5 : 12;
  const height = size + 5;
  const taken: Rect[] = [];
  context.font = fontOf(size);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const inView = labels.filter(({ x, y }) => x >= 0 && y >= 0 && x <= view.width && y <= view.height);
  for (const { text, colour, x, y, clearance } of inView.slice(0, mostLabels)) {
    const width = Math.min(context.measureText(text).width + 10, view.width);
    const left = Math.min(Math.max(x - width / 2, 0), view.width - width);
    const [above, below] = [y - clearance - height, y + clearance];
    const place = [above, below, above - height - 1, below + height + 1, below + 2 * height + 2]
      .map((top) => ({ x: left, y: top, width, height }))
      .find(
        (rect) =>
          rect.y >= 0 && rect.y + height <= view.height && !taken.some((other) => overlap(rect, other)),
      );
    if (!place) continue;
    taken.push(place);
    context.fillStyle = `${theme.floor}e6`;
    context.beginPath();
    context.roundRect(left, place.y, width, height, 5);
    context.fill();
    context.fillStyle = colour;
    context.fillText(text, left + width / 2, place.y + height / 2 + 0.5, width - 6);
  }
}
