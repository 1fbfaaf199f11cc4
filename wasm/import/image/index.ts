import { imageDimensionsFromData } from 'image-dimensions';
import { limits } from '../../engine/limits';
import { unreadable } from '../inflate';
import type { Reading, Source } from '../source';
import type { ImportOptions } from '../types';
import { checkMapSize, Walls } from '../walls';
import { count, malformed, pastLimit } from '../words';
import { type Greys, mostPixels } from './greys';

async function decode(bytes: Uint8Array, type: string): Promise<Greys> {
  if (type === 'png') return (await import('./png')).decodePng(bytes);
  if (type === 'jpeg') return (await import('./jpeg')).decodeJpeg(bytes);
  return (await import('./gif')).decodeGif(bytes);
}

/** The mean grey of a cell. Those at the right and bottom edges may be cut short. */
function meanGrey({ width, height, greys }: Greys, left: number, top: number, size: number): number {
  const [right, bottom] = [Math.min(left + size, width), Math.min(top + size, height)];
  let sum = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += greys[y * width + x];
  return sum / ((right - left) * (bottom - top));
}

function readImage(image: Greys, options: ImportOptions): Reading {
  const { threshold = 128, invert = false, cellSize = 1 } = options;
  const [width, height] = [Math.ceil(image.width / cellSize), Math.ceil(image.height / cellSize)];
  checkMapSize(width, height, ' Choose a larger cell size.');
  const walls = new Walls(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isDark = meanGrey(image, x * cellSize, y * cellSize, cellSize) < threshold;
      if (isDark !== invert) walls.add(x, y);
    }
  }
  const shade = invert ? `at least as light as ${threshold}` : `darker than ${threshold}`;
  return {
    map: walls.toMap(),
    notes: [`Walls are cells ${shade} of 255, at ${count(cellSize, 'pixel')} a side.`, ...image.notes],
    choices: { image: { width: image.width, height: image.height, threshold, invert, cellSize } },
  };
}

export async function openImage(bytes: Uint8Array): Promise<Source> {
  const header = imageDimensionsFromData(bytes);
  if (!header?.width || !header.height) throw malformed('The image is damaged: its header gives no size.');
  const { width, height, type } = header;
  if (width * height > mostPixels || Math.max(width, height) > limits.gridSide) {
    const limit = '16,384 a side and 64 MB once decoded (4,096 by 4,096)';
    throw pastLimit(`The image is ${width} by ${height} pixels, past the limit of ${limit}.`);
  }
  const format = `${type.toUpperCase()} image`;
  const image = await decode(bytes, type).catch((cause) => {
    throw unreadable(`The ${format}`, cause);
  });
  return { format, pixels: [width, height], read: async (options) => readImage(image, options) };
}
