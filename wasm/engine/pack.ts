import { readInteger, readNumber, readOptional, readRecord, refuse } from './arguments';
import type { Core } from './core';
import { type Explanation, inWords, rounded, shapesOf } from './debug-shapes';
import type { Grid } from './grid';
import { GridLink, mapLinks } from './grid-link';
import { type MovingTarget, readTarget } from './lead';
import {
  abilityNumbers,
  type BodyOptions,
  bodyKeys,
  bodyNumbers,
  countPairs,
  Mover,
  type Pairs,
} from './mover';
import type { Abilities } from './scene-types';

export interface PackOptions extends BodyOptions {
  /** It may be edited between steps. */
  map: Grid;
  /** How near, between centres, counts as a catch. The default is a cell. */
  reach?: number;
  /** The farthest that they look ahead. The default is 3; 0 is plain chasing. */
  leadSeconds?: number;
  /** Search nodes in a step, for all of them together. The default is 300. */
  budget?: number;
  abilities?: Abilities;
}

export interface PackStep {
  /** The indices of those who have the target within reach. The chase goes on. */
  caught: number[];
  /** How much of the budget was spent. */
  expanded: number;
}

export type PursuerState = 'waiting' | 'on-path' | 'direct' | 'no-way' | 'caught';

/** Pursuers that head off one target, and avoid each other. It holds engine memory until it is disposed. */
export interface Pack {
  /** Writes each pursuer's velocity for the coming `dt` seconds. `out` may be an input. */
  step(dt: number, positions: Pairs, velocities: Pairs, target: MovingTarget, out: Pairs): PackStep;
  /** What one pursuer had in mind in the last step. */
  explain(pursuer: number): Explanation & { state: PursuerState };
  dispose(): void;
  [Symbol.dispose](): void;
}

/** In the order of the core's game::PursuerState. */
const states: PursuerState[] = ['waiting', 'on-path', 'direct', 'no-way', 'caught'];

class CorePack extends Mover implements Pack {
  step(dt: number, positions: Pairs, velocities: Pairs, target: MovingTarget, out: Pairs): PackStep {
    const count = countPairs(positions, 'positions');
    countPairs(velocities, 'velocities', count);
    countPairs(out, 'out', count);
    const { at, velocity } = readTarget(target);
    const answer = this.stepWith(readNumber(dt, 'dt'), at, velocity, count, positions, count, velocities);
    out.set(answer.take(2 * answer.number()));
    return { expanded: answer.number(), caught: answer.numbers() };
  }

  explain(pursuer: number): Explanation & { state: PursuerState } {
    const answer = this.explanationOf(pursuer, 'pursuer');
    const [state, aim, lead] = [states[answer.number()], answer.point(), rounded(answer.number())];
    const place = `${inWords(aim)}, where the target ${lead > 0 ? `will be in ${lead} s` : 'is'}`;
    const why = {
      waiting: 'Waits for its turn to plan.',
      'on-path': `Follows a path to ${place}.`,
      direct: `Runs straight to ${place}.`,
      'no-way': `Has no way to ${inWords(aim)}, so goes as near as it can.`,
      caught: 'Has the target within reach.',
    }[state];
    return { state, why, shapes: shapesOf(['line', 'Path', answer.points()], ['points', 'Aim', [aim]]) };
  }
}

/** @internal */
export function createPack(core: Core, options: PackOptions): Pack {
  readRecord(options, 'options', [...bodyKeys, 'reach', 'leadSeconds', 'budget', 'abilities']);
  const { map, reach, leadSeconds = 3, budget = 300, abilities } = options;
  const link = mapLinks.get(map);
  if (!(link instanceof GridLink) || link.core !== core) refuse('map', 'must be a grid of this engine.');
  const settings = bodyNumbers(options).concat(
    readOptional(reach, 'reach'),
    readNumber(leadSeconds, 'leadSeconds'),
    readInteger(budget, 'budget', 1),
    abilityNumbers(abilities),
  );
  return new CorePack(core, ['pack', 'PackHandle'], settings, link);
}
