// Sets of cells, which can hold millions: each is turned into an image or a list of edges once, and kept.
import type { Rect } from './camera';
import { createContext, drawRaster, isVector, type Pen } from './canvas';
import { pixelOf } from './theme';

interface CellImage {
  canvas: HTMLCanvasElement;
  x: number;
  y: number;
  colour: string;
}

const images = new WeakMap<Float32Array, CellImage>();
const edges = new WeakMap<Float32Array, number[]>();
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

function pixelsOf(
  numbers: Float32Array,
  stride: number,
  colour: string,
  bounds: Rect,
): Int32Array<ArrayBuffer> {
  const pixels = new Int32Array(bounds.width * bounds.height);
  const clear = pixelOf(colour, 0);
  for (let at = 0; at < numbers.length; at += stride) {
    const alpha = stride === 3 ? Math.min(Math.max(numbers[at + 2], 0), 1) * 255 : 255;
    pixels[(numbers[at + 1] - bounds.y) * bounds.width + numbers[at] - bounds.x] = clear | (alpha << 24);
  }
  return pixels;
}

function rasterise(numbers: Float32Array, stride: number, colour: string): CellImage {
  const bounds = boundsOf(numbers, stride);
  const context = createContext(bounds.width, bounds.height);
  const { buffer } = pixelsOf(numbers, stride, colour, bounds);
  context.putImageData(new ImageData(new Uint8ClampedArray(buffer), bounds.width), 0, 0);
  return { canvas: context.canvas, x: bounds.x, y: bounds.y, colour };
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
  if (isVector(context)) {
    const bounds = boundsOf(numbers, stride);
    const pixels = pixelsOf(numbers, stride, colour, bounds);
    context.fillCells(view, { ...bounds, pixelAt: (index) => pixels[index] });
    return;
  }
  let image = images.get(numbers);
  if (image?.colour !== colour) image = rasterise(numbers, stride, colour);
  images.set(numbers, image);
  drawRaster(pen, image.canvas, image.x, image.y);
}

/** The edge of a set of cells, as x1, y1, x2, y2 for each side. */
export function edgeOf(numbers: Float32Array): number[] {
  const known = edges.get(numbers);
  if (known) return known;
  const keyOf = (x: number, y: number) => y * 32_768 + x;
  const cells = new Set<number>();
  for (let at = 0; at < numbers.length; at += 2) cells.add(keyOf(numbers[at], numbers[at + 1]));
  const sides: number[] = [];
  for (let at = 0; at < numbers.length; at += 2) {
    const [x, y] = [numbers[at], numbers[at + 1]];
    const side = (dx: number, dy: number) => {
      if (cells.has(keyOf(x + dx, y + dy))) return;
      sides.push(x + (dx - dy) / 2, y + (dy - dx) / 2, x + (dx + dy) / 2, y + (dy + dx) / 2);
    };
    side(1, 0);
    side(-1, 0);
    side(0, 1);
    side(0, -1);
  }
  edges.set(numbers, sides);
  return sides;
}
