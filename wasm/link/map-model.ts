import { type BitCoder, BitModel } from './range-coder';

const floor = '.'.charCodeAt(0);
const symbolCount = 128;

/**
 * Codes a map's ASCII cells, each predicted from those to its left and above, and from `generated` where the
 * map came from a generator. When reading, it fills `cells`.
 */
export function codeCells(coder: BitCoder, cells: Uint8Array, width: number, generated?: Uint8Array): void {
  const unchanged = new BitModel(coder, 4);
  const repeats = new BitModel(coder, 256);
  const spelling = new BitModel(coder, symbolCount * symbolCount);

  const spell = (context: number, symbol: number) => {
    let prefix = 1;
    for (let digit = 6; digit >= 0; digit--) {
      prefix =
        prefix * 2 + Number(spelling.bit(context * symbolCount + prefix, ((symbol >> digit) & 1) === 1));
    }
    return prefix - symbolCount;
  };
  const wasEdited = (index: number) => (index >= 0 && cells[index] !== generated?.[index] ? 1 : 0);
  const at = (index: number) => (index >= 0 ? cells[index] : floor);

  for (let index = 0; index < cells.length; index++) {
    if (generated) {
      const context = wasEdited(index - 1) * 2 + wasEdited(index - width);
      if (unchanged.bit(context, cells[index] === generated[index])) {
        cells[index] = generated[index];
        continue;
      }
    }
    const left = at(index - 1);
    const above = at(index - width);
    const aboveRight = width > 1 ? at(index - width + 1) : above;
    const context =
      (left === floor ? 1 : 0) |
      (above === left ? 2 : 0) |
      (at(index - width - 1) === left ? 4 : 0) |
      (aboveRight === left ? 8 : 0) |
      (at(index - 2) === left ? 16 : 0) |
      (at(index - 2 * width) === left ? 32 : 0) |
      (width > 2 && at(index - width + 2) === left ? 64 : 0);
    if (repeats.bit(context, cells[index] === left)) cells[index] = left;
    else if (above !== left && repeats.bit(context | 128, cells[index] === above)) cells[index] = above;
    else cells[index] = spell(left, cells[index]);
  }
}
