// Each challenge judges a figure as it stands, so nothing that the reader has taken back can count.
import type { Events, ScoreRow } from './figure';

export interface Standing {
  solved: boolean;
  words: string;
}

/** Judged by the scores that the run will end with, or by the events of the run so far. */
export type Challenge =
  { byScores(rows: ScoreRow[]): Standing } | { byEvents(events: Events, lastEditTime: number): Standing };

/** Equal costs, summed in another order, differ in their last digits. */
const roundingSlack = 1e-6;

const solved = (words: string): Standing => ({ solved: true, words });
const notYet = (words: string): Standing => ({ solved: false, words });
const noPath = notYet('Now there is no path at all. Leave a way through.');

const expandAtLeast =
  (wanted: number, moral: string) =>
  ([{ value, expanded }]: ScoreRow[]): Standing => {
    if (value === null) return noPath;
    return expanded >= wanted
      ? solved(`${expanded} expansions. ${moral}`)
      : notYet(`${expanded} of ${wanted} expansions.`);
  };

function foolManhattan([{ value, best }]: ScoreRow[]): Standing {
  if (value === null || best === null) return noPath;
  const costs = `Its path costs ${value.toFixed(2)}, and the best ${best.toFixed(2)}.`;
  return value > best ? solved(`${costs} It trusted a guess that was too high.`) : notYet(costs);
}

const exceedBestBy =
  (percent: number, moral: string) =>
  ([{ value, best }]: ScoreRow[]): Standing => {
    if (value === null || best === null) return noPath;
    const excess = Math.floor((100 * (value - best)) / Math.max(best, 1) + roundingSlack);
    return excess >= percent
      ? solved(`${excess}% over the best. ${moral}`)
      : notYet(`${excess}% over the best, of the ${percent}% that you need.`);
  };

function catchByCode([{ outcome, verdict }]: ScoreRow[]): Standing {
  if (outcome === 'caught') return solved(`Your code catches him. ${verdict}`);
  return notYet(outcome === 'failed' ? 'Your code fails, and the panel says where.' : 'He gets away.');
}

function onlyPlanningCatches([planner, chaser]: ScoreRow[]): Standing {
  if (planner.outcome !== 'caught') return notYet('Too slow: now nobody can catch him.');
  if (chaser.outcome === 'caught') return notYet('Both still catch him.');
  return solved('At this speed, only the guard who plans ahead catches him.');
}

function trapTheProber([{ outcome, best }]: ScoreRow[]): Standing {
  if (best === null) return noPath;
  return outcome === 'stuck'
    ? solved('It gives up, although a path exists.')
    : notYet('It still finds its way round.');
}

/** An overtaking before the last edit says nothing about the road as it is now. */
function overtake(events: Events, lastEditTime: number): Standing {
  const overtaking = events.find(({ type, time }) => type === 'overtake' && time >= lastEditTime);
  return overtaking ? solved(overtaking.why) : notYet('No overtaking on this road yet.');
}

/** A guard also goes back to its patrol after a kill, so only what follows the last one counts. */
function giveTheSlip(events: Events): Standing {
  const fall = events.findLastIndex(({ agent, type }) => agent === 'intruder' && type === 'stopped');
  const attempt = events.slice(fall + 1);
  const firstShot = attempt.findIndex(({ type }) => type === 'shoot');
  if (firstShot < 0)
    return notYet(fall < 0 ? 'The guard has not fired yet.' : 'Shot down. Drag the intruder to try again.');
  return attempt.slice(firstShot).some(({ state }) => state === 'patrol')
    ? solved('You have taken it through every state, and back to its patrol.')
    : notYet('It has fired. Now hide, and wait.');
}

export const challenges: Record<string, Challenge> = {
  'mislead-astar': {
    byScores: expandAtLeast(70, 'A guess that ignores walls is only as good as the walls allow.'),
  },
  'fool-manhattan': { byScores: foolManhattan },
  'spoil-the-jumps': { byScores: expandAtLeast(12, 'Each corner is a place where a path might turn.') },
  'only-planning-catches': { byScores: onlyPlanningCatches },
  overtake: { byEvents: overtake },
  'trap-the-prober': { byScores: trapTheProber },
  'give-the-slip': { byEvents: giveTheSlip },
  'fool-the-funnel': { byScores: exceedBestBy(5, 'The path is taut, but in the wrong corridor.') },
  'lead-astray': { byScores: exceedBestBy(50, 'That is the price of having no map.') },
  'catch-by-code': { byScores: catchByCode },
};
