import { expect, test } from 'vitest';
import { adviceFrom } from '../../../web/panels/trials/advice';

const finding = (name, { mean = 0, ...others } = {}) => ({
  name,
  trials: 20,
  successes: 20,
  lateness: { mean },
  meanTime: 5,
  expanded: 100,
  collisions: 0,
  ...others,
});

const adviceOn = (...variants) => adviceFrom({ aim: 'catch', yardstick: 'lateness', variants });

test.each([
  ['success before lateness', { successes: 19 }, { mean: 0.5 }],
  ['safety before lateness', { collisions: 1 }, { mean: 0.5 }],
  ['lateness before searching', { mean: 0.1, expanded: 1 }, {}],
  ['less searching among near ties', {}, { mean: 0.001, expanded: 50 }],
  ['any success before none', { successes: 0 }, { collisions: 3 }],
])('the advice of trials puts %s', (_, loser, winner) => {
  expect(adviceOn(finding('loser', loser), finding('winner', winner)).winners).toEqual(['winner']);
});

test('trials name all who tie, and nobody without a choice', () => {
  expect(adviceOn(finding('a'), finding('b'), finding('c', { mean: 1 })).winners).toEqual(['a', 'b']);
  expect(adviceOn(finding('a'), finding('b')).heading).toMatch(/no clear difference/);
  expect(adviceOn(...['a', 'b'].map((name) => finding(name, { successes: 0 }))).heading).toMatch(/^None/);
  expect(adviceOn(finding('only'))).toBeUndefined();
});

test('a lead in time counts only when it holds from start to start', () => {
  const timed = (name, times) =>
    finding(name, {
      runs: times.map((time) => ({ time })),
      meanTime: times.reduce((a, b) => a + b) / times.length,
    });
  const winnersBeside = (times) =>
    adviceFrom({
      aim: 'catch',
      yardstick: 'time',
      variants: [timed('steady', [5, 5, 5, 5]), timed('other', times)],
    }).winners;
  expect(winnersBeside([4, 9, 4, 9])).toEqual([]);
  expect(winnersBeside([6, 6, 5, 6])).toEqual(['steady']);
});
