import { limits } from '../../engine/limits';

export const mostPixels = limits.fileBytes / 4;

export interface Greys {
  width: number;
  height: number;
  /** Row-major, from 0 for black to 255 for white. */
  greys: Uint8Array;
  notes: string[];
}

/** A colour's brightness (Rec. 601), as it would look on white paper. */
export function greyOf(red: number, green: number, blue: number, alpha = 255): number {
  const brightness = (299 * red + 587 * green + 114 * blue) / 1000;
  return Math.round(255 - ((255 - brightness) * alpha) / 255);
}

export function greysOfRgba(rgba: Uint8Array): Uint8Array {
  const greys = new Uint8Array(rgba.length / 4);
  return greys.map((_, at) => greyOf(rgba[4 * at], rgba[4 * at + 1], rgba[4 * at + 2], rgba[4 * at + 3]));
}
