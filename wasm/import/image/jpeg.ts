import { decode } from 'jpeg-js';
import { type Greys, greysOfRgba, mostPixels, type Shade } from './greys';

export function decodeJpeg(bytes: Uint8Array, shade: Shade): Greys {
  const { width, height, data } = decode(bytes, { useTArray: true, maxResolutionInMP: mostPixels / 1e6 });
  return { width, height, greys: greysOfRgba(data, shade), notes: [] };
}
