import { HeadoffError } from '../engine/error';
import { checkFileSize } from '../engine/limits';
import type { FileContent, ImportOptions } from './types';
import { quote } from './words';

type Rule = [accepts: (value: unknown) => boolean, expected: string];

const isText = (value: unknown) => typeof value === 'string';
const isRecord = (value: unknown): value is object =>
  Object.prototype.toString.call(value) === '[object Object]';
const isContent = (value: unknown) =>
  isText(value) || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
const isWhole = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const whole = (least: number, most: number): Rule => [
  (value) => isWhole(value, least, most),
  `a whole number from ${least} to ${most}`,
];
const flag: Rule = [(value) => typeof value === 'boolean', 'true or false'];
const names: Rule = [(value) => Array.isArray(value) && value.every(isText), 'a list of names'];
const isRole = (value: unknown) =>
  typeof value === 'number'
    ? value >= 0.001 && value <= 1e6
    : ['wall', 'floor', 'door', 'ignored', 'marked'].some((role) => role === value);

const rules: Record<keyof ImportOptions, Rule> = {
  name: [isText, 'text'],
  files: [
    (value) => isRecord(value) && Object.values(value).every(isContent),
    'an object of names and bytes',
  ],
  layers: names,
  level: [(value) => isText(value) || isWhole(value, 0, Infinity), 'a name, or an index from 0'],
  walls: [
    (value) => Array.isArray(value) && value.every((item) => isText(item) || Number.isFinite(item)),
    'a list of characters, names or numbers',
  ],
  roles: [
    (value) => isRecord(value) && Object.values(value).every(isRole),
    'names, each with wall, floor, door, ignored, marked, or a cost from 0.001 to 1,000,000',
  ],
  starts: names,
  goal: [isText, 'a name'],
  subdivide: whole(1, 16),
  shapes: flag,
  mesh: flag,
  threshold: whole(0, 255),
  invert: flag,
  cellSize: whole(1, 4096),
  keepLines: flag,
  problems: whole(0, 50_000),
};

export function checkOptions(options: unknown): void {
  if (!isRecord(options)) throw new HeadoffError('invalid', 'options', 'The options must be an object.');
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, key)) {
      const known = Object.keys(rules).join(', ');
      throw new HeadoffError('invalid', key, `There is no option ${quote(key)}. Choose from ${known}.`);
    }
    const [accepts, expected] = rules[key as keyof ImportOptions];
    if (value !== undefined && !accepts(value)) {
      throw new HeadoffError('invalid', key, `The option ${key} must be ${expected}.`);
    }
  }
}

export function bytesOf(content: FileContent): Uint8Array {
  if (!isContent(content)) {
    throw new HeadoffError('invalid', 'file', 'The file must be a Uint8Array, an ArrayBuffer or text.');
  }
  checkFileSize(typeof content === 'string' ? content.length : content.byteLength, 'file');
  if (typeof content === 'string') return new TextEncoder().encode(content);
  return ArrayBuffer.isView(content)
    ? new Uint8Array(content.buffer, content.byteOffset, content.byteLength)
    : new Uint8Array(content);
}

export const textOf = (content: FileContent) => new TextDecoder().decode(bytesOf(content));
