import type { Point } from '../../wasm/engine/scene-types';

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

/** Where the map lies in a pane, in CSS pixels from the pane's top left. */
export interface View extends Size {
  /** The side of a cell. */
  scale: number;
  /** The map's top left corner. */
  left: number;
  top: number;
  pixelRatio: number;
}

/** In pixels, round a map that is shown whole. */
export const margin = 8;
const largestFittedCell = 72;
const largestCell = 160;
export const paneTitleHeight = 22;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export function toPixels(view: View, x: number, y: number): Point {
  return [view.left + (x + 0.5) * view.scale, view.top + (y + 0.5) * view.scale];
}

export function toCells(view: View, x: number, y: number): Point {
  return [(x - view.left) / view.scale - 0.5, (y - view.top) / view.scale - 0.5];
}

function fittedScale(map: Size, pane: Size): number {
  const fit = Math.min((pane.width - 2 * margin) / map.width, (pane.height - 2 * margin) / map.height);
  return clamp(fit, 0.001, largestFittedCell);
}

/** Splits an area into the grid of panes that shows the map largest. Several panes get room for titles. */
export function layOutPanes(count: number, map: Size, area: Size): Rect[] {
  if (count === 1) return [{ x: 0, y: 0, ...area }];
  const paneFor = (columns: number) => ({
    width: Math.floor(area.width / columns),
    height: Math.floor(area.height / Math.ceil(count / columns)) - paneTitleHeight,
  });
  let columns = count;
  for (let fewer = count - 1; fewer >= 1; fewer--) {
    if (fittedScale(map, paneFor(fewer)) > fittedScale(map, paneFor(columns))) columns = fewer;
  }
  const { width, height: room } = paneFor(columns);
  const height = Math.min(
    room,
    Math.ceil(fittedScale(map, { width, height: room }) * map.height) + 2 * margin,
  );
  const top = Math.floor(((room - height) * Math.ceil(count / columns)) / 2) + paneTitleHeight;
  return Array.from({ length: count }, (_, index) => ({
    x: (index % columns) * width,
    y: top + Math.floor(index / columns) * (height + paneTitleHeight),
    width,
    height,
  }));
}

/** Kept relative to the whole map, so that it survives any change of the pane's size. */
export class Camera {
  private zoom = 1;
  /** The point of the map in the middle of the pane, from 0 to 1 on each axis. */
  private centre: Point = [0.5, 0.5];

  get fitted(): boolean {
    return this.zoom === 1 && this.centre.every((share) => share === 0.5);
  }

  /** How much it is enlarged, and which point of the map is in the middle, in cells. */
  describe({ width, height }: Size): { zoom: number; centre: Point } {
    return { zoom: this.zoom, centre: [this.centre[0] * width - 0.5, this.centre[1] * height - 0.5] };
  }

  fit(): void {
    this.zoom = 1;
    this.centre = [0.5, 0.5];
  }

  view(map: Size, pane: Size, pixelRatio: number): View {
    const snap = (length: number) => Math.floor(length * pixelRatio) / pixelRatio;
    const exact = fittedScale(map, pane) * this.zoom;
    // Cells of a whole number of device pixels have sharp, even edges.
    const scale = exact * pixelRatio >= 8 ? snap(exact) : exact;
    const left = snap(pane.width / 2 - this.centre[0] * map.width * scale);
    const top = snap(pane.height / 2 - this.centre[1] * map.height * scale);
    return { width: pane.width, height: pane.height, scale, left, top, pixelRatio };
  }

  pan(map: Size, view: View, [right, down]: Point): void {
    this.centre = [
      clamp(this.centre[0] - right / (view.scale * map.width), 0, 1),
      clamp(this.centre[1] - down / (view.scale * map.height), 0, 1),
    ];
  }

  /** Keeps what is at the pane's point `about` in its place. */
  zoomBy(map: Size, view: View, factor: number, about: Point): void {
    const held = toCells(view, ...about);
    this.zoom = clamp(this.zoom * factor, 1, largestCell / fittedScale(map, view));
    if (this.zoom === 1 && factor < 1) {
      this.fit();
      return;
    }
    const zoomed = this.view(map, view, view.pixelRatio);
    const [x, y] = toPixels(zoomed, ...held);
    this.pan(map, zoomed, [about[0] - x, about[1] - y]);
  }
}
