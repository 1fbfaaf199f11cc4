// Painting areas, which on a big map hold millions of cells.
import type { Point } from '../../wasm/engine/scene-types';
import { removeDoorsUnder } from './doors';
import { paint } from './painting';
import type { Session } from './session';

/** A larger area is changed in the scene's rows, since a list of its cells would dwarf them. */
const mostRecordedCells = 20_000;

function replaceRows(session: Session, symbols: Uint8Array): void {
  const { scene, terrain } = session;
  const decoder = new TextDecoder();
  const rowAt = (y: number) => decoder.decode(symbols.subarray(y * terrain.width, (y + 1) * terrain.width));
  const rows = Array.from({ length: terrain.height }, (_, y) => rowAt(y));
  const inputs = scene.inputs?.filter(({ type }) => type !== 'paint');
  session.revise({ ...scene, map: { ...scene.map, rows }, inputs });
}

/** `mark` writes the tile's code into a copy of the map's symbols. */
function paintMarked(
  session: Session,
  tile: string,
  mark: (symbols: Uint8Array, code: number) => void,
): void {
  const { symbols, width } = session.terrain;
  const marked = symbols.slice();
  mark(marked, tile.charCodeAt(0));
  const cells: Point[] = [];
  for (let at = 0; at < marked.length && cells.length <= mostRecordedCells; at++) {
    if (marked[at] !== symbols[at]) cells.push([at % width, Math.floor(at / width)]);
  }
  if (cells.length <= mostRecordedCells) {
    paint(session, tile, cells);
    return;
  }
  replaceRows(session, marked);
  removeDoorsUnder(session, tile, ([x, y]) => marked[y * width + x] !== symbols[y * width + x]);
}

export function fillRectangle(session: Session, tile: string, [x0, y0]: Point, [x1, y1]: Point): void {
  const { width } = session.terrain;
  paintMarked(session, tile, (symbols, code) => {
    for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
      symbols.fill(code, y * width + Math.min(x0, x1), y * width + Math.max(x0, x1) + 1);
    }
  });
}

/** Paints the cells that have the same tile as `start`, and are joined to it by straight steps. */
export function flood(session: Session, tile: string, [x, y]: Point): void {
  const { width } = session.terrain;
  paintMarked(session, tile, (symbols, code) => {
    const old = symbols[y * width + x];
    const open: number[] = [];
    const reach = (at: number) => {
      if (symbols[at] !== old || old === code) return;
      symbols[at] = code;
      open.push(at);
    };
    reach(y * width + x);
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      reach(at - width);
      reach(at + width);
      if (at % width > 0) reach(at - 1);
      if (at % width < width - 1) reach(at + 1);
    }
  });
}
