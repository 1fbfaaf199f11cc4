// How each form of overlay shape is drawn. Labels are placed together, in labels.ts.
import type { Form, Shape } from '../../wasm/engine/live-types';
import { toPixels } from './camera';
import { type Box, circle, inCells, type Pen, polyline } from './canvas';
import { edgeOf, fillCells } from './cell-sets';
import { fillDiscs } from './discs';
import { drawMarker } from './markers';
import { type Look, looks } from './roles';
import { textWidth, write } from './text';
import { inkOn, mix } from './theme';

interface Job extends Pen {
  numbers: Float32Array;
  look: Look;
  colour: string;
  /** Scales every opacity. */
  strength: number;
}

/** In pixels. */
export const smallestNumberedCell = 22;
const smallestArrow = 6;
const smallestOutlinedCell = 4;
const smallestTile = 9;
const mostTiles = 2500;
const casingWidth = 1.5;

export function markerRadius(scale: number): number {
  return Math.min(Math.max(scale * 0.36, 6.5), 15);
}

export function formatNumber(value: number): string {
  return String(Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0)));
}

/** Calls `visit` with the pixel and offset of each item whose first point is in or near the pane. */
function eachVisible(
  { view, numbers }: Job,
  stride: number,
  visit: (x: number, y: number, at: number) => void,
): void {
  const slack = view.scale + 16;
  for (let at = 0; at < numbers.length; at += stride) {
    const [x, y] = toPixels(view, numbers[at], numbers[at + 1]);
    if (x > -slack && y > -slack && x < view.width + slack && y < view.height + slack) visit(x, y, at);
  }
}

/** Builds the context's path in cells, to be stroked in pixels. */
function trace(job: Job, build: () => void): void {
  job.context.beginPath();
  inCells(job, build);
}

function fillWith({ context, look, strength }: Job, fill: () => void, opacity = look.fill): void {
  context.globalAlpha = opacity * strength;
  fill();
  context.globalAlpha = look.stroke * strength;
}

function strokeSegments(job: Job, numbers: ArrayLike<number>): void {
  const { context } = job;
  trace(job, () => {
    for (let at = 0; at < numbers.length; at += 4) {
      context.moveTo(numbers[at], numbers[at + 1]);
      context.lineTo(numbers[at + 2], numbers[at + 3]);
    }
  });
  context.stroke();
}

/** The gaps between them tell a search from the ground that it covers. */
function drawTiles(job: Job): void {
  const { context, view, look, colour, theme } = job;
  // A cell's top and left pixels are the grid's lines.
  const side = view.scale - 1 - 2 * Math.floor(view.scale / 24);
  const eachTile = (inset: number, visit: (...box: Box) => void) =>
    eachVisible(job, 2, (x, y) => {
      const [corner, length] = [0.5 + inset - side / 2, side - 2 * inset];
      visit(x + corner, y + corner, length, length);
    });
  // More of a paler colour looks the same on the floor, and holds its own on coloured ground.
  const opacity = look.tiles === 'rimmed' ? 0.8 : 0.43;
  context.fillStyle = mix(theme.floor, colour, 0.625);
  fillWith(job, () => eachTile(0, (...box) => context.fillRect(...box)), opacity);
  if (look.tiles !== 'rimmed') return;
  context.beginPath();
  eachTile(context.lineWidth / 2, (...box) => context.rect(...box));
  context.strokeStyle = mix(colour, theme.ink, 0.38);
  context.stroke();
}

function drawArrows(job: Job): void {
  const { context, view, numbers } = job;
  for (let at = 0; at < numbers.length; at += 4) {
    const [dx, dy] = [
      (numbers[at + 2] - numbers[at]) * view.scale,
      (numbers[at + 3] - numbers[at + 1]) * view.scale,
    ];
    if (dx * dx + dy * dy < smallestArrow ** 2) continue;
    const [x, y] = toPixels(view, numbers[at + 2], numbers[at + 3]);
    if (Math.max(x, x - dx) < 0 || Math.min(x, x - dx) > view.width) continue;
    if (Math.max(y, y - dy) < 0 || Math.min(y, y - dy) > view.height) continue;
    const head = Math.min(0.35, (4 + 2 * context.lineWidth) / Math.hypot(dx, dy));
    const [backX, backY] = [dx * head, dy * head];
    context.beginPath();
    polyline(context, [x - dx, y - dy, x, y]);
    polyline(context, [
      x - backX - backY * 0.6,
      y - backY + backX * 0.6,
      x,
      y,
      x - backX + backY * 0.6,
      y - backY - backX * 0.6,
    ]);
    context.stroke();
  }
}

