// <section data-challenge="name"> checks itself, and tells the reader how it stands in its <p role="status">.
import type { ScoreRow, Section } from './figure';

interface Standing {
  solved: boolean;
  words: string;
}

type Challenge = (section: Section, show: (standing: Standing) => void) => void;

const solved = (words: string): Standing => ({ solved: true, words });
const notYet = (words: string): Standing => ({ solved: false, words });
const noPath = notYet('Now there is no path at all. Leave a way through.');

const byScores =
  (judge: (rows: ScoreRow[]) => Standing): Challenge =>
  (section, show) =>
    section.onScores((rows) => show(judge(rows)));

const expandAtLeast = (wanted: number, moral: string) =>
  byScores(([{ value, expanded }]) => {
    if (value === null) return noPath;
    return expanded >= wanted
      ? solved(`${expanded} expansions. ${moral}`)
      : notYet(`${expanded} of ${wanted} expansions.`);
  });

const foolManhattan = byScores(([{ value, best }]) => {
  if (value === null || best === null) return noPath;
  const costs = `Its path costs ${value.toFixed(2)}, and the best ${best.toFixed(2)}.`;
  return value > best ? solved(`${costs} It trusted a guess that was too high.`) : notYet(costs);
});

const onlyPlanningCatches = byScores(([planner, chaser]) => {
  if (planner.outcome !== 'caught') return notYet('Too slow: now nobody can catch him.');
  if (chaser.outcome === 'caught') return notYet('Both still catch him.');
  return solved('At this speed, only the guard who plans ahead catches him.');
});

const trapTheProber = byScores(([{ outcome, best }]) => {
  if (best === null) return noPath;
  return outcome === 'stuck'
    ? solved('It gives up, although a path exists.')
    : notYet('It still finds its way round.');
});

const overtake: Challenge = ({ figure, onStart }, show) => {
  onStart(() => show(notYet('No overtaking yet.')));
  figure.addEventListener(
    'headoff-event',
    ({ detail }) => detail.type === 'overtake' && show(solved(detail.why)),
  );
};

const giveTheSlip: Challenge = ({ figure, onStart }, show) => {
  let wasShotAt = false;
  onStart(() => {
    wasShotAt = false;
    show(notYet('The guard has not fired yet.'));
  });
  figure.addEventListener('headoff-event', ({ detail }) => {
    if (detail.type === 'shoot') {
      wasShotAt = true;
      show(notYet('It is shooting. Now hide.'));
    } else if (wasShotAt && detail.state === 'patrol') {
      wasShotAt = false;
      show(solved('You have taken it through every state, and back to its patrol.'));
    }
  });
};

const challenges: Record<string, Challenge> = {
  'mislead-astar': expandAtLeast(70, 'A guess that ignores walls is only as good as the walls allow.'),
  'fool-manhattan': foolManhattan,
  'spoil-the-jumps': expandAtLeast(12, 'Each corner is a place where a path might turn.'),
  'only-planning-catches': onlyPlanningCatches,
  overtake,
  'trap-the-prober': trapTheProber,
  'give-the-slip': giveTheSlip,
};

export function connectChallenge(section: Section): void {
  const { element } = section;
  const status = element.querySelector('[role="status"]');
  challenges[element.dataset.challenge ?? '']?.(section, (standing) => {
    element.classList.toggle('solved', standing.solved);
    status?.replaceChildren(`${standing.solved ? 'Solved.' : 'Not yet.'} ${standing.words}`);
  });
}
