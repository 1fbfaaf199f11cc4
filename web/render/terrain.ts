import type { Terrain } from '../../wasm/engine/live-types';
import type { Tile } from '../../wasm/engine/scene-types';
import { type CanvasContext, createContext, drawRaster, isVector, type Pen } from './canvas';
import { paletteOf, TerrainRaster } from './terrain-raster';
import { pixelOf } from './theme';
import { drawSign, groundColour, kindOf, wallColours } from './tiles';

/** In pixels. Smaller cells are plain squares of one colour. */
const smallestDetailedCell = 9;

type TileAt = (x: number, y: number) => Tile | undefined;
type Visit = (tile: Tile, x: number, y: number) => void;

export function tileReader({ width, height, symbols, tiles }: Terrain): TileAt {
  return (x, y) =>
    x < 0 || y < 0 || x >= width || y >= height
      ? undefined
      : tiles[String.fromCharCode(symbols[y * width + x])];
}

function visibleRange(start: number, scale: number, pixels: number, cells: number): [number, number] {
  return [Math.max(0, Math.floor(-start / scale)), Math.min(cells, Math.ceil((pixels - start) / scale))];
}

function drawWalls({ context, view, theme }: Pen, tileAt: TileAt, eachCell: (visit: Visit) => void): void {
  const { scale, left, top } = view;
  const open = (x: number, y: number) => tileAt(x, y)?.wall !== true && tileAt(x, y) !== undefined;
  const lip = Math.round(scale * 0.12);
  const piece = (colour: string, x: number, y: number, height: number) => {
    const corner = (dx: number, dy: number) => (open(x + dx, y) && open(x, y + dy) ? scale * 0.18 : 0);
    const radii = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
    context.fillStyle = colour;
    if (!radii.some(Boolean)) return context.fillRect(left + x * scale, top + y * scale, scale, height);
    context.beginPath();
    context.roundRect(left + x * scale, top + y * scale, scale, height, radii);
    context.fill();
  };
  // One colour after the other, so that in SVG each is one shape, without seams.
  eachCell((tile, x, y) => tile.wall && open(x, y + 1) && piece(wallColours(tile, theme)[1], x, y, scale));
  eachCell(
    (tile, x, y) =>
      tile.wall && piece(wallColours(tile, theme)[0], x, y, open(x, y + 1) ? scale - lip : scale),
  );
}

/** Draws the visible cells with their signs. */
export function drawDetailedTerrain(pen: Pen, terrain: Terrain): void {
  const { context, view, theme } = pen;
  const { scale, left, top } = view;
  const tileAt = tileReader(terrain);
  const [fromX, toX] = visibleRange(left, scale, view.width, terrain.width);
  const [fromY, toY] = visibleRange(top, scale, view.height, terrain.height);
  const marked = Object.values(terrain.tiles).filter((tile) => tile.colour || kindOf(tile) !== 'floor');
  const grounds = new Map(marked.map((tile) => [tile, groundColour(tile, theme)]));
  const eachCell = (visit: Visit) => {
    for (let y = fromY; y < toY; y++) {
      for (let x = fromX; x < toX; x++) {
        const tile = tileAt(x, y);
        if (tile && grounds.has(tile)) visit(tile, x, y);
      }
    }
  };
  const present = new Set<Tile>();
  eachCell((tile) => present.add(tile));

  const [x0, y0, width, height] = [
    left + fromX * scale,
    top + fromY * scale,
    (toX - fromX) * scale,
    (toY - fromY) * scale,
  ];
  context.fillStyle = theme.floor;
  context.fillRect(x0, y0, width, height);
  context.fillStyle = theme.grid;
  for (let x = fromX + 1; x < toX; x++) context.fillRect(left + x * scale, y0, 1, height);
  for (let y = fromY + 1; y < toY; y++) context.fillRect(x0, top + y * scale, width, 1);
  for (const [kind, ground] of grounds) {
    if (kind.wall || ground === theme.floor || !present.has(kind)) continue;
    context.fillStyle = ground;
    eachCell(
      (tile, x, y) => tile === kind && context.fillRect(left + x * scale, top + y * scale, scale, scale),
    );
  }
  eachCell((tile, x, y) => {
    if (tile.wall) return;
    const beside = (dx: number, dy: number) => tileAt(x + dx, y + dy);
    drawSign(context, { tile, theme, scale, beside }, left + (x + 0.5) * scale, top + (y + 0.5) * scale);
  });
  drawWalls(pen, tileAt, eachCell);
}

function drawTerrain(pen: Pen, terrain: Terrain, raster: TerrainRaster): void {
  const { context, view, theme } = pen;
  const { width, height, symbols } = terrain;
  if (view.scale >= smallestDetailedCell) drawDetailedTerrain(pen, terrain);
  else if (isVector(context)) {
    const floor = pixelOf(theme.floor);
    const palette = paletteOf(terrain, theme).map((pixel) => (pixel === floor ? 0 : pixel));
    context.fillStyle = theme.floor;
    context.fillRect(view.left, view.top, width * view.scale, height * view.scale);
    context.fillCells(view, { x: 0, y: 0, width, height, pixelAt: (index) => palette[symbols[index]] });
  } else drawRaster(pen, raster.imageOf(terrain, theme));
  context.beginPath();
  context.rect(view.left - 0.5, view.top - 0.5, width * view.scale + 1, height * view.scale + 1);
  context.strokeStyle = `${theme.wall}55`;
  context.stroke();
}

/** On a canvas, it keeps the still terrain as an image, apart from what moves over it. */
export class TerrainLayer {
  private readonly raster = new TerrainRaster();
  private image?: CanvasContext;
  private drawnFrom: unknown[] = [];

  draw(pen: Pen, terrain: Terrain): void {
    if (isVector(pen.context)) drawTerrain(pen, terrain, this.raster);
    else {
      const image = this.imageOf(pen, terrain);
      const { width, height } = image;
      const { pixelRatio } = pen.view;
      pen.context.drawImage(image, 0, 0, width, height, 0, 0, width / pixelRatio, height / pixelRatio);
    }
  }

  private imageOf({ view, theme }: Pen, terrain: Terrain): HTMLCanvasElement {
    this.image ??= createContext(1, 1);
    const context = this.image;
    const sources = [terrain, theme, ...Object.values(view)];
    if (sources.every((source, index) => source === this.drawnFrom[index])) return context.canvas;
    this.drawnFrom = sources;
    const [width, height] = [view.width, view.height].map((side) =>
      Math.max(1, Math.round(side * view.pixelRatio)),
    );
    // Setting the size also clears the canvas and resets its state.
    Object.assign(context.canvas, { width, height });
    context.scale(view.pixelRatio, view.pixelRatio);
    drawTerrain({ context, view, theme }, terrain, this.raster);
    return context.canvas;
  }
}
