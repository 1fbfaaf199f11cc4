// A challenge's marks and runs, as they stand.
import { html, nothing, type TemplateResult } from 'lit';
import { Check, Circle } from 'lucide';
import { effortOf } from '../../wasm/challenge/grade';
import { caseName, casesOf } from '../../wasm/challenge/marker';
import type { Challenge, Grade, Mark, Result } from '../../wasm/challenge/types';
import { demandOf, findingFor, verdictOn } from '../../wasm/challenge/words';
import { icon } from '../panels/widgets';

export function renderMarks({ marks }: Challenge, grade: Grade | undefined): TemplateResult[] {
  return marks.map((mark, index) => {
    const isEarned = grade?.earned[index];
    return html`<li>
      <span class=${isEarned ? 'good' : 'muted'} role="img" aria-label=${isEarned ? 'Earned' : 'Not earned'}>${icon(isEarned ? Check : Circle)}</span>
      <p>
        <span>${demandOf(mark)}${mark.points > 1 ? ` (${mark.points} marks)` : nothing}</span>
        <span class="small ${isEarned ? 'good' : 'bad'}">${grade && findingFor(mark, grade)}</span>
      </p>
    </li>`;
  });
}

/** Whether every mark would be earned, were all runs like this one. */
function isGoodEnough(result: Result, marks: Mark[]): boolean {
  const isWithin = (value: number, ...bounds: (number | undefined)[]) =>
    bounds.every((bound) => bound === undefined || value <= bound);
  return marks.every(
    (mark) =>
      isWithin(result.lateness ?? 0, mark.meanLateness, mark.worstLateness) &&
      isWithin(effortOf(result), mark.effort) &&
      isWithin(result.collisions, mark.collisions),
  );
}

function lookOf(result: Result | undefined, marks: Mark[]): [kind: string, sign: string] {
  if (!result) return ['', '·'];
  if (result.standing === 'excused') return ['', '–'];
  if (result.standing !== 'won') return ['beaten', '✕'];
  return isGoodEnough(result, marks) ? ['perfect', '✓'] : ['flawed', '~'];
}

/** A button for each run. `shown` and what `pick` is given are indices into the challenge's cases. */
export function renderRuns(
  challenge: Challenge,
  results: Result[],
  shown: number,
  pick: (index: number) => void,
): TemplateResult[] {
  return casesOf(challenge).map((which, index) => {
    const result = results.at(index);
    const [kind, sign] = lookOf(result, challenge.marks);
    const label = `${caseName(challenge, which)}. ${result ? verdictOn(result, challenge.marks) : ''}`;
    return html`<button class=${kind} aria-label=${label} title=${label} aria-current=${index === shown} @click=${() => pick(index)}>${sign}</button>`;
  });
}
