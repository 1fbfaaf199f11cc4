import { applyPalette, GIFEncoder, quantize } from 'gifenc';

const leaveInPlace = 1;

/** Collects frames. Each stores only the pixels that changed, which keeps a still map out of the file. */
export class Gif {
  readonly #encoder = GIFEncoder();
  #previous: Uint32Array | undefined;

  add({ data, width, height }: ImageData, milliseconds: number): void {
    const palette = quantize(data, 255);
    const indices = applyPalette(data, palette);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    const pixels = new Uint32Array(data.buffer);
    this.#previous?.forEach((pixel, index) => {
      if (pixel === pixels[index]) indices[index] = transparentIndex;
    });
    this.#previous = pixels;
    const options = {
      palette,
      delay: milliseconds,
      transparent: true,
      transparentIndex,
      dispose: leaveInPlace,
    };
    this.#encoder.writeFrame(indices, width, height, options);
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: 'image/gif' });
  }
}
