import { readFileSync } from 'node:fs';
import { gradeOf } from '../../../wasm/challenge/grade';
import { Marker } from '../../../wasm/challenge/marker';

/** `kind` is "model" or "wrong". */
export const answerTo = (name, kind) =>
  readFileSync(new URL(`answers/${name}.${kind}.js`, import.meta.url), 'utf8');

/** Gives a function from code to its grade. */
export function grader(core, challenge) {
  const marker = new Marker(core, challenge);
  return (code) => gradeOf(challenge, [...marker.eachResult(code)]);
}
