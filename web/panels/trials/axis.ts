// The axis along which a variant's trials are dotted.
import type { Trial } from '../../../wasm/engine/trials-types';
import { ticksBetween } from '../time-diagram/chart';
import type { Finding, Findings } from './findings';

export interface Axis {
  title: string;
  ticks: number[];
  label(tick: number): string;
  /** From 0 to 1. */
  place(value: number): number;
  /** Null for a trial that lies beyond the axis's end. */
  valueOf(trial: Trial): number | null;
  meanOf(finding: Finding): number | null;
  describe(value: number): string;
}

const latenessScales = [
  [0, 0.01, 0.05, 0.1, 0.25],
  [0, 0.1, 0.25, 0.5, 1],
  [0, 0.1, 0.5, 1, 2, 4],
];

export const percent = (share: number) => `${Math.round(100 * share)}%`;

/** A square root, which spreads the many small values. */
function latenessAxis({ variants }: Findings): Axis {
  const worst = Math.max(...variants.map(({ lateness }) => lateness?.worst ?? 0));
  const ticks = latenessScales.find((scale) => worst <= Math.max(...scale)) ?? latenessScales[2];
  return {
    title: `${variants[0].runs[0].measure === 'time' ? 'Later' : 'Dearer'} than the best possible`,
    ticks,
    label: (tick) => (tick === 0 ? 'best' : `${tick === 4 ? '≥' : '+'}${percent(tick)}`),
    place: (lateness) => Math.sqrt(Math.min(1, Math.max(0, lateness) / Math.max(...ticks))),
    valueOf: ({ success, lateness }) => (success ? (lateness ?? 0) : null),
    meanOf: ({ lateness }) => lateness?.mean ?? null,
    describe: (lateness) => `${percent(lateness)} over the best possible`,
  };
}

function timeAxis({ aim, variants }: Findings): Axis {
  const longest = Math.max(1, ...variants.flatMap(({ runs }) => runs.map(({ time }) => time ?? 0)));
  return {
    title: aim === 'escape' ? 'Time until caught' : 'Time taken',
    ticks: ticksBetween(0, longest, 5),
    label: (tick) => `${tick} s`,
    place: (time) => time / longest,
    valueOf: ({ time }) => time,
    meanOf: ({ meanTime }) => meanTime,
    describe: (time) => `${aim === 'escape' ? 'caught at ' : ''}${time.toFixed(1)} s`,
  };
}

export function axisOf(findings: Findings): Axis {
  return findings.yardstick === 'time' ? timeAxis(findings) : latenessAxis(findings);
}
