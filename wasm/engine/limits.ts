// The limits that apply before input reaches the core, which has the same ones in core/base/limits.hpp.
import { HeadoffError } from './error';

export const limits = {
  gridSide: 16_384,
  gridCells: 2 ** 27,
  sceneSide: 4096,
  fileBytes: 64 * 2 ** 20,
  agents: 50_000,
  nesting: 64,
};

export function checkFileSize(bytes: number, field: string): void {
  if (bytes > limits.fileBytes) {
    throw new HeadoffError('limit', field, `The ${field} is larger than the limit of 64 MB.`);
  }
}
