import type { Point, Tile } from '../../wasm/engine/scene-types';
import { sameJson } from '../player/patch';
import { isOnMap, lineCells, roundCell, sameCell, symbolAt, tileAt, widened } from './cells';
import { removeDoorsUnder } from './doors';
import type { Session } from './session';
import type { Gesture, Pointer } from './tool';

export const [floor, wall] = ['.', '#'];

/** Paints the cells that are on the map and not yet that tile. */
export function paint(session: Session, tile: string, cells: Point[]): void {
  const { terrain } = session;
  const changed = cells.filter((cell) => isOnMap(terrain, cell) && symbolAt(terrain, cell) !== tile);
  if (changed.length === 0 || !session.edit({ type: 'paint', tile, cells: changed })) return;
  removeDoorsUnder(session, tile, (door) => changed.some((cell) => sameCell(cell, door)));
}

/** Whether a gesture paints or erases is fixed by the cell where it starts. */
export function tileOrFloor(session: Session, tile: string, start: Pointer): string {
  const there =
    tile === wall ? tileAt(session.terrain, start.cell).wall : symbolAt(session.terrain, start.cell) === tile;
  return there && start.onMap ? floor : tile;
}

/** A freehand stroke, without gaps however fast the pointer moves. */
export function stroke(session: Session, start: Pointer, tile: string, size = 1): Gesture {
  let last = roundCell(start.at);
  const drag = ({ at }: Pointer) => {
    const cell = roundCell(at);
    paint(session, tile, widened(lineCells(last, cell), size));
    last = cell;
  };
  drag(start);
  return { drag, release: drag };
}

/** The symbol of this tile in the map's legend, to which it is added if need be. */
export function symbolFor(session: Session, tile: Tile, preferred: string): string | undefined {
  const { scene, terrain } = session;
  const legend = scene.map.legend ?? {};
  const known = Object.keys(legend).find((symbol) => sameJson(legend[symbol], tile));
  if (known) return known;
  const symbol = [...`${preferred}ABCDEFHIJKLMNPQRTUWXYZabcdefghijklmnpqrstuwxyz`].find(
    (letter) => !terrain.tiles[letter],
  );
  if (!symbol) session.say('The map has no symbol left for another kind of tile.', 'error');
  return symbol && session.revise({ ...scene, map: { ...scene.map, legend: { ...legend, [symbol]: tile } } })
    ? symbol
    : undefined;
}
