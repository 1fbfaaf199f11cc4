// What a study's trials amount to, for the advice and the plots alike.
import type { Scene } from '../../../wasm/engine/scene-types';
import { byVariant, meanTime, summarise } from '../../../wasm/engine/trials-summary';
import type { Trial, TrialSummary } from '../../../wasm/engine/trials-types';

/** What the compared agents are trying to do. */
export type Aim = 'catch' | 'escape' | 'arrive';

export interface Finding extends TrialSummary {
  name: string;
  runs: Trial[];
  meanTime: number | null;
}

export interface Findings {
  aim: Aim;
  /** Lateness compares variants only when they share one best possible, which two speeds do not. */
  yardstick: 'lateness' | 'time';
  variants: Finding[];
}

export function aimOf({ agents = [], compare }: Scene): Aim {
  const { id, task } = agents.find((agent) => agent.id === compare?.agents[0]) ?? {};
  if (task?.target) return 'catch';
  const isHunted = agents.some((other) => other.task?.target === id);
  const evades = task?.type === 'flee' || task?.type === 'player' || (isHunted && !task?.to);
  return evades ? 'escape' : 'arrive';
}

/** Walking through somebody is no way to arrive. */
function isWin(trial: Trial, aim: Aim): boolean {
  return trial.success && !(aim === 'arrive' && trial.collisions > 0);
}

function sharesBest(trials: Trial[]): boolean {
  const bests = new Map<number, number>();
  return trials.every(({ seed, success, best }) => {
    if (!success) return true;
    if (best === null) return false;
    if (!bests.has(seed)) bests.set(seed, best);
    return Math.abs(best - (bests.get(seed) ?? best)) < 1e-6;
  });
}

/** `names` are the variants', in the comparison's order. */
export function findingsOf(scene: Scene, trials: Trial[], names: string[]): Findings {
  const aim = aimOf(scene);
  const lost = { success: false, lateness: null, time: null };
  const judged = trials.map((trial) => (trial.success && !isWin(trial, aim) ? { ...trial, ...lost } : trial));
  const timed = aim === 'escape' || scene.compare?.setting === 'speed' || !sharesBest(judged);
  const groups = byVariant(judged);
  const variants = summarise(judged).map((summary, index) => {
    const runs = groups.get(summary.variant) ?? [];
    return { ...summary, name: names[index], runs, meanTime: meanTime(runs) };
  });
  return { aim, yardstick: timed ? 'time' : 'lateness', variants };
}

/** An evader's soonest capture. Otherwise as `worstSeed`, but by time where the plot shows time. */
export function worstOf({ runs, worstSeed }: Finding, { aim, yardstick }: Findings): Trial {
  const worst = runs.find(({ seed }) => seed === worstSeed) ?? runs[0];
  const byTime = runs.filter(({ time }) => time !== null).sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
  if (aim === 'escape') return byTime.at(0) ?? worst;
  return (yardstick === 'time' && worst.success && byTime.at(-1)) || worst;
}
