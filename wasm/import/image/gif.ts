import { GifReader } from 'omggif';
import { type Greys, greysOfRgba, type Shade } from './greys';

export function decodeGif(bytes: Uint8Array, shade: Shade): Greys {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frame = reader.frameInfo(0);
  if (frame.x + frame.width > width || frame.y + frame.height > height) {
    throw new Error('its first frame is larger than the picture');
  }
  const rgba = new Uint8Array(4 * width * height);
  reader.decodeAndBlitFrameRGBA(0, rgba);
  const notes = reader.numFrames() > 1 ? [`Read the first of ${reader.numFrames()} frames.`] : [];
  return { width, height, greys: greysOfRgba(rgba, shade), notes };
}
