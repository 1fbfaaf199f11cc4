// From the results of a submission's runs to its marks.
import type { Challenge, Grade, Mark, Measures, Result } from './types';

/** Searches add costs in fixed point, so equal paths may differ by this share. */
const rounding = 1e-6;

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

export const pointsOf = (marks: Mark[]): number => total(marks.map(({ points }) => points));

function measuresOf(results: Result[]): Measures {
  const counted = results.filter(({ standing }) => standing !== 'excused');
  const won = counted.filter(({ standing }) => standing === 'won');
  const latenesses = won.flatMap(({ lateness }) => lateness ?? []);
  const builtInExpanded = total(won.map((result) => result.builtInExpanded));
  return {
    success: won.length / Math.max(1, counted.length),
    meanLateness: latenesses.length > 0 ? total(latenesses) / latenesses.length : null,
    worstLateness: latenesses.length > 0 ? Math.max(...latenesses) : null,
    effort: builtInExpanded > 0 ? total(won.map(({ expanded }) => expanded)) / builtInExpanded : null,
    collisions: total(results.map(({ collisions }) => collisions)),
  };
}

/** The measures whose thresholds are not met. */
export function shortfallsOf(mark: Mark, measures: Measures): (keyof Measures)[] {
  const exceeded = (['meanLateness', 'worstLateness', 'effort', 'collisions'] as const).filter(
    (measure) => (measures[measure] ?? Infinity) > (mark[measure] ?? Infinity) + rounding,
  );
  return measures.success + rounding < (mark.success ?? 1) ? ['success', ...exceeded] : exceeded;
}

export const effortOf = ({ expanded, builtInExpanded }: Result): number =>
  expanded / Math.max(1, builtInExpanded);

const gravity = { excused: 0, won: 1, lost: 2, failed: 3 };

/** The first of the gravest. Among successes, it is the worst by what cost marks. */
function worstOf(results: Result[], shortfalls: (keyof Measures)[]): Result {
  const isOnlyWasteful = shortfalls.length > 0 && shortfalls.every((measure) => measure === 'effort');
  const badness = (result: Result) => (isOnlyWasteful ? effortOf(result) : (result.lateness ?? 0));
  const collisions = (result: Result) => (shortfalls.includes('collisions') ? result.collisions : 0);
  return results.toSorted(
    (a, b) =>
      gravity[b.standing] - gravity[a.standing] || collisions(b) - collisions(a) || badness(b) - badness(a),
  )[0];
}

export function gradeOf({ marks }: Challenge, results: Result[]): Grade {
  const measures = measuresOf(results);
  const shortfalls = marks.map((mark) => shortfallsOf(mark, measures));
  const earned = shortfalls.map((missed) => missed.length === 0);
  return {
    ...measures,
    points: pointsOf(marks.filter((_, index) => earned[index])),
    outOf: pointsOf(marks),
    earned,
    worst: worstOf(results, shortfalls.flat()),
  };
}
