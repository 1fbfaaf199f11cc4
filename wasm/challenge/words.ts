// Marks and results in sentences, for the page and the command alike.
import { effortOf } from './grade';
import type { Mark, Measures, Result } from './types';

const percent = (share: number) => `${Number((100 * share).toFixed(Math.abs(share) < 0.1 ? 1 : 0))}%`;
const times = (ratio: number) => `${Number(ratio.toFixed(2))} times`;
const collisions = (count: number) => `${count || 'no'} collision${count === 1 ? '' : 's'}`;
const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

type Wording = Record<keyof Measures, (value: number) => string>;

const demands: Wording = {
  success: (share) => (share === 1 ? 'succeed in every run' : `succeed in ${percent(share)} of the runs`),
  meanLateness: (share) => `come within ${percent(share)} of the best possible on average`,
  worstLateness: (share) =>
    share === 0
      ? 'always match the best possible'
      : `always come within ${percent(share)} of the best possible`,
  effort: (ratio) => `expand at most ${times(ratio)} the built-in’s nodes`,
  collisions: (count) => (count === 0 ? 'never collide' : `have at most ${collisions(count)}`),
};

const findings: Wording = {
  success: (share) => `${percent(share)} succeed`,
  meanLateness: (share) => `${percent(share)} over on average`,
  worstLateness: (share) => `${percent(share)} over at worst`,
  effort: (ratio) => `${times(ratio)} the nodes`,
  collisions,
};

/** Success is asked for by every mark, but named only where it is the point. */
function measuresIn(mark: Mark): (keyof Measures)[] {
  const named = (Object.keys(demands) as (keyof Measures)[]).filter((measure) => mark[measure] !== undefined);
  return named.length > 0 ? named : ['success'];
}

/** "Always match the best possible". */
export function demandOf(mark: Mark): string {
  return capitalised(
    measuresIn(mark)
      .map((measure) => demands[measure](mark[measure] ?? 1))
      .join(', and '),
  );
}

/** How a submission stands against a mark: "12% over at worst". */
export function findingFor(mark: Mark, measures: Measures): string {
  const shown = measures.success < (mark.success ?? 1) ? (['success'] as const) : measuresIn(mark);
  return shown
    .map((measure) => {
      const value = measures[measure];
      return value === null ? 'nothing to measure' : findings[measure](value);
    })
    .join(', ');
}

/** `marks` decide whether the searching is worth a word. */
export function verdictOn(result: Result, marks: Mark[]): string {
  const { standing, lateness, why } = result;
  if (standing === 'excused') return 'The built-in method cannot win this run either, so it does not count.';
  if (standing !== 'won') return why;
  const parts = [
    lateness === null
      ? 'It succeeds'
      : lateness > 0
        ? `${percent(lateness)} over the best possible`
        : 'As good as possible',
  ];
  if (marks.some(({ effort }) => effort !== undefined))
    parts.push(`${times(effortOf(result))} the built-in’s nodes`);
  if (result.collisions > 0) parts.push(collisions(result.collisions));
  return `${parts.join(', with ')}.`;
}
