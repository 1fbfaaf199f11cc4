import { limits } from '../../engine/limits';
import { Cells, checkMapSize } from '../cells';
import { malformed, pastLimit } from '../words';

export const mostPixels = limits.fileBytes / 4;
/** What ROS's map savers write for space that the robot has not seen. */
export const unknownGrey = 205;

export interface Greys {
  width: number;
  height: number;
  /** Row-major, from 0 for black to 255 for white. */
  greys: Uint8Array;
  notes: string[];
}

/** Reduces a colour, whose parts run from 0 to 255, to one byte. */
export type Shade = (red: number, green: number, blue: number, alpha: number) => number;

/** A colour's brightness (Rec. 601), as it would look on white paper. */
export const onPaper: Shade = (red, green, blue, alpha) => {
  const brightness = (299 * red + 587 * green + 114 * blue) / 1000;
  return Math.round(255 - ((255 - brightness) * alpha) / 255);
};

export function greysOfRgba(rgba: Uint8Array, shade: Shade): Uint8Array {
  const greys = new Uint8Array(rgba.length / 4);
  return greys.map((_, at) => shade(rgba[4 * at], rgba[4 * at + 1], rgba[4 * at + 2], rgba[4 * at + 3]));
}

export function checkImageSize(width = 0, height = 0): void {
  if (!width || !height) throw malformed('The image is damaged: its header gives no size.');
  if (width * height > mostPixels || Math.max(width, height) > limits.gridSide) {
    const limit = '16,384 a side and 64 MB once decoded (4,096 by 4,096)';
    throw pastLimit(`The image is ${width} by ${height} pixels, past the limit of ${limit}.`);
  }
}

/** Calls back with the pixels of each cell. Those at the right and bottom edges may be fewer. */
export function eachCell(
  { width, height, greys }: Greys,
  size: number,
  visit: (x: number, y: number, mean: number, darkest: number, lightest: number) => void,
): void {
  for (let top = 0; top < height; top += size) {
    for (let left = 0; left < width; left += size) {
      const right = Math.min(left + size, width);
      const bottom = Math.min(top + size, height);
      let sum = 0;
      let darkest = 255;
      let lightest = 0;
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const grey = greys[y * width + x];
          sum += grey;
          darkest = Math.min(darkest, grey);
          lightest = Math.max(lightest, grey);
        }
      }
      visit(left / size, top / size, sum / ((right - left) * (bottom - top)), darkest, lightest);
    }
  }
}

export function cellsFor({ width, height }: Greys, size: number): Cells {
  const [across, down] = [Math.ceil(width / size), Math.ceil(height / size)];
  checkMapSize(across, down, ' Choose a larger cell size.');
  return new Cells(across, down);
}

/** How many pixels have each grey. */
export function histogramOf({ greys }: Greys): Uint32Array {
  const counts = new Uint32Array(256);
  for (let at = 0; at < greys.length; at++) counts[greys[at]]++;
  return counts;
}
