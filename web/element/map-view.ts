import type { Point } from '../../wasm/engine/scene-types';
import { isOnMap, roundCell } from '../editor/cells';
import { compose, isAmong, keeping, paneCount } from '../editor/compose';
import type { Editor } from '../editor/editor';
import { handlesOf } from '../editor/picking';
import type { Area } from '../editor/session';
import type { Pointer } from '../editor/tool';
import { ToolDriver } from '../editor/tool-driver';
import { sameJson } from '../player/patch';
import { Camera, type Rect, type Size, toCells, toPixels } from '../render/camera';
import { contextOf } from '../render/canvas';
import { type LegendEntry, legendOf } from '../render/legend';
import { Painter, type Picture, type Placement, placePanes } from '../render/picture';
import { type Shot, shotOf } from '../render/shot';

export type ListedEntry = LegendEntry & {
  shown: boolean;
  /** The author left it out, so it is listed last. */
  spare: boolean;
  /** When, in seconds of the run. */
  seen: number;
};

const mostGrips = 200;
const lingerSeconds = 2;
const sizeWhenHidden = { width: 720, height: 405 };

/** An editor on a canvas: draws it, and translates between the screen and the map. */
export class MapView {
  readonly canvas: HTMLCanvasElement;
  readonly editor: Editor;
  readonly driver: ToolDriver;
  readonly camera = new Camera();
  /** Legend entries that the reader switched on or off. */
  readonly switched = new Map<string, boolean>();
  legend: ListedEntry[] = [];
  /** The keyboard's cursor, while it is in use. */
  cursor: Point | undefined;
  size: Size = { width: 1, height: 1 };
  /** In place of the screen's, for printing. */
  density?: number;
  private readonly painter = new Painter();

  constructor(canvas: HTMLCanvasElement, editor: Editor) {
    this.canvas = canvas;
    this.editor = editor;
    this.driver = new ToolDriver(editor);
  }

  private get pixelRatio(): number {
    return this.density ?? devicePixelRatio;
  }

  private get placements(): Placement[] {
    return placePanes(paneCount(this.editor), this.editor.terrain, this.size, this.camera, this.pixelRatio);
  }

  private get placement(): Placement {
    const { placements } = this;
    return placements[this.editor.player.focus] ?? placements[0];
  }

