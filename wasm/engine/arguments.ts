// Checks the arguments of calls that are made every frame, for which JSON would be too slow.
import { HeadoffError } from './error';
import type { Point } from './scene-types';

/** Numbers in an array or a typed array. */
export type NumberList = readonly number[] | (ArrayBufferView & ArrayLike<number>);
/** `[x, y]`, as an array or a typed array. */
export type PointLike = Readonly<Point> | (ArrayBufferView & ArrayLike<number>);

/** @internal */
export function refuse(field: string, complaint: string): never {
  throw new HeadoffError('invalid', field, `${field} ${complaint}`);
}

/** @internal Both ends are allowed. */
export function readNumber(value: unknown, field: string, least = 0, most = 1e9): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  return refuse(field, `must be a number from ${least} to ${most}.`);
}

/** @internal */
export function readInteger(value: unknown, field: string, least = 0, most = 1e9): number {
  if (Number.isInteger(value)) return readNumber(value, field, least, most);
  return refuse(field, `must be a whole number from ${least} to ${most}.`);
}

/** @internal NaN stands for one that is left out. */
export const readOptional = (value: unknown, field: string, most?: number): number =>
  value === undefined ? Number.NaN : readNumber(value, field, 0, most);

/** @internal As 0 or 1. */
export function readFlag(value: unknown, field: string): number {
  return typeof value === 'boolean' ? Number(value) : refuse(field, 'must be true or false.');
}

/** @internal */
export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/** @internal */
export const isCoordinate = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= 1e9;

/** @internal */
export function readPosition(value: unknown, field: string): Point {
  if (isList(value) && value.length === 2 && isCoordinate(value[0]) && isCoordinate(value[1])) {
    return [value[0], value[1]];
  }
  return refuse(field, 'must be [x, y], in numbers within 1,000,000,000 of 0.');
}

/** @internal How many there are, and then the numbers of each. */
export function readList(
  value: unknown,
  field: string,
  readItem: (item: unknown, field: string) => number | number[],
): number[] {
  if (!isList(value)) refuse(field, 'must be an array.');
  return [value.length, Array.from(value, (item, index) => readItem(item, `${field}[${index}]`))].flat(2);
}

/** @internal A plain object that has no keys but these. */
export function readRecord<Fields extends object>(
  value: Fields,
  field: string,
  keys: readonly string[],
): Fields {
  if (Object.prototype.toString.call(value) !== '[object Object]') {
    refuse(field, `must be a plain object, with keys from ${keys.join(', ')}.`);
  }
  for (const key in value) {
    if (value[key] !== undefined && !keys.includes(key)) {
      refuse(`${field}.${key}`, `is not understood here. The keys are ${keys.join(', ')}.`);
    }
  }
  return value;
}
