import { type DecodedPng, decode } from 'fast-png';
import { inflate } from '../inflate';
import { unsupported } from '../words';
import type { Greys, Shade } from './greys';

const signatureBytes = 8;
const channelsOfColourType = [1, 0, 3, 1, 2, 0, 4];
/** The left, top, step across and step down of each pass of an interlaced picture. */
const adam7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Chunk {
  type: string;
  /** With its length, type and checksum. */
  whole: Uint8Array<ArrayBuffer>;
}

/** The chunks that pixels depend on. Others, such as a colour profile, may inflate without bound. */
function pixelChunks(bytes: Uint8Array<ArrayBuffer>): Chunk[] {
  const view = new DataView(bytes.buffer);
  const chunks: Chunk[] = [];
  for (let at = signatureBytes; at + 12 <= bytes.length; at += view.getUint32(at) + 12) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const isNeeded = chunks.length === 0 ? type === 'IHDR' : ['PLTE', 'tRNS', 'IDAT', 'IEND'].includes(type);
    if (isNeeded) chunks.push({ type, whole: bytes.subarray(at, at + view.getUint32(at) + 12) });
    else if (chunks.length === 0) throw new Error('it does not start with its header');
    if (type === 'IEND') return chunks;
  }
  throw new Error('it is cut short');
}

/** How long the pixel data must be once inflated, by the header. */
function inflatedSize(header: DataView): number {
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  const [depth, colourType, interlaced] = [8, 9, 12].map((at) => header.getUint8(at));
  const bits = depth * channelsOfColourType[colourType];
  if (!bits || depth > 16) throw new Error('its header names an unknown kind of pixel');
  // The decoder would misread these.
  if (interlaced && depth < 8) {
    throw unsupported(
      'Headoff does not read interlaced PNG of 16 colours or fewer. Save it without interlacing.',
    );
  }
  return (interlaced ? adam7 : [[0, 0, 1, 1]]).reduce((sum, [left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    return columns > 0 ? sum + Math.ceil((height - top) / down) * (1 + Math.ceil((columns * bits) / 8)) : sum;
  }, 0);
}

/** Reads one channel of one pixel. Below 8 bits, pixels share bytes and each row starts on a new one. */
function sampler({ data, width, depth, channels }: DecodedPng): (pixel: number, channel: number) => number {
  if (depth >= 8) return (pixel, channel) => data[pixel * channels + channel];
  const rowBits = 8 * Math.ceil((width * depth) / 8);
  return (pixel) => {
    const bit = Math.floor(pixel / width) * rowBits + (pixel % width) * depth;
    return (data[bit >> 3] >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
  };
}

/** `clear` is the tRNS chunk: an alpha for each entry of a palette, or else the one transparent colour. */
function greyReader(
  png: DecodedPng,
  isIndexed: boolean,
  clear: Uint8Array,
  shade: Shade,
): (pixel: number) => number {
  const sample = sampler(png);
  if (isIndexed) {
    const palette = png.palette?.map(([red, green, blue], at) => shade(red, green, blue, clear[at] ?? 255));
    return (pixel) => palette?.[sample(pixel, 0)] ?? 0;
  }
  const { channels } = png;
  const most = 2 ** png.depth - 1;
  const hasAlpha = channels % 2 === 0;
  const clearColour =
    clear.length === 2 * channels
      ? Array.from({ length: channels }, (_, at) => (256 * clear[2 * at] + clear[2 * at + 1]) & most)
      : undefined;
  const step = channels >= 3 ? 1 : 0;
  const level = (pixel: number, channel: number) => (255 * sample(pixel, channel)) / most;
  return (pixel) => {
    const isClear = clearColour?.every((value, channel) => value === sample(pixel, channel));
    const alpha = hasAlpha ? level(pixel, channels - 1) : isClear ? 0 : 255;
    return shade(level(pixel, 0), level(pixel, step), level(pixel, 2 * step), alpha);
  };
}

export async function decodePng(file: Uint8Array, shade: Shade): Promise<Greys> {
  const bytes = new Uint8Array(file);
  const chunks = pixelChunks(bytes);
  const header = new DataView(bytes.buffer, signatureBytes + 8);
  // The decoder's own inflater neither stops at a size nor notices damage.
  const packed = chunks.filter(({ type }) => type === 'IDAT').map(({ whole }) => whole.subarray(8, -4));
  await inflate(packed, 'deflate', inflatedSize(header));
  // It also refuses a transparent colour in a picture of fewer pixels than that colour has channels.
  const opaque = chunks.filter(({ type }) => type !== 'tRNS').map(({ whole }) => whole);
  const clear = chunks.find(({ type }) => type === 'tRNS')?.whole.subarray(8, -4) ?? new Uint8Array();
  const pixelsOnly = new Blob([bytes.subarray(0, signatureBytes), ...opaque]);
  const png = decode(await pixelsOnly.arrayBuffer(), { checkCrc: true });
  const greyAt = greyReader(png, header.getUint8(9) === 3, clear, shade);
  const { width, height } = png;
  return { width, height, greys: new Uint8Array(width * height).map((_, pixel) => greyAt(pixel)), notes: [] };
}
