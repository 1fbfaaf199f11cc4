// Small pieces of the readers' notes and messages.
import { HeadoffError } from '../engine/error';

const longestQuote = 60;
const longestList = 12;

export function quote(text: string): string {
  return `"${text.length > longestQuote ? `${text.slice(0, longestQuote)}…` : text}"`;
}

export function quoteAll(texts: Iterable<string>): string {
  const all = [...texts];
  const rest = all.length > longestList ? ` and ${all.length - longestList} more` : '';
  return all.slice(0, longestList).map(quote).join(', ') + rest;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

/** Such as `layers "a", "b"`. */
export function named(noun: string, names: Iterable<string>): string {
  const all = [...names];
  return `${noun}${all.length === 1 ? '' : 's'} ${quoteAll(all)}`;
}

export const malformed = (message: string, cause?: unknown) =>
  new HeadoffError('syntax', 'file', message, { cause });
export const unsupported = (message: string) => new HeadoffError('unsupported', 'file', message);
export const pastLimit = (message: string) => new HeadoffError('limit', 'file', message);

/** The error for an option that names something which the file lacks. */
export function notInFile(field: string, noun: string, wanted: string, present: string[]): HeadoffError {
  const accepted = present.length > 0 ? `Choose from ${quoteAll(present)}.` : 'It has none.';
  return new HeadoffError('invalid', field, `The file has no ${noun} ${quote(wanted)}. ${accepted}`);
}

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Whole names only, since "wall shadows" and "no collision" are not walls. */
export function isWallName(name: string): boolean {
  const letters = name.toLowerCase().replace(/[^a-z]/g, '');
  return /^(wall|collision|collider|collidable|solid|obstacle|blocked|blocking)s?(layer|tiles|objects)?$/.test(
    letters,
  );
}
