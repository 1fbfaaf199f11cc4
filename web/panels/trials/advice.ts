import type { TrialSummary } from '../../../wasm/engine/trials-types';

/** Mean lateness that no player would notice. */
const negligibleLateness = 0.005;

/** Narrows down in turn: fewest collisions, most successes, least late, and then the least searching. */
function winnerOf(summaries: TrialSummary[]): TrialSummary {
  const criteria: [(summary: TrialSummary) => number, number][] = [
    [({ collisions }) => collisions, 0],
    [({ successes }) => -successes, 0],
    [({ lateness }) => lateness?.mean ?? Number.POSITIVE_INFINITY, negligibleLateness],
    [({ expanded }) => expanded, 0],
  ];
  return criteria.reduce((field, [score, slack]) => {
    const least = Math.min(...field.map(score));
    return field.filter((summary) => score(summary) <= least + slack);
  }, summaries)[0];
}

/** The variant to use and why, or nothing when there is no choice to make. */
export function adviceFrom(summaries: TrialSummary[]): { variant: string; why: string } | undefined {
  const contenders = summaries.filter(({ successes }) => successes > 0);
  if (summaries.length < 2 || contenders.length === 0) return undefined;
  const { variant, successes, trials, lateness, expanded } = winnerOf(contenders);
  const reasons = [`It succeeded in ${successes} of ${trials}`];
  if (lateness) reasons.push(`averaged ${Math.round(100 * lateness.mean)}% over the best possible`);
  const nodes = Math.round(expanded).toLocaleString('en');
  return { variant, why: `${reasons.join(', ')} and searched ${nodes} nodes a run.` };
}
