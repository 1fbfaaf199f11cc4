import type { View } from './camera';
import type { Theme } from './theme';

export type Context = CanvasRenderingContext2D;

/** What every drawing function needs. The context is in CSS pixels from the pane's top left. */
export interface Pen {
  context: Context;
  view: View;
  theme: Theme;
}

export const fullTurn = 2 * Math.PI;

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function createContext(width: number, height: number): Context {
  return contextOf(Object.assign(document.createElement('canvas'), { width, height }));
}

export function fontOf(pixels: number, weight = 600): string {
  return `${weight} ${pixels}px -apple-system, "Segoe UI", Inter, Roboto, system-ui, sans-serif`;
}

/** Draws with cells as the unit and cell centres at whole numbers. */
export function inCells({ context, view }: Pen, draw: () => void): void {
  context.save();
  context.translate(view.left + view.scale / 2, view.top + view.scale / 2);
  context.scale(view.scale, view.scale);
  draw();
  context.restore();
}

/** Draws an image with one pixel for each cell, from the cell `x, y`. */
export function drawRaster({ context, view }: Pen, image: HTMLCanvasElement, x = 0, y = 0): void {
  const { scale } = view;
  context.imageSmoothingEnabled = scale * view.pixelRatio < 2;
  context.imageSmoothingQuality = scale * view.pixelRatio < 0.5 ? 'medium' : 'low';
  context.drawImage(
    image,
    view.left + x * scale,
    view.top + y * scale,
    image.width * scale,
    image.height * scale,
  );
  context.imageSmoothingEnabled = true;
}

export function circle(context: CanvasPath, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, fullTurn);
}

/** Adds an open line through x, y pairs. */
export function polyline(context: CanvasPath, numbers: ArrayLike<number>): void {
  context.moveTo(numbers[0], numbers[1]);
  for (let at = 2; at < numbers.length; at += 2) context.lineTo(numbers[at], numbers[at + 1]);
}

export function strokeLines(context: Context, colour: string, width: number, ...lines: number[][]): void {
  context.beginPath();
  for (const line of lines) polyline(context, line);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}
