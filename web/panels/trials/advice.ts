import type { Finding, Findings } from './findings';

export interface Advice {
  heading: string;
  /** Several when they did equally well. */
  winners: string[];
  why: string;
}

/** A share of the time that no player would notice. */
const negligible = 0.005;

type Criterion = (field: Finding[]) => Finding[];

/** Keeps those whose score is least, give or take `slack` of that least score. */
function least(score: (finding: Finding) => number, slack = 0): Criterion {
  return (field) => {
    const lowest = Math.min(...field.map(score));
    const margin = Number.isFinite(lowest) ? slack * Math.abs(lowest) : 0;
    return field.filter((finding) => score(finding) <= lowest + margin);
  };
}

/** A sign test: each was the quicker from some starts, and the tally is within two standard deviations of even. */
function isTooCloseToCall(a: Finding, b: Finding): boolean {
  const gaps = a.runs.map(({ time }, index) => (time ?? Number.NaN) - (b.runs[index].time ?? Number.NaN));
  const [wins, losses] = [gaps.filter((gap) => gap < 0).length, gaps.filter((gap) => gap > 0).length];
  return wins > 0 && losses > 0 && Math.abs(wins - losses) < 2 * Math.sqrt(wins + losses);
}

function paceOf({ aim, yardstick }: Findings): Criterion {
  if (yardstick === 'lateness') return least(({ lateness }) => 1 + (lateness?.mean ?? Infinity), negligible);
  const byTime = least(({ meanTime }) => (aim === 'escape' ? -1 : 1) * (meanTime ?? Infinity), negligible);
  return (field) => {
    const leaders = byTime(field);
    return field.filter((finding) => leaders.includes(finding) || isTooCloseToCall(finding, leaders[0]));
  };
}

function recordOf(
  { successes, trials, meanTime, lateness, collisions }: Finding,
  findings: Findings,
): string {
  const seconds = meanTime?.toFixed(1);
  if (findings.aim === 'escape')
    return `Stayed free in ${successes} of ${trials}${seconds ? `; when caught, it had lasted ${seconds} s on average` : ''}.`;
  const pace =
    findings.yardstick === 'time' || !lateness
      ? `in ${seconds} s on average`
      : `${Math.round(100 * lateness.mean)}% over the best possible on average`;
  return `Succeeded in ${successes} of ${trials}, ${pace}.${collisions > 0 ? ` Collisions: ${collisions}.` : ''}`;
}

/** Narrows down in turn: most successes, fewest collisions, best pace, and then the least searching. */
export function adviceFrom(findings: Findings): Advice | undefined {
  const { aim, variants } = findings;
  if (variants.length < 2) return undefined;
  if (aim !== 'escape' && variants.every(({ successes }) => successes === 0))
    return { heading: 'None of them succeeded on this map.', winners: [], why: '' };
  const criteria = [
    least(({ successes }) => -successes),
    least(({ collisions }) => collisions),
    paceOf(findings),
  ];
  const leaders = criteria.reduce((field, narrow) => narrow(field), variants);
  // A thief's searching is no reason to call it harder to catch.
  const winners = aim === 'escape' ? leaders : least(({ expanded }) => expanded)(leaders);
  if (winners.length === variants.length)
    return { heading: 'These trials show no clear difference.', winners: [], why: '' };
  const nodes = Math.round(winners[0].expanded).toLocaleString('en');
  const thrift = ` Others did about as well, but searched more than ${nodes} nodes a run.`;
  return {
    heading: aim === 'escape' ? 'Hardest to catch on this map:' : 'Best on this map:',
    winners: winners.map(({ name }) => name),
    why: recordOf(winners[0], findings) + (winners.length < leaders.length ? thrift : ''),
  };
}
