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

function paceOf({ aim, yardstick }: Findings): Criterion {
  if (aim === 'escape') return least(({ meanTime }) => -(meanTime ?? Infinity), negligible);
  if (yardstick === 'time') return least(({ meanTime }) => meanTime ?? Infinity, negligible);
  return least(({ lateness }) => 1 + (lateness?.mean ?? Infinity), negligible);
}

function recordOf(
  { successes, trials, meanTime, lateness, collisions }: Finding,
  findings: Findings,
): string {
  const seconds = meanTime?.toFixed(1);
  if (findings.aim === 'escape')
    return `Stayed free in ${successes} of ${trials}${seconds ? `, and otherwise lasted ${seconds} s on average` : ''}.`;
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
  const record = recordOf(winners[0], findings);
  if (winners.length === variants.length)
    return { heading: 'It makes no difference on this map.', winners: [], why: record };
  const nodes = Math.round(winners[0].expanded).toLocaleString('en');
  const thrift = ` Others did as well, but searched more than ${nodes} nodes a run.`;
  return {
    heading: aim === 'escape' ? 'Hardest to catch on this map:' : 'Best on this map:',
    winners: winners.map(({ name }) => name),
    why: record + (winners.length < leaders.length ? thrift : ''),
  };
}
