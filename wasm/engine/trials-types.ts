import type { Outcome } from './scene-types';

export interface TrialOptions {
  /** How many seeds to try; 100 unless given. */
  count?: number;
  /** The seeds run on from this one; 1 unless given. A trial depends only on the scene and its seed. */
  firstSeed?: number;
  /** When to cut a run off, in simulated seconds. By default, after time to cross the map three times. */
  until?: number;
  /** Called after each seed. Throw from it to stop. */
  onProgress?: (done: number, count: number) => void;
}

/** How the compared agents did together, in one variant, from one seed's starts. */
export interface Trial {
  seed: number;
  /** The compared value; empty for a scene without `compare`. */
  variant: string;
  /** Every target was caught and every goal reached. A team-mate's catch counts. An evader succeeds by staying free. */
  success: boolean;
  /** `running` when the run was cut off. */
  outcome: Outcome;
  /** What `value` and `best` measure: `time` in seconds, or path `cost`. */
  measure: 'time' | 'cost';
  /** Null without success. */
  value: number | null;
  /** Null when unknown, or when no method could succeed. */
  best: number | null;
  /** `best` was worked out afterwards, from what the others really did. */
  hindsight: boolean;
  /** `value / best - 1`: 0 is the best possible, and 0.5 half as much again. */
  lateness: number | null;
  searches: number;
  expanded: number;
  collisions: number;
  /** In seconds: when the last of them succeeded, or when an evader was caught. Null otherwise. */
  time: number | null;
}

export interface TrialSummary {
  variant: string;
  trials: number;
  successes: number;
  /** Over the successes that have a `best`; null when there are none. */
  lateness: { mean: number; median: number; p90: number; worst: number } | null;
  /** Means over all trials. */
  searches: number;
  expanded: number;
  /** In all trials together. */
  collisions: number;
  /** A failure where success was possible, or else the latest success, or else any failure. */
  worstSeed: number;
}

export interface TrialResults {
  /** By seed, then by variant. */
  trials: Trial[];
  /** One for each variant. */
  summary: TrialSummary[];
}
