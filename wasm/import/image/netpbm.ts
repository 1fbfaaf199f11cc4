// PBM, PGM and PPM, as text (P1 to P3) or as bytes (P4 to P6).
import { checkImageSize, type Greys, type Shade } from './greys';

const [hash, zero, lineFeed, carriageReturn] = [...'#0\n\r'].map((character) => character.charCodeAt(0));
const isDigit = (byte: number) => byte >= zero && byte <= zero + 9;
const isSpace = (byte: number) => byte === 32 || (byte >= 9 && byte <= 13);

const magicOf = (bytes: Uint8Array) =>
  /^(\xef\xbb\xbf)?P([1-6])/.exec(String.fromCharCode(...bytes.subarray(0, 5)));

export const isNetpbm = (bytes: Uint8Array) => magicOf(bytes) !== null;

/** Reads numbers written as text, between white space and comments. */
class Scanner {
  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {}

  number(mostDigits = 10): number {
    const { bytes } = this;
    for (this.skipComment(); isSpace(bytes[this.at]); this.skipComment()) this.at++;
    if (this.at >= bytes.length) throw new Error('it is cut short');
    if (!isDigit(bytes[this.at])) throw new Error(`byte ${this.at + 1} is not part of a number`);
    let value = 0;
    for (let digits = 0; digits < mostDigits && isDigit(bytes[this.at]); digits++) {
      value = 10 * value + bytes[this.at++] - zero;
    }
    return value;
  }

  skipComment(): void {
    const { bytes } = this;
    if (bytes[this.at] !== hash) return;
    while (this.at < bytes.length && bytes[this.at] !== lineFeed && bytes[this.at] !== carriageReturn)
      this.at++;
  }
}

/** The bytes after the one space that ends the header, which Windows may have written as two. */
function rasterOf(bytes: Uint8Array, scanner: Scanner, size: number): Uint8Array {
  scanner.skipComment();
  const rest = bytes.subarray(scanner.at + 1);
  if (rest.length < size)
    throw new Error(`it holds ${rest.length} bytes of pixels, where its size calls for ${size}`);
  const endsInTwo = bytes[scanner.at] === carriageReturn && rest[0] === lineFeed && rest.length > size;
  return rest.subarray(Number(endsInTwo));
}

export function decodeNetpbm(bytes: Uint8Array, shade: Shade): Greys {
  const magic = magicOf(bytes);
  const kind = Number(magic?.[2]);
  const scanner = new Scanner(bytes, magic?.[0].length ?? 0);
  const [width, height] = [scanner.number(), scanner.number()];
  checkImageSize(width, height);
  const isBitmap = kind % 3 === 1;
  const channels = kind % 3 === 0 ? 3 : 1;
  const most = isBitmap ? 1 : scanner.number();
  if (most < 1 || most > 65_535) throw new Error('its brightest value is not from 1 to 65,535');

  function sampler(): (index: number) => number {
    if (kind <= 3) return () => scanner.number(isBitmap ? 1 : 10);
    const rowBytes = isBitmap ? Math.ceil(width / 8) : width * channels * (most > 255 ? 2 : 1);
    const raster = rasterOf(bytes, scanner, rowBytes * height);
    if (most > 255) return (index) => 256 * raster[2 * index] + raster[2 * index + 1];
    if (!isBitmap) return (index) => raster[index];
    return (index) => {
      const x = index % width;
      return (raster[Math.floor(index / width) * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1;
    };
  }

  const sample = sampler();
  const level = (index: number) => {
    const value = sample(index);
    if (value > most) throw new Error(`it holds the value ${value}, above its brightest of ${most}`);
    // In a bitmap, 1 is ink.
    return (255 * (isBitmap ? 1 - value : value)) / most;
  };
  const greys = new Uint8Array(width * height).map((_, pixel) => {
    const first = level(channels * pixel);
    return channels === 1
      ? shade(first, first, first, 255)
      : shade(first, level(3 * pixel + 1), level(3 * pixel + 2), 255);
  });
  return { width, height, greys, notes: [] };
}
