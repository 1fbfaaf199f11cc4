// <section data-challenge="name"> checks itself, and tells the reader how it stands in its <p role="status">.
import { type Challenge, challenges, type Standing } from './challenges';
import type { Section } from './figure';

const ticksPerSecond = 60;

function follow(section: Section, challenge: Challenge, show: (standing: Standing) => void): void {
  if ('byScores' in challenge) {
    section.onScores((rows) => show(challenge.byScores(rows)));
    return;
  }
  // A solution stands until the next edit, also while a looping figure plays its start again.
  let isSolved = false;
  section.figure.addEventListener('headoff-change', () => {
    isSolved = false;
  });
  section.onEvents((events) => {
    if (isSolved) return;
    const lastEditTick = section.figure.scene?.inputs?.at(-1)?.tick ?? 0;
    const standing = challenge.byEvents(events, lastEditTick / ticksPerSecond);
    isSolved = standing.solved;
    show(standing);
  });
}

export function connectChallenge(section: Section): void {
  const { element } = section;
  const challenge = challenges[element.dataset.challenge ?? ''];
  const status = element.querySelector('[role="status"]');
  if (!challenge || !status) return;
  follow(section, challenge, ({ solved, words }) => {
    const text = `${solved ? 'Solved.' : 'Not yet.'} ${words}`;
    element.classList.toggle('solved', solved);
    // A screen reader would read out even an unchanged status.
    if (status.textContent !== text) status.textContent = text;
  });
}
