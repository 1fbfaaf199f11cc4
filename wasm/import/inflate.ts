import { HeadoffError, messageOf } from '../engine/error';

/**
 * Unpacks data whose size is known beforehand. It stops as soon as the data outgrows that size, so a small
 * file cannot claim much memory. Throws a plain Error that says what is wrong.
 */
export async function inflate(
  packed: Uint8Array<ArrayBuffer>[],
  format: 'gzip' | 'deflate',
  size: number,
): Promise<Uint8Array> {
  const output = new FixedOutput(size);
  const reader = inSlices(packed).pipeThrough(new DecompressionStream(format)).getReader();
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) output.push(piece.value);
  } finally {
    reader.cancel().catch(() => {});
  }
  return output.finish();
}

// A decompressor unpacks all that it is handed before it looks up, and deflate can grow a thousandfold.
const sliceBytes = 16_384;

function inSlices(parts: Uint8Array<ArrayBuffer>[]): ReadableStream<BufferSource> {
  function* slices() {
    for (const part of parts) {
      for (let at = 0; at < part.length; at += sliceBytes) yield part.subarray(at, at + sliceBytes);
    }
  }
  const waiting = slices();
  return new ReadableStream({
    pull(controller) {
      const { value } = waiting.next();
      if (value) controller.enqueue(value);
      else controller.close();
    },
  });
}

export class FixedOutput {
  private readonly bytes: Uint8Array;
  private filled = 0;

  constructor(size: number) {
    this.bytes = new Uint8Array(size);
  }

  push(piece: Uint8Array): void {
    if (this.filled + piece.length > this.bytes.length) {
      throw new Overflow(`it inflates past the limit of ${this.bytes.length} bytes that its size allows`);
    }
    this.bytes.set(piece, this.filled);
    this.filled += piece.length;
  }

  finish(): Uint8Array {
    if (this.filled < this.bytes.length) {
      throw new Error(`it holds ${this.filled} bytes, where its size calls for ${this.bytes.length}`);
    }
    return this.bytes;
  }
}

export class Overflow extends Error {}

/** A decoder's failure as the user should hear of it. */
export function unreadable(what: string, cause: unknown): HeadoffError {
  if (cause instanceof HeadoffError) return cause;
  const code = cause instanceof Overflow ? 'limit' : 'syntax';
  const reason = messageOf(cause).replace(/\.$/, '') || 'its packed data is wrong';
  return new HeadoffError(code, 'file', `${what} is damaged: ${reason}.`, { cause });
}
