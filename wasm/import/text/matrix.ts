// JSON that is no editor's own format: a list of rows, alone or inside an object.
import type { TileMap } from '../../engine/scene-types';
import { checkMapSize } from '../cells';
import { type Fields, fields, text } from '../json';
import type { Reader } from '../source';
import { malformed, quoteAll, unsupported } from '../words';
import { openAsciiArt } from './ascii-art';
import { Table } from './table';
import { tableReader } from './table-reader';

const isText = (value: unknown) => typeof value === 'string';
const isMatrix = (value: unknown): value is unknown[][] =>
  Array.isArray(value) && value.length > 0 && value.every(Array.isArray);
const isRows = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.every(isText);

function openMatrix(matrix: unknown[][], notes: string[]): Reader {
  const table = new Table();
  matrix.forEach((row, y) => {
    checkMapSize(Math.max(row.length, 1), matrix.length);
    if (row.some((value) => typeof value === 'object' && value !== null)) {
      throw malformed(`Row ${y + 1} holds a list or an object; each cell must be a number or text.`);
    }
    table.addRow(row.map(text), `Row ${y + 1}`);
  });
  return tableReader('Matrix', table, notes);
}

/** Headoff's own maps pass through, to be validated by whatever they are given to. */
function openOwnMap(map: Fields, rows: string[], notes: string[]): Reader {
  checkMapSize(rows[0].length, rows.length);
  return {
    format: 'Headoff map',
    read: async () => ({ map: { ...map, rows } as TileMap, notes, choices: {} }),
  };
}

export function openJsonMatrix(json: unknown): Reader {
  if (isMatrix(json)) return openMatrix(json, []);
  if (isRows(json)) {
    checkMapSize(Math.max(1, ...json.slice(0, 5000).map((row) => row.length)), json.length);
    const lines = json.map((row, y) => ({ text: row, number: y + 1 }));
    return openAsciiArt(lines, 'Row');
  }
  const root = fields(json);
  const inner = fields(root.map);
  if (isRows(root.rows)) return openOwnMap(root, root.rows, []);
  if (isRows(inner.rows)) return openOwnMap(inner, inner.rows, ['Took the map, and no more, from a scene.']);
  const matrices = Object.entries(root).filter((entry): entry is [string, unknown[][]] => isMatrix(entry[1]));
  const keys = quoteAll(matrices.map(([key]) => key));
  if (matrices.length === 1) return openMatrix(matrices[0][1], [`Read the matrix under ${keys}.`]);
  if (matrices.length > 1) throw unsupported(`The JSON holds several matrices: ${keys}. Keep one.`);
  throw unsupported(
    'The JSON is not a Tiled map, an LDtk project or a list of rows such as [[0, 1], [0, 0]].',
  );
}
