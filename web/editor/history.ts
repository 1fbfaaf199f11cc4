import type { Scene } from '../../wasm/engine/scene-types';

export interface Step {
  scene: Scene;
  /** Where to go on the timeline. Without it, the time stays. */
  tick?: number;
  /** Going to this step swaps one document for another. */
  opens?: boolean;
}

/** The same scene, with the strings of `earlier` for the rows that are equal, so that steps cost little. */
export function sharingRows(scene: Scene, earlier: Scene | undefined): Scene {
  const old = earlier?.map.rows ?? [];
  const rows = scene.map.rows.map((row, y) => (row === old[y] ? old[y] : row));
  return {
    ...scene,
    map: {
      ...scene.map,
      rows: rows.every((row, y) => row === old[y]) && rows.length === old.length ? old : rows,
    },
  };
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
    if (step)
      to.push({ ...step, scene: present.scene, tick: step.tick === undefined ? undefined : present.tick });
    return step;
  }
}
