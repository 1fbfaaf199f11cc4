import { decompress } from 'fzstd';
import { readBytes } from './start';

/** A quick build leaves its files as plain modules, which begin with a zero. */
export const unpack = (bytes: Uint8Array) =>
  (bytes[0] === 0 ? bytes : decompress(bytes)) as Uint8Array<ArrayBuffer>;

export const readPacked = async (url: string | URL) => unpack(await readBytes(url));