  /** With `offersRest`, the legend also lists the overlays that were left out, switched off. */
  draw(overlays: string[] | undefined, offersRest: boolean, withGrips: boolean): void {
    const { canvas, editor } = this;
    const [width, height] = [this.size.width, this.size.height].map((side) =>
      Math.round(side * this.pixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const offered = keeping(compose(editor), (item) => offersRest || isAmong(item, overlays));
    const picture = this.switchedOn(offered, overlays);
    const textsOf = ({ panes }: Picture) =>
      new Set(panes.flatMap(({ shapes }) => shapes.map(({ shape }) => shape.legend)));
    const usual = textsOf(keeping(offered, (item) => isAmong(item, overlays)));
    this.updateLegend(
      legendOf(offered).map((entry) => {
        const spare = 'shape' in entry && !usual.has(entry.text);
        return { ...entry, spare, shown: this.switched.get(entry.text) ?? !spare, seen: editor.time };
      }),
    );
    const grips = withGrips
      ? handlesOf(editor)
          .filter(({ grip }) => grip)
          .map(({ at }) => at)
      : [];
    const aids = {
      grips: grips.slice(0, mostGrips),
      hovered: this.cursor ?? editor.hovered,
      cursor: this.cursor !== undefined,
    };
    const context = contextOf(canvas);
    context.clearRect(0, 0, width, height);
    const { placements } = this;
    this.painter.paint(context, { ...picture, ...aids }, placements);
    const [{ view }] = placements;
    const areaOf = ({ x, y, width, height }: Rect): Area => [
      ...toCells(view, x, y),
      ...toCells(view, x + width, y + height),
    ];
    editor.noteAreas = new Map([...this.painter.noteBoxes].map(([note, box]) => [note, areaOf(box)]));
  }

  /** What `draw` shows, without the pointer's aids. Another editor is seen through the same camera and switches. */
  shot(
    overlays: string[] | undefined,
    offersRest: boolean,
    pixelRatio = this.pixelRatio,
    editor = this.editor,
  ): Shot {
    const offered = keeping(compose(editor), (item) => offersRest || isAmong(item, overlays));
    // A hidden element has no size.
    const size = Math.min(this.size.width, this.size.height) > 1 ? this.size : sizeWhenHidden;
    return shotOf(this.switchedOn(offered, overlays), size, pixelRatio, this.camera);
  }

  private switchedOn(offered: Picture, overlays: string[] | undefined): Picture {
    return keeping(offered, (item) => this.switched.get(item.shape.legend) ?? isAmong(item, overlays));
  }

  /** While playing, entries keep their places and linger, since a legend that flickers cannot be read. */
  private updateLegend(present: ListedEntry[]): void {
    const { playing, time } = this.editor;
    const lingering = playing
      ? this.legend.filter(({ seen }) => seen <= time && time - seen < lingerSeconds)
      : [];
    const entries = new Map(
      [...lingering, ...present].map((entry) => [`${'tile' in entry} ${entry.text}`, entry]),
    );
    this.legend = [...entries.values()].sort((a, b) => Number(a.spare) - Number(b.spare));
  }

  /** Measured afresh each time, since the host page may have moved or scaled the canvas. */
  private toCanvas([clientX, clientY]: Point): Point {
    const box = this.canvas.getBoundingClientRect();
    return [
      ((clientX - box.left) * this.size.width) / box.width,
      ((clientY - box.top) * this.size.height) / box.height,
    ];
  }

  /** The index of the pane at a point of the screen, or else of the one in focus. */
  paneAt(client: Point): number {
    const [x, y] = this.toCanvas(client);
    const { placements } = this;
    const under = placements.findIndex(
      ({ rect }) => x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height,
    );
    if (under >= 0) return under;
    return placements.length > 1 ? this.editor.player.focus : 0;
  }

  /** `reach` is in pixels. */
  pointerAt(client: Point, pane: number, reach: number, shift: boolean): Pointer {
    const { rect, view } = this.placements[pane] ?? this.placement;
    const [x, y] = this.toCanvas(client);
    return this.pointerOver(toCells(view, x - rect.x, y - rect.y), reach / view.scale, shift);
  }

  pointerOver(at: Point, reach: number, shift = false): Pointer {
    const { terrain } = this.editor;
    const [x, y] = roundCell(at);
    const cell: Point = [
      Math.min(Math.max(x, 0), terrain.width - 1),
      Math.min(Math.max(y, 0), terrain.height - 1),
    ];
    return { at, cell, onMap: isOnMap(terrain, [x, y]), reach, shift };
  }

  cellToCanvas(cell: Point): Point {
    const { rect, view } = this.placement;
    const [x, y] = toPixels(view, ...cell);
    return [rect.x + x, rect.y + y];
  }

  cellToClient(cell: Point): Point {
    const [x, y] = this.cellToCanvas(cell);
    const box = this.canvas.getBoundingClientRect();
    return [box.left + (x * box.width) / this.size.width, box.top + (y * box.height) / this.size.height];
  }

  pan(pixels: Point): void {
    this.moveCamera(() => this.camera.pan(this.editor.terrain, this.placement.view, pixels));
  }

  /** About a point of the screen, or else about the middle. */
  zoom(factor: number, client?: Point): void {
    const { rect, view } = client ? this.placements[this.paneAt(client)] : this.placement;
    const [x, y] = client ? this.toCanvas(client) : [rect.x + rect.width / 2, rect.y + rect.height / 2];
    this.moveCamera(() => this.camera.zoomBy(this.editor.terrain, view, factor, [x - rect.x, y - rect.y]));
  }

  fit(): void {
    this.moveCamera(() => this.camera.fit());
  }

  private moveCamera(move: () => void): void {
    const { camera, editor } = this;
    const before = camera.describe(editor.terrain);
    move();
    if (!sameJson(before, camera.describe(editor.terrain))) editor.emit('view');
    editor.emit('redraw');
  }

  /** Pans as little as brings the cell into view. */
  reveal(cell: Point): void {
    const { view } = this.placement;
    const [x, y] = toPixels(view, ...cell);
    const inside = (value: number, side: number) =>
      Math.min(Math.max(value, view.scale / 2), side - view.scale / 2) - value;
    if (!this.camera.fitted) this.pan([inside(x, view.width), inside(y, view.height)]);
  }
}
