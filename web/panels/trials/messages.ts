import type { PartUrls } from '../../../wasm/engine/load-parts';
import type { Scene } from '../../../wasm/engine/scene-types';
import type { Trial } from '../../../wasm/engine/trials-types';

/** What the worker is sent, once. */
export interface Job {
  scene: Scene;
  count: number;
  /** A user's bundler may move the engine, and copies the worker without looking into it. */
  parts: PartUrls;
}

/** What it answers: one seed's trials at a time, until the count is reached or the engine refuses. */
export type News = { trials: Trial[] } | { failure: string };
