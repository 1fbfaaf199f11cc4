import { sectionOf } from './figure';
import './frame';
import { connectKnobs } from './knobs';
import { connectProse } from './prose';
import { connectChallenge } from './referee';

await customElements.whenDefined('headoff-scene');

for (const element of document.querySelectorAll('section')) {
  const figure = element.querySelector('headoff-scene');
  figure?.ready.then(
    () => {
      const section = sectionOf(element, figure);
      connectKnobs(section);
      connectProse(section);
      connectChallenge(section);
    },
    // The figure shows why it could not load.
    () => {},
  );
}
// Announcing every change of a number in mid-sentence would drown the lesson for a screen reader.
for (const output of document.querySelectorAll('output')) output.setAttribute('aria-live', 'off');
