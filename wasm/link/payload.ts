// A scene as bytes: one line of JSON, and then its cells and inputs through the arithmetic coder.
import type { Core } from '../engine/core';
import { HeadoffError } from '../engine/error';
import { generateMap } from '../engine/generate';
import { limits } from '../engine/limits';
import type { Scene, TileMap } from '../engine/scene-types';
import { codeInputs, type InputKind, listKinds } from './input-model';
import { codeCells } from './map-model';
import { BitReader, BitWriter } from './range-coder';

/** `rest` is the scene without its rows; `kinds` is there when it has inputs. */
type Header = [width: number, height: number, rest: Scene, kinds?: InputKind[]];

const endOfHeader = '\n'.charCodeAt(0);

const cellsOfRows = (rows: string[]) => new TextEncoder().encode(rows.join(''));

function generatedCells(
  core: Core,
  { generator }: TileMap,
  width: number,
  height: number,
): Uint8Array | undefined {
  if (!generator) return undefined;
  const { rows } = generateMap(core, generator);
  return rows.length === height && rows[0].length === width ? cellsOfRows(rows) : undefined;
}

/** The scene must be valid. */
export function packScene(core: Core, scene: Scene): Blob {
  const { rows } = scene.map;
  const [width, height] = [rows[0].length, rows.length];
  const rest = { ...scene, map: { ...scene.map, rows: undefined }, inputs: undefined };
  const header: unknown[] = [width, height, rest];
  const writer = new BitWriter();
  codeCells(writer, cellsOfRows(rows), width, generatedCells(core, scene.map, width, height));
  if (scene.inputs) {
    const { kinds, indices } = listKinds(scene.inputs);
    codeInputs(writer, kinds, { inputs: scene.inputs, indices });
    header.push(kinds);
  }
  return new Blob([`${JSON.stringify(header)}\n`, writer.finish()]);
}

export function headerOf(bytes: Uint8Array): Header {
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(endOfHeader))));
}

/** The result still has to be validated. */
export function unpackScene(core: Core, bytes: Uint8Array, longestSide = limits.sceneSide): Scene {
  const [width, height, scene, kinds] = headerOf(bytes);
  if (width > longestSide || height > longestSide) {
    const message = `The link's map is ${width} by ${height}; the limit is ${longestSide} cells a side.`;
    throw new HeadoffError('limit', 'link', message);
  }
  if (!(width >= 1 && height >= 1)) throw new RangeError('The map has no size.');
  const reader = new BitReader(bytes.subarray(bytes.indexOf(endOfHeader) + 1));
  const cells = new Uint8Array(width * height);
  codeCells(reader, cells, width, generatedCells(core, scene.map, width, height));
  const text = new TextDecoder().decode(cells);
  scene.map.rows = Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
  if (kinds) scene.inputs = codeInputs(reader, kinds);
  return scene;
}
