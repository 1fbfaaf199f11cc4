import type { Rect, Size } from './camera';
import type { Pen } from './canvas';
import { textWidth, write } from './text';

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

/** Above, below, right and left of the point, and then the four corners. */
function placesFor({ x, y, clearance }: Label, width: number, height: number, view: Size): Rect[] {
  const middle = Math.min(Math.max(x - width / 2, 0), Math.floor(view.width - width));
  const [above, below] = [y - clearance - height, y + clearance];
  const corners = [
    [middle, above],
    [middle, below],
    [x + clearance, y - height / 2],
    [x - clearance - width, y - height / 2],
    [x, above],
    [x - width, above],
    [x, below],
    [x - width, below],
  ];
  return corners
    .map(([left, top]) => ({ x: Math.round(left), y: Math.round(top), width, height }))
    .filter(
      (rect) => rect.x >= 0 && rect.y >= 0 && rect.x + width <= view.width && rect.y + height <= view.height,
    );
}

/** Writes each label beside its point, clear of `bodies` and of earlier labels. One that finds no room is left out. */
export function drawLabels(pen: Pen, labels: Label[], bodies: Rect[]): void {
  const { context, view, theme } = pen;
  const size = view.width < 480 ? 10 : 12;
  const height = size + 5;
  const taken = [...bodies];
  const inView = labels.filter(({ x, y }) => x >= 0 && y >= 0 && x <= view.width && y <= view.height);
  for (const label of inView.slice(0, mostLabels)) {
    const width = Math.min(textWidth(pen, label.text, size) + 10, Math.floor(view.width));
    const place = placesFor(label, width, height, view).find(
      (rect) => !taken.some((other) => overlap(rect, other)),
    );
    if (!place) continue;
    taken.push(place);
    context.fillStyle = `${theme.floor}eb`;
    context.beginPath();
    context.roundRect(place.x, place.y, width, height, 5);
    context.fill();
    write(pen, label.text, place.x + width / 2, place.y + height / 2, {
      size,
      colour: label.colour,
      maxWidth: width - 6,
    });
  }
}
