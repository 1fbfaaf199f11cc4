import type { Scene } from '../../wasm/engine/scene-types';
import type { Underlay } from '../render/picture';

/** One opened scene, through all its edits. */
export interface SceneDocument {
  /** The signature of the inputs that it came with, which are someone else's to replay. */
  givenRecording: string;
  /** A panel made it from the scene before, as the generator does. */
  derived: boolean;
  /** The picture of the level that it was imported from, which is no part of the scene. */
  underlay?: Underlay;
}

export interface Step {
  scene: Scene;
  /** Where to go on the timeline. Without it, the time stays. */
  tick?: number;
  /** The document to return to, when the step after this one opened another. */
  document?: SceneDocument;
}

/** The same scene, with the strings of `earlier` for the rows that are equal, so that steps cost little. */
export function sharingRows(scene: Scene, earlier: Scene | undefined): Scene {
  const old = earlier?.map.rows ?? [];
  const rows = scene.map.rows.map((row, y) => (row === old[y] ? old[y] : row));
  const unchanged = rows.length === old.length && rows.every((row, y) => row === old[y]);
  return { ...scene, map: { ...scene.map, rows: unchanged ? old : rows } };
}

const mostSteps = 10_000;

export class History {
  readonly past: Step[] = [];
  readonly future: Step[] = [];

  record(before: Step): void {
    // The first step stays, so that undoing everything still leads back to the start.
    if (this.past.length === mostSteps) this.past.splice(1, 1);
    this.past.push(before);
    this.future.length = 0;
  }

  /** Trades the present for the step before or after it. */
  travel(direction: 'undo' | 'redo', present: Step): Step | undefined {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const step = from.pop();
    if (!step) return undefined;
    const tick = step.tick === undefined ? undefined : present.tick;
    to.push({ scene: present.scene, tick, document: step.document && present.document });
    return step;
  }
}
