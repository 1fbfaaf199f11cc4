import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { blocks, mapKinds, probeAcross, rubble } from '../bench/probing-maps.mjs';

const engine = await load();
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const slow = { timeout: 120_000 };

/** The seeds on which the outcome is not the one that A* calls for. */
function disagreements(count, make, method, more = {}) {
  return seeds(count).filter((seed) => {
    const { outcome, best, searches } = probeAcross(engine, make(seed), method, { speed: 60, ...more });
    return (
      outcome !== (best < Infinity ? 'arrived' : 'no-path') || searches !== (method === 'hybrid' ? 1 : 0)
    );
  });
}

test.each([6, 16])(
  'blood2 gets past separate blocks of up to %i cells without searching',
  slow,
  (longest) => {
    expect(disagreements(300, (seed) => blocks(seed, longest), 'blood2')).toEqual([]);
  },
);

test.each(Object.entries(mapKinds(engine)))('bug2 arrives just where a path exists: %s', slow, (_, make) => {
  expect(disagreements(300, make, 'bug2')).toEqual([]);
});

test.each([
  ['jump', '_'],
  ['crawl', '='],
  ['squeeze', ':'],
  ['fly', 'o'],
])('bug2 and the hybrid agree with A* on where a body that can %s gets to', slow, (mode, tile) => {
  const make = (seed) => rubble(seed, `#########${tile}`);
  for (const method of ['bug2', 'hybrid']) {
    expect(disagreements(25, make, method, { abilities: { [mode]: 1 } })).toEqual([]);
  }
});

test('blood2 always ends, however it is trapped', slow, () => {
  const abilities = { jump: 1, crawl: 1, squeeze: 1 };
  const outcomeOn = (seed) => probeAcross(engine, rubble(seed, '###_=:o'), 'blood2', { abilities }).outcome;
  expect(seeds(100).filter((seed) => !['arrived', 'stuck'].includes(outcomeOn(seed)))).toEqual([]);
});

test('a seek back into a jump replays the same run', () => {
  const task = { type: 'probe', to: [10, 0] };
  const scene = {
    format: 1,
    map: { rows: ['..._...=...', '...........', '...........'] },
    agents: [{ id: 'a', at: [0, 0], abilities: { jump: 1, crawl: 1 }, task }],
    boxes: [{ at: [5, 2], through: [[5, 0]], speed: 2 }],
  };
  const expected = engine.run(scene);
  const live = engine.simulate(scene);
  live.seek(expected.time);
  live.seek(0.7);
  live.seek(expected.time);
  expect(live.report()).toEqual(expected);
  live.dispose();
});
