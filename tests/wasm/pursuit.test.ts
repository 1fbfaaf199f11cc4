import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { referenceCatch } from './support/catch-reference';

const engine = await load();
const rivals = [
  'sight',
  'destination',
  'position',
  'closing-time',
  'closing-time-paper',
  'known-route',
  'scheme',
  'team',
];

function randomOf(seed: number) {
  let state = seed * 7919 + 1;
  const fraction = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  fraction();
  return { fraction, pick: (items) => items[Math.floor(fraction() * items.length)] };
}

function randomChase(seed: number, width: number, height: number, palettes: string[]) {
  const { fraction, pick } = randomOf(seed);
  const palette = pick(palettes);
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => pick(palette)).join(''),
  );
  const floor = rows.flatMap((row, y) =>
    [...row].flatMap((tile, x) => ('#_'.includes(tile) ? [] : [[x, y]])),
  );
  const stop = () => ({ at: pick(floor), pause: pick([0, 0, 2 * fraction()]), speed: 2 + 4 * fraction() });
  const abilities = () => pick([undefined, { jump: 1 }]);
  const task = { type: 'route', through: [stop(), stop()], then: pick(['vanish', 'park', 'loop']) };
  return {
    map: {
      rows,
      moves: pick([8, 8, 8, 4]),
      corners: pick(['never', 'one', 'always']),
      legend: { r: { cost: 0.5 } },
    },
    thief: { id: 'thief', at: pick(floor), abilities: abilities(), task },
    guard: { id: 'guard', at: pick(floor), abilities: abilities(), speed: 1.5 + 4 * fraction() },
  };
}

function run({ map, thief, guard }, method: string, until: number, others = [], traffic = 'sipp') {
  const pursuer = { ...guard, task: { type: 'chase', target: 'thief', method, traffic } };
  return engine.run({ format: 1, map, agents: [thief, ...others, pursuer] }, { until });
}

const catchTime = ({ agents: { guard } }) => (guard.outcome === 'caught' ? guard.time : Infinity);

/** Before its task ended: afterwards it stands, and anyone may run into it. */
function collides({ events, agents: { guard } }) {
  const involvesGuard = (event) => event.type === 'collision' && [event.agent, event.with].includes('guard');
  return events.some((event) => involvesGuard(event) && event.time < (guard.time ?? Infinity));
}

/** Returns the time of the catch. */
function checkEarliest(chase, until: number, label: string) {
  const alone = engine.run({ format: 1, map: chase.map, agents: [chase.thief] }, { until });
  const { track, outcome } = alone.agents.thief;
  const [x, y, end] = track.at(-1);
  const hasVanished = chase.thief.task.then === 'vanish' && outcome === 'arrived';
  if (!hasVanished && end < until) track.push([x, y, until]);
  const report = run(chase, 'earliest', until);
  const time = catchTime(report);
  const expected = time === 0 ? 0 : referenceCatch(chase.map, chase.guard, track);
  if (expected === Infinity) expect(time, label).toBe(Infinity);
  else expect(Math.abs(time - expected), label).toBeLessThan(1e-6);
  if (time === 0) expect(chase.guard.at, label).toEqual(chase.thief.at);
  else if (end > 0) expect(report.agents.guard.searches, label).toBe(1);
  return time;
}

test('on 1,000 seeded scenes, earliest takes one search, agrees with brute force and is never beaten', () => {
  let [catches, beatsRivals] = [0, 0];
  for (let seed = 1; seed <= 1000; seed++) {
    const chase = randomChase(seed, 11, 8, [
      '....#',
      '..#',
      '........###259r',
      '..........###<>^v',
      '.......#__',
    ]);
    const best = checkEarliest(chase, 12, `seed ${seed}`);
    if (best < Infinity) catches++;
    for (const method of rivals) {
      // A rival only needs to run for as long as it could win.
      const time = catchTime(run(chase, method, Math.min(best + 0.02, 12)));
      expect(time, `${method}, seed ${seed}`).toBeGreaterThanOrEqual(best - 1e-6);
      if (time > best + 1e-6) beatsRivals++;
    }
  }
  expect(catches).toBeGreaterThan(600);
  expect(catches).toBeLessThan(990);
  expect(beatsRivals).toBeGreaterThan(2000);
}, 120_000);

test('earliest is as exact with its short cuts for large maps', () => {
  let catches = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const chase = randomChase(seed, 68, 61, ['...#', '.........#', `${'.'.repeat(80)}#`, '......3r#']);
    if (checkEarliest(chase, 40, `seed ${seed}`) < Infinity) catches++;
  }
  expect(catches).toBeGreaterThan(25);
}, 120_000);

test('among movers, earliest never collides, and no safe rule catches sooner', () => {
  let delayed = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const chase = randomChase(seed, 11, 6, ['....#']);
    const { fraction, pick } = randomOf(seed + 5000);
    const floor = chase.map.rows.flatMap((row, y) =>
      [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])),
    );
    const apart = floor.filter(([x, y]) => Math.hypot(x - chase.guard.at[0], y - chase.guard.at[1]) > 2);
    const movers = ['cart', 'van', 'bus'].map((id) => ({
      id,
      at: pick(apart),
      speed: 0.5 + fraction(),
      task: { ...chase.thief.task, through: [pick(apart)] },
    }));
    const report = run(chase, 'earliest', 15, movers);
    const best = catchTime(report);
    if (best < Infinity) expect(collides(report), `seed ${seed}`).toBe(false);
    if (best > catchTime(run(chase, 'earliest', 15, movers, 'ignore')) + 1e-6) delayed++;
    for (const traffic of ['wait', 'replan', 'clip', 'known-route', 'valuation', 'sipp']) {
      const method = pick(['earliest', ...rivals]);
      const rival = run(chase, method, Math.min(best + 0.02, 15), movers, traffic);
      if (collides(rival)) continue;
      expect(catchTime(rival), `${method} with ${traffic}, seed ${seed}`).toBeGreaterThanOrEqual(best - 1e-6);
    }
  }
  expect(delayed).toBeGreaterThan(25);
}, 120_000);
