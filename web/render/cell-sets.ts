// Sets of cells, which can hold millions: each is turned into an image or a path once, and kept.
import type { Rect } from './camera';
import { createContext, drawRaster, type Pen } from './canvas';
import { pixelOf } from './theme';

interface CellImage {
  canvas: HTMLCanvasElement;
  x: number;
  y: number;
  colour: string;
}

const images = new WeakMap<Float32Array, CellImage>();
const edges = new WeakMap<Float32Array, Path2D>();
const mostCellsDrawnSingly = 200;
/** A set that fills less of its bounds than this is quicker to draw cell by cell. */
const sparseShare = 1 / 200;

function boundsOf(numbers: Float32Array, stride: number): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < numbers.length; at += stride) {
    left = Math.min(left, numbers[at]);
    right = Math.max(right, numbers[at]);
    top = Math.min(top, numbers[at + 1]);
    bottom = Math.max(bottom, numbers[at + 1]);
  }
  return { x: left, y: top, width: Math.ceil(right - left) + 1, height: Math.ceil(bottom - top) + 1 };
}

function isSparse(numbers: Float32Array): boolean {
  const count = numbers.length / 2;
  if (count <= mostCellsDrawnSingly) return true;
  const { width, height } = boundsOf(numbers, 2);
  return count < width * height * sparseShare;
}

function rasterise(numbers: Float32Array, stride: number, colour: string): CellImage {
  const { x: left, y: top, width, height } = boundsOf(numbers, stride);
  const context = createContext(width, height);
  const image = context.createImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  const clear = pixelOf(colour, 0);
  for (let at = 0; at < numbers.length; at += stride) {
    const alpha = stride === 3 ? Math.min(Math.max(numbers[at + 2], 0), 1) * 255 : 255;
    pixels[(numbers[at + 1] - top) * width + numbers[at] - left] = clear | (alpha << 24);
  }
  context.putImageData(image, 0, 0);
  return { canvas: context.canvas, x: left, y: top, colour };
}

/** With a stride of 3, the third number of each cell is its strength. */
export function fillCells(pen: Pen, numbers: Float32Array, stride: 2 | 3, colour: string): void {
  const { context, view } = pen;
  if (stride === 2 && !images.has(numbers) && isSparse(numbers)) {
    const { left, top, scale } = view;
    const side = Math.max(scale, 1);
    for (let at = 0; at < numbers.length; at += 2) {
      context.fillRect(left + numbers[at] * scale, top + numbers[at + 1] * scale, side, side);
    }
    return;
  }
  let image = images.get(numbers);
  if (image?.colour !== colour) image = rasterise(numbers, stride, colour);
  images.set(numbers, image);
  drawRaster(pen, image.canvas, image.x, image.y);
}

/** The edge of a set of cells, in cells. */
export function edgeOf(numbers: Float32Array): Path2D {
  const known = edges.get(numbers);
  if (known) return known;
  const keyOf = (x: number, y: number) => y * 32_768 + x;
  const cells = new Set<number>();
  for (let at = 0; at < numbers.length; at += 2) cells.add(keyOf(numbers[at], numbers[at + 1]));
  const path = new Path2D();
  for (let at = 0; at < numbers.length; at += 2) {
    const [x, y] = [numbers[at], numbers[at + 1]];
    const side = (dx: number, dy: number) => {
      if (cells.has(keyOf(x + dx, y + dy))) return;
      path.moveTo(x + (dx - dy) / 2, y + (dy - dx) / 2);
      path.lineTo(x + (dx + dy) / 2, y + (dy + dx) / 2);
    };
    side(1, 0);
    side(-1, 0);
    side(0, 1);
    side(0, -1);
  }
  edges.set(numbers, path);
  return path;
}
