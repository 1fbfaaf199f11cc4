import type { Terrain } from '../../wasm/engine/live-types';
import { type CanvasContext, createContext } from './canvas';
import { pixelOf, type Theme } from './theme';
import { distantColour } from './tiles';

const bandRows = 32;

export function paletteOf({ tiles }: Terrain, theme: Theme): Int32Array {
  const palette = new Int32Array(128);
  for (const [symbol, tile] of Object.entries(tiles)) {
    palette[symbol.charCodeAt(0)] = pixelOf(distantColour(tile, theme));
  }
  return palette;
}

function sameNumbers(a: Int32Array, b: Int32Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Four cells at a time. A last band that does not divide by four counts as changed. */
function sameBetween(a: Uint8Array, b: Uint8Array, start: number, end: number): boolean {
  const fours = ({ buffer }: Uint8Array) => new Int32Array(buffer, start, (end - start) / 4);
  return end % 4 === 0 && sameNumbers(fours(a), fours(b));
}

/** The map at one pixel for each cell. After an edit, only the bands of rows that changed are redrawn. */
export class TerrainRaster {
  private drawn?: { terrain: Terrain; palette: Int32Array; context: CanvasContext };

  imageOf(terrain: Terrain, theme: Theme): HTMLCanvasElement {
    const { width, height, symbols } = terrain;
    const palette = paletteOf(terrain, theme);
    let old = this.drawn;
    if (old?.terrain.width !== width || old.terrain.height !== height) old = undefined;
    if (old && !sameNumbers(old.palette, palette)) old = undefined;
    if (old?.terrain === terrain) return old.context.canvas;

    const context = old?.context ?? createContext(width, height);
    const band = context.createImageData(width, bandRows);
    const pixels = new Int32Array(band.data.buffer);
    for (let y = 0; y < height; y += bandRows) {
      const [start, end] = [y * width, Math.min(y + bandRows, height) * width];
      if (old && sameBetween(old.terrain.symbols, symbols, start, end)) continue;
      for (let at = start; at < end; at++) pixels[at - start] = palette[symbols[at]];
      context.putImageData(band, 0, y);
    }
    this.drawn = { terrain, palette, context };
    return context.canvas;
  }
}
