import type { Scene } from '../engine/scene-types';

export interface ShrinkOptions {
  /** Starts from the trial with this seed. Without it, from the scene as it is. */
  seed?: number;
  /** The label of the compared value that did badly; the first unless given. */
  variant?: string;
  /** When to cut a run off, as for trials. */
  until?: number;
  /** Called after each run, with the smallest so far. Throw from it to stop. */
  onProgress?: (smallest: Shrunk) => void;
}

export interface Shrunk {
  /** Its comparison, if it has one, holds the variant at fault and then one that did better. */
  scene: Scene;
  /** Its script `failed`; it `lost` where success was possible; it `collided`; or it was `late`. */
  fault: 'failed' | 'lost' | 'collided' | 'late';
  /** How the fault shows in this scene, in a sentence. */
  why: string;
  /** How many scenes were tried. */
  runs: number;
}
