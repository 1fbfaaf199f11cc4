import type { Trial, TrialSummary } from './trials-types';

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

/** Each variant's trials, in the order of the comparison. */
export function byVariant(trials: Trial[]): Map<string, Trial[]> {
  const groups = new Map<string, Trial[]>();
  for (const trial of trials) {
    const group = groups.get(trial.variant) ?? [];
    group.push(trial);
    groups.set(trial.variant, group);
  }
  return groups;
}

/** Null when no trial has a `time`. */
export function meanTime(trials: Trial[]): number | null {
  const times = trials.flatMap(({ time }) => time ?? []);
  return times.length > 0 ? total(times) / times.length : null;
}

function spreadOf(numbers: number[]): TrialSummary['lateness'] {
  if (numbers.length === 0) return null;
  const sorted = [...numbers].sort((a, b) => a - b);
  const quantile = (share: number) => sorted[Math.ceil(share * sorted.length) - 1];
  return {
    mean: total(sorted) / sorted.length,
    median: quantile(0.5),
    p90: quantile(0.9),
    worst: quantile(1),
  };
}

function badness(trial: Trial): number {
  if (trial.success) return trial.lateness ?? 0;
  const wasPossible = trial.best !== null || trial.hindsight;
  return wasPossible ? Number.MAX_VALUE : Number.MIN_VALUE;
}

export function summarise(trials: Trial[]): TrialSummary[] {
  return [...byVariant(trials)].map(([variant, group]) => ({
    variant,
    trials: group.length,
    successes: group.filter((trial) => trial.success).length,
    lateness: spreadOf(group.flatMap((trial) => trial.lateness ?? [])),
    searches: total(group.map((trial) => trial.searches)) / group.length,
    expanded: total(group.map((trial) => trial.expanded)) / group.length,
    collisions: total(group.map((trial) => trial.collisions)),
    worstSeed: group.reduce((worst, trial) => (badness(trial) > badness(worst) ? trial : worst)).seed,
  }));
}
