// What is learnt of a map before any option applies, and what its other files add to that.
import { limits } from '../../engine/limits';
import type { Point } from '../../engine/scene-types';
import { checkMapSize } from '../cells';
import { type Fields, number, records, text } from '../json';
import type { ImportOptions } from '../types';
import { malformed, pastLimit, unsupported } from '../words';
import { type Block, blocksOf, eachTile, type Layer, layersOf } from './layers';
import { ObjectReader, type PlacedObject } from './objects';
import { OtherFiles } from './other-files';
import { Projection } from './projection';
import { openTilesets, type TileFinder, withoutFlags } from './tilesets';

interface SurveyedLayer extends Layer {
  blocks: Block[];
  /** How often it holds each tile, by global number. */
  tiles: Map<number, number>;
  tileCount: number;
}

/** In tiles. The right and bottom are not included. */
export type Extent = [least: Point, most: Point];

export interface Survey {
  root: Fields;
  projection: Projection;
  layers: SurveyedLayer[];
  isInfinite: boolean;
  /** Of an infinite map, as far as its tiles reach. */
  extent: Extent;
}

export interface LevelLayer extends SurveyedLayer {
  objects: PlacedObject[];
}

export interface Level extends Survey {
  layers: LevelLayer[];
  findTile: TileFinder;
  missing: string[];
}

const mostDistinctTiles = 2 ** 20;

function projectionOf(root: Fields): Projection {
  if (!root.layers) {
    const kind = root.type === 'template' ? 'object template' : 'tileset';
    throw unsupported(
      `The file is a Tiled ${kind}, and not a map. Open it together with a map that uses it.`,
    );
  }
  const orientation = text(root.orientation).toLowerCase() || 'orthogonal';
  if (orientation !== 'orthogonal' && orientation !== 'isometric') {
    throw unsupported(
      `The Tiled map is ${orientation.slice(0, 40)}. Headoff reads orthogonal and isometric maps, whose cells form a square grid.`,
    );
  }
  const tileSize: Point = [number(root, 'tilewidth'), number(root, 'tileheight')];
  if (!(Math.min(...tileSize) >= 1))
    throw malformed('The map must have a tile width and height of at least 1.');
  return new Projection(tileSize, orientation === 'isometric');
}

/** Reads every layer once, which checks it, counts its tiles and finds how far an infinite map reaches. */
export async function survey(root: Fields): Promise<Survey> {
  const projection = projectionOf(root);
  const isInfinite = /^(1|true)$/i.test(text(root.infinite));
  const stated: Point = [number(root, 'width'), number(root, 'height')];
  if (!isInfinite) checkMapSize(...stated);
  const layers = layersOf(root).map(
    (layer): SurveyedLayer => ({
      ...layer,
      blocks: blocksOf(layer, isInfinite),
      tiles: new Map(),
      tileCount: 0,
    }),
  );
  const cells = layers
    .flatMap(({ blocks }) => blocks)
    .reduce((sum, { width, height }) => sum + width * height, 0);
  if (cells > limits.gridCells) throw pastLimit('The layers together are past the limit of 2^27 cells.');

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let distinct = 0;
  for (const layer of layers) {
    const [shiftX, shiftY] = projection.tilesMovedBy(layer.offset);
    await eachTile(layer, layer.blocks, (gid, x, y) => {
      const earlier = layer.tiles.get(withoutFlags(gid)) ?? 0;
      if (earlier === 0 && ++distinct > mostDistinctTiles) {
        throw pastLimit('The layers together are past the limit of 2^20 different tiles.');
      }
      layer.tiles.set(withoutFlags(gid), earlier + 1);
      layer.tileCount++;
      left = Math.min(left, x + shiftX);
      right = Math.max(right, x + shiftX + 1);
      top = Math.min(top, y + shiftY);
      bottom = Math.max(bottom, y + shiftY + 1);
    });
  }
  const extent: Extent =
    isInfinite && left < right
      ? [
          [left, top],
          [right, bottom],
        ]
      : [[0, 0], stated];
  return { root, projection, layers, isInfinite, extent };
}

export async function withOtherFiles(map: Survey, given: ImportOptions['files']): Promise<Level> {
  const files = new OtherFiles(given);
  const findTile = await openTilesets(records(map.root.tilesets), files);
  const reader = new ObjectReader(map.layers, map.projection, findTile, files);
  const layers: LevelLayer[] = [];
  for (const layer of map.layers) layers.push({ ...layer, objects: await reader.objectsOf(layer) });
  return { ...map, layers, findTile, missing: [...files.missing] };
}
