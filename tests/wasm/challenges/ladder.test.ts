import { expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import { ladder } from '../../../wasm/challenge/ladder';
import { readChallenge } from '../../../wasm/challenge/read';
import { answerTo, grader } from './support';

const { core } = await loadEngine({ scripts: true });

test('the ladder leads from breadth-first search to a team', () => {
  const names = [...ladder.keys()];
  expect(names.length).toBeGreaterThanOrEqual(10);
  expect([names[0], names.at(-1)]).toEqual(['breadth-first', 'hunt-as-a-team']);
});

test.each([...ladder])(
  '%s gives full marks to its model answer, and not to its starter or a wrong one',
  (name, file) => {
    const challenge = readChallenge(core, file);
    const grade = grader(core, challenge);
    expect(grade(answerTo(name, 'model')).earned).not.toContain(false);
    for (const code of [challenge.starter, answerTo(name, 'wrong')]) {
      const { points, outOf, worst } = grade(code);
      expect(points).toBeLessThan(outOf);
      // They lose marks by their idea, and not by a slip in their code.
      expect(worst.standing).not.toBe('failed');
    }
  },
);
