// What went wrong in a run, as a test that a smaller scene has to pass too.
import { HeadoffError } from '../engine/error';
import type { Verdict } from '../engine/trials';
import type { Shrunk } from './types';

export interface Fault {
  kind: Shrunk['fault'];
  /** Only a rival's success shows that better was possible, so the rival must be run too. */
  needsRival: boolean;
  /** A sentence on how the fault shows, or undefined if it does not. */
  showsIn(own: Verdict, rival?: Verdict): string | undefined;
}

/** Less is rounding. */
const leastLateness = 0.001;
/** However late the first run was, a smaller one need be no later than this. */
const ampleLateness = 0.5;
/** On a tiny map, losing part of a step would pass for being very late. */
const ampleStepsLost = 2;
/** A race that is over sooner leaves nothing to watch. */
const ampleSteps = 4;

export const isClean = (verdict: Pick<Verdict, 'success' | 'collisions'> | undefined): boolean =>
  verdict?.success === true && verdict.collisions === 0;

/** A script's message without the cells and values that it quotes, but with its line. */
const gistOf = (why: string) => why.replace(/(?<!line \d*)-?\d[\d.]*/g, '');

function scriptFailure(first: Verdict): Fault {
  const isSame = ({ outcome, why }: Verdict) => outcome === 'failed' && gistOf(why) === gistOf(first.why);
  return { kind: 'failed', needsRival: false, showsIn: (own) => (isSame(own) ? own.why : undefined) };
}

/** The best possible, or else what the rival achieved. Null when nothing is known to succeed. */
function bestOf(own: Verdict, rival: Verdict | undefined): number | null {
  return own.best ?? (rival?.measure === own.measure ? rival.value : null);
}

function loss(first: Verdict, leastBest: number): Fault {
  const needsRival = first.best === null;
  const showsIn = (own: Verdict, rival?: Verdict) => {
    const wasPossible = needsRival ? rival?.success : own.best !== null;
    if (own.success || own.outcome !== first.outcome || !wasPossible) return undefined;
    if ((bestOf(own, rival) ?? leastBest) < leastBest) return undefined;
    const ending = own.outcome === 'running' ? 'It is still trying when the run is cut off.' : own.why;
    return `It fails where success is possible. ${ending}`;
  };
  return { kind: 'lost', needsRival, showsIn };
}

function collision(needsRival: boolean): Fault {
  const showsIn = (own: Verdict, rival?: Verdict) =>
    own.collisions > 0 && (!needsRival || isClean(rival))
      ? `It collides${needsRival ? ', where another method does not' : ''}.`
      : undefined;
  return { kind: 'collided', needsRival, showsIn };
}

function delayOf(own: Verdict, rival: Verdict | undefined): { best: number; lost: number; share: number } {
  const best = bestOf(own, rival) ?? 0;
  const lost = own.success && own.value !== null && best > 0 ? own.value - best : 0;
  return { best, lost, share: lost && lost / best };
}

function lateness(first: Verdict, firstRival: Verdict | undefined, leastBest: number, step: number): Fault {
  const delay = delayOf(first, firstRival);
  const leastShare = Math.min(delay.share / 2, ampleLateness);
  const leastLost = Math.min(delay.lost / 2, ampleStepsLost * step);
  const showsIn = (own: Verdict, rival?: Verdict) => {
    const { best, lost, share } = delayOf(own, rival);
    if (share < leastShare || lost < leastLost || best < leastBest) return undefined;
    const percent = (100 * share).toFixed(share < 0.1 ? 1 : 0);
    const worse = own.measure === 'time' ? 'later' : 'dearer';
    return `It is ${percent}% ${worse} than ${own.best === null ? 'the other method' : 'the best possible'}.`;
  };
  return { kind: 'late', needsRival: first.best === null, showsIn };
}

const nothingToShrink = (reason: string) =>
  new HeadoffError('invalid', 'scene', `There is nothing to shrink: ${reason}`);

/** The gravest fault of a run. `speed` is that of the agent at fault. Throws when there is none. */
export function faultOf(own: Verdict, rival: Verdict | undefined, speed: number): Fault {
  if (own.outcome === 'failed') return scriptFailure(own);
  const step = own.measure === 'time' ? 1 / speed : 1;
  const leastBest = Math.min(bestOf(own, rival) ?? 0, ampleSteps * step);
  if (!own.success) {
    if (own.best === null && !rival?.success)
      throw nothingToShrink('no method is known to succeed from these starts.');
    return loss(own, leastBest);
  }
  if (own.collisions > 0) return collision(isClean(rival));
  if (delayOf(own, rival).share < leastLateness)
    throw nothingToShrink('this run is as good as the best that is known.');
  return lateness(own, rival, leastBest, step);
}
