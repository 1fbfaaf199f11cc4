import { type Core, checked, type Handle, parsed } from './core';
import { HeadoffError } from './error';
import type { Scene } from './scene-types';
import { sceneJson, tickAt } from './scenes';
import { summarise } from './trials-summary';
import type { Trial, TrialOptions, TrialResults } from './trials-types';

interface RawTrials extends Handle {
  run(seed: number, until: number): string;
  scene(seed: number): string;
}

interface TrialsCore extends Core {
  startTrials(scene: string): RawTrials;
}

const mostTrials = 100_000;
const optionNames = ['count', 'firstSeed', 'until', 'onProgress'];

function checkWhole(value: number, field: string, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const code = value > most ? 'limit' : 'invalid';
  throw new HeadoffError(code, field, `${field} must be a whole number from ${least} to ${most}.`);
}

function checkOptions(core: Core, options: TrialOptions): void {
  if (
    typeof options !== 'object' ||
    options === null ||
    Object.keys(options).some((key) => !optionNames.includes(key))
  ) {
    throw new HeadoffError(
      'invalid',
      'options',
      `options must be an object with no keys but ${optionNames.join(', ')}.`,
    );
  }
  const { count = 1, firstSeed = 1, until = 0, onProgress = () => {} } = options;
  checkWhole(count, 'count', 1, mostTrials);
  checkWhole(firstSeed, 'firstSeed', 0, Number.MAX_SAFE_INTEGER - mostTrials);
  tickAt(core, until, 'until');
  if (typeof onProgress !== 'function')
    throw new HeadoffError('invalid', 'onProgress', 'onProgress must be a function.');
}

function start(core: Core, scene: Scene): RawTrials {
  return checked(core, (core as TrialsCore).startTrials(sceneJson(scene)));
}

function latenessOf({ value, best }: Pick<Trial, 'value' | 'best'>): number | null {
  if (value === null || best === null) return null;
  if (Math.abs(value - best) < 1e-6) return 0;
  return best > 0 ? value / best - 1 : null;
}

/** A trial with the last reason of the agent whose `outcome` it has. */
export interface Verdict extends Omit<Trial, 'seed'> {
  why: string;
  /** Where its script failed. */
  line: number | null;
}

function verdictsOf(core: Core, trials: RawTrials, seed: number, until: number): Verdict[] {
  const results = parsed<Omit<Verdict, 'lateness'>[]>(core, trials.run(seed, until));
  return results.map((result) => ({ ...result, lateness: latenessOf(result) }));
}

/** Scores each variant as a trial would, but from the scene's own starts. */
export function judgeScene(core: Core, scene: Scene, until = -1): Verdict[] {
  const trials = start(core, scene);
  try {
    return verdictsOf(core, trials, -1, until);
  } finally {
    trials.delete();
  }
}

/** Yields the variants' trials for one seed after another. */
export function* eachTrial(core: Core, scene: Scene, options: TrialOptions = {}): Generator<Trial[]> {
  checkOptions(core, options);
  const { count = 100, firstSeed = 1, until = -1, onProgress } = options;
  const trials = start(core, scene);
  try {
    for (let done = 0; done < count; done++) {
      const seed = firstSeed + done;
      yield verdictsOf(core, trials, seed, until).map(({ why: _why, line: _line, ...result }) => ({
        seed,
        ...result,
      }));
      onProgress?.(done + 1, count);
    }
  } finally {
    trials.delete();
  }
}

/** Runs the scene's comparison from many seeded starts, goals and routes on its map. */
export function runTrials(core: Core, scene: Scene, options?: TrialOptions): TrialResults {
  const trials = [...eachTrial(core, scene, options)].flat();
  return { trials, summary: summarise(trials) };
}

/** The scene of the trial with that seed, still with its comparison. */
export function trialScene(core: Core, scene: Scene, seed: number): Scene {
  checkWhole(seed, 'seed', 0, Number.MAX_SAFE_INTEGER);
  const trials = start(core, scene);
  try {
    return parsed(core, trials.scene(seed));
  } finally {
    trials.delete();
  }
}
