import type { Scene } from '../../wasm/engine/scene-types';

/** Reading a larger map, or making its link, would hold up the page for several frames. */
export const mostCellsOfSmallMap = 2 ** 19;

export function isBig({ map: { rows } }: Scene): boolean {
  return rows.length * rows[0].length > mostCellsOfSmallMap;
}