const painters: Record<Exclude<Form, 'label'>, (job: Job) => void> = {
  cells(job) {
    const { look, view, numbers } = job;
    if (look.tiles && view.scale >= smallestTile && numbers.length <= 2 * mostTiles) return drawTiles(job);
    // Without its rim, a cell needs all its colour.
    fillWith(job, () => fillCells(job, numbers, 2, job.colour), look.tiles === 'rimmed' ? 1 : look.fill);
    if (look.edged && view.scale >= smallestOutlinedCell && numbers.length < 20_000) painters.outline(job);
  },
  heat: (job) => fillWith(job, () => fillCells(job, job.numbers, 3, job.colour), 0.36),
  outline(job) {
    const { context, view, numbers } = job;
    if (view.scale < smallestOutlinedCell && numbers.length > 400)
      return fillCells(job, numbers, 2, job.colour);
    context.setLineDash([]);
    strokeSegments(job, edgeOf(numbers));
  },
  line(job) {
    trace(job, () => polyline(job.context, job.numbers));
    // Measured from the far end, dashes stay still while the near end is walked away.
    job.context.lineDashOffset = job.look.dash ? -lengthOf(job.numbers) * job.view.scale : 0;
    job.context.stroke();
  },
  polygon(job) {
    trace(job, () => polyline(job.context, job.numbers));
    job.context.closePath();
    fillWith(job, () => job.context.fill());
    job.context.stroke();
  },
  segments: (job) => strokeSegments(job, job.numbers),
  arrows: drawArrows,
  discs(job) {
    const { look, numbers } = job;
    // A disc smaller than a cell is a thing, and a larger one an area.
    const isThing = numbers[2] <= 0.5 && !look.backdrop;
    fillWith(job, () => fillDiscs(job, numbers), Math.max(look.fill, isThing ? 0.85 : 0));
    if (look.tiles === 'rimmed') painters.rings(job);
  },
  rings(job) {
    const { context, numbers } = job;
    trace(job, () => {
      for (let at = 0; at < numbers.length; at += 3)
        circle(context, numbers[at], numbers[at + 1], Math.abs(numbers[at + 2]));
    });
    context.stroke();
  },
  markers(job) {
    const { context, view, look, theme } = job;
    const many = job.numbers.length > 100;
    const radius = many
      ? Math.min(markerRadius(view.scale), Math.max(view.scale * 0.4, 2))
      : markerRadius(view.scale);
    context.globalAlpha = job.strength;
    eachVisible(job, 2, (x, y) => {
      if (radius < 4) context.fillRect(x - 1, y - 1, 2, 2);
      else drawMarker(context, look.marker, x, y, radius, theme.floor);
    });
  },
  numbers(job) {
    const { context, view, numbers, look, colour, theme } = job;
    if (view.scale < smallestNumberedCell) return;
    const size = Math.min(14, Math.max(9, view.scale * 0.34));
    const lettering = {
      size,
      colour: look.cased ? inkOn(colour, theme) : theme.ink,
      maxWidth: view.scale - 2,
    };
    context.globalAlpha = job.strength;
    eachVisible(job, 3, (x, y, at) => {
      const text = formatNumber(numbers[at + 2]);
      // On a path it would be struck through, so it is threaded on it as a bead.
      if (look.cased) {
        const [width, height] = [Math.min(textWidth(job, text, size) + 8, view.scale), size + 6];
        context.beginPath();
        context.roundRect(x - width / 2, y - height / 2, width, height, height / 3);
        context.fillStyle = colour;
        context.fill();
      }
      write(job, text, x, y, lettering);
    });
  },
};

function lengthOf(line: Float32Array): number {
  let length = 0;
  for (let at = 2; at < line.length; at += 2)
    length += Math.hypot(line[at] - line[at - 2], line[at + 1] - line[at - 1]);
  return length;
}

function paint(
  pen: Pen,
  { form, role, numbers }: Shape,
  colour: string,
  strength: number,
  border: number,
): void {
  if (form === 'label' || numbers.length === 0) return;
  const { context, view } = pen;
  const look = looks[role];
  const weight = Math.min(Math.max(view.scale / 26, 0.65), 1.25);
  context.save();
  context.fillStyle = context.strokeStyle = colour;
  context.globalAlpha = look.stroke * strength;
  context.lineWidth = Math.max(1, (look.width + 2 * border) * weight);
  context.lineCap = context.lineJoin = 'round';
  context.setLineDash(look.dash ?? []);
  painters[form]({ ...pen, numbers, look, colour, strength });
  context.restore();
}

export function drawShape(pen: Pen, shape: Shape, colour: string, strength = 1): void {
  paint(pen, shape, colour, strength, 0);
}

export const hasCasing = ({ role, form }: Shape) =>
  looks[role].cased && (form === 'line' || form === 'segments');

export function drawCasing(pen: Pen, shape: Shape): void {
  paint(pen, shape, pen.theme.floor, 0.85, casingWidth);
}
