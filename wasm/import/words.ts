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

/** The note for wall values that the file lacks. It is no error, since one list may serve many files. */
export const noteAbsent = (values: string[]) =>
  values.length > 0 ? [`The level has no ${named('value', values)} to read as wall.`] : [];
