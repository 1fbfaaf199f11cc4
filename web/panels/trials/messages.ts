import type { Challenge, Result } from '../../../wasm/challenge/types';
import type { PartUrls } from '../../../wasm/engine/load-parts';
import type { Scene } from '../../../wasm/engine/scene-types';
import type { Trial } from '../../../wasm/engine/trials-types';
import type { ShrinkOptions, Shrunk } from '../../../wasm/shrink/types';

/** Each kind of long work: what it is given, and what it answers after each step. */
export interface Jobs {
  trials: { task: { scene: Scene; count: number }; step: Trial[] };
  mark: { task: { challenge: Challenge; code: string }; step: Result };
  /** A step without `smallest` found nothing smaller. */
  shrink: { task: { scene: Scene; options: ShrinkOptions }; step: { runs: number; smallest?: Shrunk } };
}

export type Kind = keyof Jobs;

export interface Job<Chosen extends Kind = Kind> {
  kind: Chosen;
  task: Jobs[Chosen]['task'];
}

/** What the worker is sent, once. */
export interface Order {
  job: Job;
  /** A user's bundler may move the engine, and copies the worker without looking into it. */
  parts: PartUrls;
}

/** What it answers: steps, and then an end, with the reason if the engine refused. */
export type News<Chosen extends Kind = Kind> =
  { step: Jobs[Chosen]['step'] } | { failure: string | undefined };
