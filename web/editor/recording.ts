// A scene's recorded inputs are of two kinds. Moves are the playing of one run, and end with it. The rest
// is building, which the next run starts with.
import type { Edit, Input, Scene } from '../../wasm/engine/scene-types';
import { valueAt } from '../player/patch';

/** The arrow keys have taken an agent off its own task. */
export function isTakeover(edit: Edit): boolean {
  return edit.type === 'change' && valueAt(edit.fields, 'task.type') === 'player';
}

export function isMove(edit: Edit): boolean {
  return ['place', 'steer', 'signal'].includes(edit.type) || isTakeover(edit);
}

/** The first tick at which all that was built is on the map. */
export function lastBuildingTick({ inputs = [] }: Scene): number {
  return inputs.findLast((input) => !isMove(input))?.tick ?? 0;
}

/** Tells one recording from another. A change of settings, which rewrites inputs, leaves it the same. */
export function signatureOf({ inputs = [] }: Scene): string {
  return inputs.map(({ tick, type }) => `${tick} ${type}`).join();
}

/** Whether playing this input would wipe out an edit made before it. */
export function overwrites(input: Input, edit: Edit): boolean {
  if (input.type === 'put' && edit.type === 'put') return input.key === edit.key;
  if (input.type !== 'change' || edit.type !== 'change' || input.agent !== edit.agent) return false;
  return Object.keys(edit.fields).some((field) => field in input.fields);
}
