// Other programs' JSON: parsed within the limits, and then read without trusting its shape.
import { messageOf } from '../engine/error';
import { limits } from '../engine/limits';
import { malformed, pastLimit } from './words';

export type Fields = Record<string, unknown>;

// Each costs far more memory than the two bytes that spell it.
const mostContainers = 3_000_000;

function checkStructure(text: string): void {
  let depth = 0;
  let containers = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      if (++depth > limits.nesting) throw pastLimit('The JSON is nested past the limit of 64 levels.');
      if (++containers > mostContainers) {
        throw pastLimit('The JSON is past the limit of 3,000,000 lists and objects.');
      }
    }
  }
}

export function parseJson(text: string): unknown {
  checkStructure(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw malformed(`The JSON is damaged or cut short: ${messageOf(cause)}.`, cause);
  }
}

export function fields(value: unknown): Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

export const records = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);

export const text = (value: unknown): string => (typeof value === 'object' ? '' : String(value ?? ''));

/** XML gives every number as text, so both are taken. */
export function number(owner: Fields, key: string, otherwise?: number): number {
  const written = text(owner[key]);
  const value = written === '' ? otherwise : Number(written);
  if (value === undefined || !(Math.abs(value) < 2 ** 32)) {
    throw malformed(`The file has no usable number for "${key}".`);
  }
  return value;
}
