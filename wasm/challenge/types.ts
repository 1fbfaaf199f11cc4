import type { Scene } from '../engine/scene-types';

/** What a submission's runs come to. Null where no run gives a figure. */
export interface Measures {
  /** The share of runs that succeeded. */
  success: number;
  /** Over the successes, as in trials. */
  meanLateness: number | null;
  worstLateness: number | null;
  /** Nodes expanded, as a multiple of the built-in method's in the same runs. */
  effort: number | null;
  collisions: number;
}

/** Its points are earned when all of its thresholds are met. `success` is 1 unless given. */
export type Mark = { points: number } & { [Measure in keyof Measures]?: number };

/** docs/challenges.md describes the file. */
export interface Challenge {
  challenge: 1;
  title: string;
  brief: string;
  hint?: string;
  starter: string;
  /** The script `answer` is the student's, and is left out. */
  scenes: Scene[];
  seeds: number[];
  /** In simulated seconds. */
  until: number;
  marks: Mark[];
}

/** One of the runs that are marked. */
export interface Case {
  /** An index into `scenes`. */
  scene: number;
  /** Null for the scene as it is drawn. */
  seed: number | null;
}

export interface Result extends Case {
  /** A run that the built-in method loses too is `excused`, and does not count. */
  standing: 'won' | 'excused' | 'lost' | 'failed';
  lateness: number | null;
  expanded: number;
  builtInExpanded: number;
  collisions: number;
  why: string;
  /** Where the script failed. */
  line: number | null;
}

export interface Grade extends Measures {
  points: number;
  outOf: number;
  /** For each of the challenge's marks. */
  earned: boolean[];
  worst: Result;
}
