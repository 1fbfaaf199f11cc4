import { expect, test } from 'vitest';
import { adviceFrom } from '../../../web/panels/trials/advice';

const summary = (variant, { mean = 0, ...others } = {}) => ({
  variant,
  trials: 20,
  successes: 20,
  lateness: { mean },
  expanded: 100,
  collisions: 0,
  ...others,
});

test.each([
  ['safety before success', { collisions: 1 }, { successes: 10 }],
  ['success before lateness', { successes: 19 }, { mean: 0.5 }],
  ['lateness before searching', { mean: 0.1, expanded: 1 }, {}],
  ['less searching among near ties', {}, { mean: 0.001, expanded: 50 }],
  ['any success before none', { successes: 0 }, { collisions: 3 }],
])('the advice of trials puts %s', (_, loser, winner) => {
  expect(adviceFrom([summary('loser', loser), summary('winner', winner)]).variant).toBe('winner');
});

test('trials give no advice without a choice', () => {
  expect(adviceFrom([summary('only')])).toBeUndefined();
  expect(adviceFrom(['a', 'b'].map((name) => summary(name, { successes: 0 })))).toBeUndefined();
});
