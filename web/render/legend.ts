// The legend's entries, and their small pictures, drawn by the code that draws the map.
import type { Form, Shape, Terrain } from '../../wasm/engine/live-types';
import type { Tile } from '../../wasm/engine/scene-types';
import { contextOf } from './canvas';
import { drawShape } from './forms';
import type { Picture } from './picture';
import { looks } from './roles';
import { shapeOf } from './shape';
import { drawDetailedTerrain } from './terrain';
import type { Theme } from './theme';
import { kindOf } from './tiles';

export type LegendEntry = { text: string } & ({ shape: Shape; colour: string } | { tile: Tile });

export const sampleSide = 20;
const largestSurveyedMap = 2 ** 18;

const samples: Record<Form, number[]> = {
  cells: [0, 0],
  outline: [0, 0],
  heat: [0, 0, 0.7],
  line: [-0.5, 0, 0.5, 0],
  polygon: [-0.5, 0.4, -0.2, -0.4, 0.5, -0.4, 0.2, 0.4],
  segments: [-0.5, 0.3, 0.5, -0.3],
  arrows: [-0.5, 0, 0.5, 0],
  discs: [0, 0, 0.35],
  rings: [0, 0, 0.4],
  markers: [0, 0],
  label: [],
  numbers: [0, 0, 12],
};

const surveys = new WeakMap<Terrain, LegendEntry[]>();

/** One entry for each name or kind of tile on the map, apart from those that explain themselves. */
function tileEntries(terrain: Terrain): LegendEntry[] {
  const known = surveys.get(terrain);
  if (known) return known;
  const { symbols, tiles } = terrain;
  const present = new Uint8Array(128);
  // A huge map is sampled, since this runs again for every cell that is painted.
  const stride = Math.floor(symbols.length / largestSurveyedMap) | 1;
  for (let at = 0; at < symbols.length; at += stride) present[symbols[at]] = 1;
  const used = Object.entries(tiles).filter(([symbol]) => present[symbol.charCodeAt(0)]);
  const titleOf = (tile: Tile) => tile.name || kindOf(tile).replace(/^./, (letter) => letter.toUpperCase());
  const listed = used
    .map(([, tile]) => tile)
    .filter((tile) => tile.name || !['floor', 'wall'].includes(kindOf(tile)));
  const entries = [...new Map(listed.map((tile) => [titleOf(tile), tile]))].map(([text, tile]) => ({
    text,
    tile,
  }));
  surveys.set(terrain, entries);
  return entries;
}

/** An entry that agents of several colours share is grey. */
export function legendOf({ panes, theme }: Picture): LegendEntry[] {
  const entries = new Map<string, { text: string; shape: Shape; colour: string }>();
  for (const { shape, colour } of panes.flatMap((pane) => pane.shapes)) {
    if (shape.legend === '' || shape.form === 'label') continue;
    const first = entries.get(shape.legend);
    if (!first) entries.set(shape.legend, { text: shape.legend, shape, colour });
    else if (first.colour !== colour) first.colour = theme.muted;
  }
  return [...entries.values(), ...tileEntries(panes[0].terrain)];
}

export function drawSample(canvas: HTMLCanvasElement, entry: LegendEntry, theme: Theme): void {
  const pixelRatio = 2;
  canvas.width = canvas.height = sampleSide * pixelRatio;
  const context = contextOf(canvas);
  context.scale(pixelRatio, pixelRatio);
  const scale = 'shape' in entry && entry.shape.form === 'numbers' ? 28 : 16;
  const corner = (sampleSide - scale) / 2;
  const view = { width: sampleSide, height: sampleSide, scale, left: corner, top: corner, pixelRatio };
  const pen = { context, view, theme };
  if ('tile' in entry) {
    drawDetailedTerrain(pen, { width: 1, height: 1, symbols: Uint8Array.of(0), tiles: { '\0': entry.tile } });
    return;
  }
  const { form, role } = entry.shape;
  // A faint fill that reads well over a large area is lost in a small one.
  const coats = looks[role].fill < 0.2 || form === 'heat' ? 2 : 1;
  for (let coat = 0; coat < coats; coat++) drawShape(pen, shapeOf(form, role, samples[form]), entry.colour);
}
