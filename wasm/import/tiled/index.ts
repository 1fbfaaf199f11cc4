// Tiled maps, from their JSON or from XML in the same shape.
import { HeadoffError } from '../../engine/error';
import { limits } from '../../engine/limits';
import type { Point } from '../../engine/scene-types';
import { type Fields, number, records, text } from '../json';
import type { Reading, Source } from '../source';
import type { ImportOptions } from '../types';
import { checkMapSize, Walls } from '../walls';
import {
  count,
  malformed,
  named,
  notInFile,
  pastLimit,
  quote,
  quoteAll,
  sameName,
  unsupported,
} from '../words';
import { type Block, blocksOf, eachTile, type Layer, layersOf, nameOf } from './layers';
import { Painter, type Reason } from './painter';
import { Companions, openTilesets } from './tilesets';

interface SurveyedLayer extends Layer {
  blocks: Block[];
  tiles: number;
}

interface Survey {
  root: Fields;
  layers: SurveyedLayer[];
  origin: Point;
  size: Point;
  cellSize: Point;
}

const explanations: Record<Reason, string> = {
  layer: 'Walls are what stands on the',
  property: 'Walls are what has a property such as "solid" on the',
  shape: 'Walls are the tiles with a collision shape on the',
};

function checkKind(root: Fields): void {
  if (!root.layers) {
    const kind = root.type === 'template' ? 'object template' : 'tileset';
    throw unsupported(
      `The file is a Tiled ${kind}, and not a map. Open it together with a map that uses it.`,
    );
  }
  const orientation = text(root.orientation).toLowerCase() || 'orthogonal';
  if (orientation !== 'orthogonal') {
    throw unsupported(
      `The Tiled map is ${orientation.slice(0, 40)}. Headoff reads only orthogonal maps, of square cells.`,
    );
  }
}

/** Reads every layer once, which checks it, counts its tiles and finds how far an infinite map reaches. */
async function survey(root: Fields): Promise<Survey> {
  checkKind(root);
  const cellSize: Point = [number(root, 'tilewidth'), number(root, 'tileheight')];
  if (!(Math.min(...cellSize) >= 1))
    throw malformed('The map must have a tile width and height of at least 1.');
  const isInfinite = /^(1|true)$/i.test(text(root.infinite));
  const stated: Point = [number(root, 'width'), number(root, 'height')];
  if (!isInfinite) checkMapSize(...stated);
  const layers = layersOf(root).map((layer) => ({ ...layer, blocks: blocksOf(layer, isInfinite), tiles: 0 }));
  const cells = layers
    .flatMap(({ blocks }) => blocks)
    .reduce((sum, { width, height }) => sum + width * height, 0);
  if (cells > limits.gridCells) throw pastLimit('The layers together are past the limit of 2^27 cells.');

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    const [shiftX, shiftY] = layer.offset.map((pixels, axis) => Math.round(pixels / cellSize[axis]));
    await eachTile(layer, layer.blocks, (_, x, y) => {
      layer.tiles++;
      left = Math.min(left, x + shiftX);
      right = Math.max(right, x + shiftX);
      top = Math.min(top, y + shiftY);
      bottom = Math.max(bottom, y + shiftY);
    });
  }
  if (!isInfinite || left > right) return { root, layers, cellSize, origin: [0, 0], size: stated };
  return { root, layers, cellSize, origin: [left, top], size: [right - left + 1, bottom - top + 1] };
}

/** A layer answers to its own name, to that of a group around it, and to its path, such as "cave/walls". */
function isCalled({ path }: Layer, wanted: string): boolean {
  return path.some(
    (name, depth) => sameName(name, wanted) || sameName(path.slice(0, depth + 1).join('/'), wanted),
  );
}

function describeLayer({ fields, tiles }: SurveyedLayer, reasons?: Set<Reason>): string {
  const all =
    fields.type === 'tilelayer' ? count(tiles, 'tile') : count(records(fields.objects).length, 'object');
  return reasons?.size && !reasons.has('layer') ? `marked ones of ${all}` : all;
}

function notesOn(
  { layers, origin, cellSize }: Survey,
  used: Map<Layer, Set<Reason>>,
  missing: string[],
): string[] {
  const notes = Object.entries(explanations).flatMap(([reason, opening]) => {
    const names = [...used]
      .filter(([, reasons]) => reasons.has(reason as Reason))
      .map(([layer]) => nameOf(layer));
    return names.length > 0 ? [`${opening} ${named('layer', names)}.`] : [];
  });
  const ignored = layers.filter((layer) => !used.has(layer)).map(nameOf);
  if (ignored.length > 0) notes.push(`Ignored the ${named('layer', ignored)}.`);
  if (missing.length > 0) notes.push(`Read without ${quoteAll(missing)}, which may mark more walls.`);
  if (origin.some(Boolean))
    notes.push(`Cut the infinite map to its tiles: cell 0, 0 is Tiled's ${origin.join(', ')}.`);
  if (cellSize[0] !== cellSize[1])
    notes.push(`Tiles of ${cellSize.join(' by ')} pixels became square cells.`);
  return notes;
}

function askForLayers(names: string[], missing: string[]): HeadoffError {
  const orAdd = missing.length > 0 ? `, or add ${quoteAll(missing)}, which may mark some` : '';
  const request =
    names.length === 1
      ? `Say whether the layer ${quote(names[0])} is walls`
      : `Say which of the layers ${quoteAll(names)} are walls`;
  return new HeadoffError(
    'ambiguous',
    'layers',
    `Nothing in the map is marked as solid. ${request}${orAdd}.`,
  );
}

async function read(map: Survey, { layers: wanted, files }: ImportOptions): Promise<Reading> {
  const layers = map.layers.filter(({ fields }) => fields.type !== 'imagelayer');
  const unknown = wanted?.find((name) => !layers.some((layer) => isCalled(layer, name)));
  if (unknown !== undefined) throw notInFile('layers', 'tile or object layer', unknown, layers.map(nameOf));

  const companions = new Companions(files);
  const walls = new Walls(...map.size);
  const findTile = await openTilesets(records(map.root.tilesets), companions);
  const painter = new Painter(walls, map.origin, map.cellSize, findTile, companions);
  const used = new Map<Layer, Set<Reason>>();
  for (const layer of layers) {
    if (wanted ? !wanted.some((name) => isCalled(layer, name)) : layer.mark === false) continue;
    const reasons = await painter.paint(layer, layer.blocks, wanted ? 'all' : 'marked');
    if (wanted || layer.mark || reasons.size > 0) used.set(layer, reasons);
  }

  const missing = [...companions.missing];
  const isUnclear = !wanted && used.size === 0 && layers.length > 0;
  const candidates = layers.map((layer) => ({
    name: nameOf(layer),
    detail: describeLayer(layer, used.get(layer)),
    chosen: used.has(layer),
  }));
  return {
    map: walls.toMap(),
    notes: notesOn(map, used, missing),
    question: isUnclear ? askForLayers(layers.map(nameOf), missing) : undefined,
    choices: { layers: candidates, missing },
  };
}

export async function openTiled(root: Fields): Promise<Source> {
  const map = await survey(root);
  return { format: 'Tiled map', read: (options) => read(map, options) };
}
