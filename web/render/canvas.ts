import type { Rect, View } from './camera';
import type { Theme } from './theme';

export type CanvasContext = CanvasRenderingContext2D;

type PathCall = 'moveTo' | 'lineTo' | 'quadraticCurveTo' | 'closePath' | 'rect';
type StateCall = 'save' | 'restore' | 'translate' | 'scale' | 'rotate' | 'setLineDash' | 'beginPath';
type LineSetting = 'lineWidth' | 'lineCap' | 'lineJoin' | 'lineDashOffset' | 'strokeStyle';
type Setting = LineSetting | 'fillStyle' | 'globalAlpha' | 'imageSmoothingEnabled';

/** As much of a canvas's context as pictures use, so that the same code can write SVG. */
export interface Context extends Pick<CanvasContext, PathCall | StateCall | Setting | 'fillRect'> {
  /** Clockwise. */
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  roundRect(x: number, y: number, width: number, height: number, radii: number | number[]): void;
  fill(): void;
  stroke(): void;
  clip(): void;
  drawImage(image: HTMLCanvasElement, ...sourceAndTarget: [...Box, ...Box]): void;
}

export type Box = [x: number, y: number, width: number, height: number];

/** A colour for each cell of an area, as `pixelOf` gives it, row by row. */
export interface CellColours extends Rect {
  pixelAt(index: number): number;
}

/** Lines of text, each centred on `x`. */
export interface TextBlock {
  lines: string[];
  x: number;
  /** The first line's baseline, and the step to the next. */
  y: number;
  leading: number;
  font: Font;
  /** Wider lines are squeezed. */
  maxWidth?: number;
}

export interface Font {
  /** In pixels. */
  size: number;
  weight: number;
  family: string;
}

/** It has its own ways with text and with images of cells. */
export interface VectorContext extends Context {
  widthOf(text: string, font: Font): number;
  writeText(block: TextBlock): void;
  fillCells(view: View, colours: CellColours): void;
}

export const isVector = (context: Context): context is VectorContext => 'writeText' in context;

/** What every drawing function needs. The context is in CSS pixels from the pane's top left. */
export interface Pen {
  context: Context;
  view: View;
  theme: Theme;
}

export const fullTurn = 2 * Math.PI;

export function contextOf(canvas: HTMLCanvasElement): CanvasContext {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function createContext(width: number, height: number): CanvasContext {
  return contextOf(Object.assign(document.createElement('canvas'), { width, height }));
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
export function drawRaster(pen: Pen, image: HTMLCanvasElement, x = 0, y = 0): void {
  const context = pen.context as CanvasContext;
  const { scale, left, top, pixelRatio } = pen.view;
  context.imageSmoothingEnabled = scale * pixelRatio < 2;
  context.imageSmoothingQuality = scale * pixelRatio < 0.5 ? 'medium' : 'low';
  context.drawImage(image, left + x * scale, top + y * scale, image.width * scale, image.height * scale);
  context.imageSmoothingEnabled = true;
}

export function circle(context: Context, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, fullTurn);
}

/** Adds an open line through x, y pairs. */
export function polyline(context: Context, numbers: ArrayLike<number>): void {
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
