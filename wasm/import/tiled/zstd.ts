// The decoder sets aside whatever memory a frame asks for, so the frame is looked at first (RFC 8878, 3.1.1).
import { Decompress } from 'fzstd';
import { limits } from '../../engine/limits';
import { FixedOutput, Overflow } from '../inflate';

const littleEndian = (bytes: Uint8Array) => bytes.reduceRight((number, byte) => number * 256 + byte, 0);

function measureFrame(frame: Uint8Array): { window: number; length: number } {
  if (littleEndian(frame.subarray(0, 4)) !== 0xfd2fb528) throw new Error('it is not Zstandard data');
  const flags = frame[4];
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeAt = (isOneSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  let at = sizeAt + [Number(isOneSegment), 2, 4, 8][flags >> 6];
  const window = isOneSegment ? littleEndian(frame.subarray(sizeAt, at)) : 2 ** (10 + (frame[5] >> 3));
  for (let isLast = false; !isLast && at < frame.length; ) {
    const block = littleEndian(frame.subarray(at, at + 3));
    const repeatsOneByte = (block & 6) === 2;
    at += 3 + (repeatsOneByte ? 1 : block >> 3);
    isLast = (block & 1) === 1;
  }
  const checksumBytes = flags & 4;
  return { window, length: at + checksumBytes };
}

export function unpackZstd(packed: Uint8Array, size: number): Uint8Array {
  const { window, length } = measureFrame(packed);
  if (window > limits.fileBytes) throw new Overflow('it inflates past the limit of 64 MB');
  if (length !== packed.length) throw new Error('it is not one whole Zstandard frame');
  const output = new FixedOutput(size);
  new Decompress((piece) => output.push(piece)).push(packed, true);
  return output.finish();
}
