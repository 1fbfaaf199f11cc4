// A binary arithmetic coder with adaptive odds. Drawn maps and strokes come out several times smaller
// than with deflate alone, which is what keeps links short enough for chat apps.
// Its arithmetic is part of the link format, and must never change.

const oddsScale = 1 << 16;
const leastOdds = 16;
const longestMemory = 255;

/**
 * Writes or reads bits. The models call it the same way in both directions: when writing, `code` returns
 * the bit that it was given; when reading, it ignores that and returns the bit that was stored.
 */
export abstract class BitCoder {
  protected low = 0;
  protected high = 0xffffffff;

  /** `odds` is the chance of a 1, out of 65,536. */
  code(bit: number, odds: number): number {
    const middle = this.low + Math.floor(((this.high - this.low) * odds) / oddsScale);
    const result = this.decide(bit, middle);
    if (result) this.high = middle;
    else this.low = middle + 1;
    while ((this.low ^ this.high) >>> 24 === 0) {
      this.shift(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 255) >>> 0;
    }
    return result;
  }

  protected abstract decide(bit: number, middle: number): number;
  protected abstract shift(settledByte: number): void;
}

export class BitWriter extends BitCoder {
  readonly #bytes: number[] = [];

  protected decide(bit: number): number {
    return bit;
  }

  protected shift(settledByte: number): void {
    this.#bytes.push(settledByte);
  }

  finish(): Uint8Array<ArrayBuffer> {
    // The reader pads with zeros, so the top byte of `high` lands between the bounds.
    return Uint8Array.from([...this.#bytes, this.high >>> 24]);
  }
}

export class BitReader extends BitCoder {
  readonly #bytes: Uint8Array;
  #position = 0;
  #window = 0;

  constructor(bytes: Uint8Array) {
    super();
    this.#bytes = bytes;
    for (let filled = 0; filled < 4; filled++) this.shift();
  }

  protected decide(_: number, middle: number): number {
    return this.#window <= middle ? 1 : 0;
  }

  protected shift(): void {
    if (this.#position > this.#bytes.length + 4) throw new RangeError('The packed data ends too soon.');
    this.#window = ((this.#window << 8) | (this.#bytes[this.#position++] ?? 0)) >>> 0;
  }
}

/** Learns the odds of a bit in each of a number of contexts. */
export class BitModel {
  readonly #odds: Uint16Array;
  readonly #seen: Uint8Array;

  constructor(
    private readonly coder: BitCoder,
    contexts: number,
  ) {
    this.#odds = new Uint16Array(contexts).fill(oddsScale / 2);
    this.#seen = new Uint8Array(contexts);
  }

  bit(context: number, value: boolean): boolean {
    const odds = this.#odds[context];
    const bit = this.coder.code(value ? 1 : 0, odds);
    const learned = odds + (bit * oddsScale - odds) / (this.#seen[context] + 1.5);
    this.#odds[context] = Math.min(Math.max(learned, leastOdds), oddsScale - leastOdds);
    if (this.#seen[context] < longestMemory) this.#seen[context]++;
    return bit === 1;
  }
}

const longestInteger = 26;

/** Codes signed integers, small ones cheaply: zero or not, sign, bit length, and then the bits. */
export class IntegerModel {
  readonly #shape: BitModel;
  readonly #digits: BitModel;

  constructor(coder: BitCoder, contexts: number) {
    this.#shape = new BitModel(coder, contexts * (longestInteger + 2));
    this.#digits = new BitModel(coder, (longestInteger + 1) * longestInteger);
  }

  integer(context: number, value: number): number {
    const base = context * (longestInteger + 2);
    if (this.#shape.bit(base, value === 0)) return 0;
    const negative = this.#shape.bit(base + 1, value < 0);
    const size = Math.abs(value);
    let length = 1;
    while (length < longestInteger && this.#shape.bit(base + 1 + length, size >> length > 0)) length++;
    let result = 1;
    for (let digit = length - 2; digit >= 0; digit--) {
      const bit = this.#digits.bit(length * longestInteger + digit, ((size >> digit) & 1) === 1);
      result = result * 2 + (bit ? 1 : 0);
    }
    return negative ? -result : result;
  }
}
