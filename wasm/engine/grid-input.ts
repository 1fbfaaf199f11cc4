// Hands a caller's map to the core. Its cells go through memory, since a large map is too much for JSON.
import { refuse } from './arguments';
import { type Core, checked, toJson } from './core';
import { HeadoffError } from './error';
import { limits } from './limits';

export interface MapReceiver {
  reserve(cells: number): Uint8Array;
  build(width: number, height: number, fromWalls: boolean, rest: string): void;
  read(map: string): void;
}

type Fields = Record<string, unknown>;

function side(value: unknown, field: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1) return value;
  return refuse(field, 'must be a whole number from 1 to 16384.');
}

function checkGridSize(width: number, height: number, field: string): void {
  const tooLong = Math.max(width, height) > limits.gridSide;
  if (!tooLong && width * height <= limits.gridCells) return;
  const limit = tooLong ? `${limits.gridSide} cells a side` : `2^27 (${limits.gridCells}) cells`;
  throw new HeadoffError('limit', field, `${field} is ${width} by ${height}; the limit is ${limit}.`);
}

// Unlike instanceof, this also knows an array from another frame.
const isBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && 'BYTES_PER_ELEMENT' in value && value.BYTES_PER_ELEMENT === 1;

function sendWalls(core: Core, receiver: MapReceiver, map: Fields): void {
  const { width: givenWidth, height: givenHeight, walls, ...rest } = map;
  const width = side(givenWidth, 'map.width');
  const height = side(givenHeight, 'map.height');
  checkGridSize(width, height, 'map');
  if (!isBytes(walls)) refuse('map.walls', 'must be a Uint8Array, row by row, that is non-zero for a wall.');
  if (walls.length !== width * height) {
    refuse(
      'map.walls',
      `has ${walls.length} cells, but a map of ${width} by ${height} has ${width * height}.`,
    );
  }
  const json = toJson(rest, 'map');
  checked(core, receiver.reserve(width * height)).set(walls);
  checked(core, receiver.build(width, height, true, json));
}

function sendRows(core: Core, receiver: MapReceiver, { rows, ...rest }: Fields): void {
  if (!Array.isArray(rows)) refuse('map.rows', 'must be a list with one text for each row, such as ["..#"].');
  const width = typeof rows[0] === 'string' ? rows[0].length : 1;
  if (rows.length * width === 0) refuse('map.rows', 'is empty; a map needs at least one cell.');
  checkGridSize(width, rows.length, 'map.rows');
  const json = toJson(rest, 'map');
  const cells = checked(core, receiver.reserve(width * rows.length));
  const encoder = new TextEncoder();
  for (const [y, row] of rows.entries()) {
    const field = `map.rows[${y}]`;
    if (typeof row !== 'string') refuse(field, 'must be text, with one tile for each cell.');
    if (/\P{ASCII}/u.test(row)) {
      refuse(field, 'has a character outside ASCII; each tile is one ASCII character, such as . or #.');
    }
    if (row.length !== width) {
      refuse(field, `has ${row.length} cells, but the first row has ${width}; all must be equally long.`);
    }
    cells.set(encoder.encode(row), y * width);
  }
  checked(core, receiver.build(width, rows.length, false, json));
}

export function sendMap(core: Core, receiver: MapReceiver, map: unknown): void {
  if (typeof map !== 'object' || map === null || Array.isArray(map)) {
    refuse('map', 'must be an object with rows, or with width, height and walls.');
  }
  const fields: Fields = { ...map };
  if (fields.generator !== undefined) checked(core, receiver.read(toJson(map, 'map')));
  else if (fields.rows === undefined && (fields.walls ?? fields.width) !== undefined) {
    sendWalls(core, receiver, fields);
  } else sendRows(core, receiver, fields);
}
