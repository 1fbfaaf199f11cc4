import { csvOf } from './csv';
import type { Trial } from './trials-types';

const columns: (keyof Trial)[] = [
  'seed',
  'variant',
  'success',
  'outcome',
  'measure',
  'value',
  'best',
  'hindsight',
  'lateness',
  'searches',
  'expanded',
  'collisions',
  'time',
];

export const trialsCsv = (trials: Trial[]): string => csvOf(trials, columns);
