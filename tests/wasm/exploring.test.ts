// The rule `dstar` in scenes.
import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { load } from '../../wasm/index';
import { readExample } from './support/files';
import { goTo } from './support/runs';

const engine = await load();
const internals = await loadEngine();

const scout = (at, to, task = {}, id = 'scout') => ({
  id,
  at,
  task: { type: 'go', to, traffic: 'dstar', ...task },
});
const sceneOf = (rows, agents, more = {}) => ({ format: 1, map: { rows }, agents, ...more });
function scoreOf(scene) {
  const run = internals.startRun(scene);
  goTo(run, 1200);
  const [score] = run.scores();
  run.dispose();
  return score;
}
const whys = ({ events }, type) => events.filter((event) => event.type === type).map(({ why }) => why);
const trap = ['.........', '..#####..', '......#..', '..#####..', '.........'];

test('without a sight it knows the map, and with one it walks into what it cannot see', () => {
  const [knowing, seeing, groping] = [undefined, 8, 1].map((sight) =>
    scoreOf(sceneOf(trap, [scout([0, 2], [8, 2], { sight })])),
  );
  const best = expect.closeTo(8 + 2 * Math.SQRT2);
  expect(knowing).toMatchObject({ method: 'dstar', value: best, best, verdict: 'As cheap as possible.' });
  expect(seeing).toMatchObject({ value: best, best });
  expect(groping).toMatchObject({ value: expect.closeTo(18 + Math.SQRT2), best });
  expect(groping.verdict).toMatch(/^79% dearer than the best way for one who knows the map\./);
});

test('what it has not seen has no bearing on what it does', () => {
  const hidden = trap.with(0, '........#');
  const [a, b] = [trap, hidden].map(
    (rows) => engine.run(sceneOf(rows, [scout([0, 2], [8, 2], { sight: 2 })]), { until: 1.5 }).agents.scout,
  );
  expect(a).toEqual(b);
});

test('after each edit its way on is the cheapest', () => {
  const paint = (tick, tile, cell) => ({ tick, type: 'paint', tile, cells: [cell] });
  const inputs = [
    paint(10, '#', [5, 0]),
    paint(25, '9', [5, 4]),
    paint(50, '.', [6, 2]),
    paint(70, '<', [6, 2]),
  ];
  for (let count = 1; count <= inputs.length; count++) {
    const scene = sceneOf(trap, [scout([0, 2], [8, 2])], { inputs: inputs.slice(0, count) });
    const { value, best, verdict } = scoreOf(scene);
    expect(value).toBeLessThan(Infinity);
    expect(value).toBe(best);
    expect(verdict).toContain('since the last edit');
  }
});

test('the fog lifts as it walks, and comes back when the run is rewound', () => {
  const run = internals.startRun(readExample('fog'));
  const fogAt = (tick) => {
    goTo(run, tick, 50);
    return run.frame().shapes.find(({ role }) => role === 'fog').numbers.length / 2;
  };
  const [first, later, last, again] = [0, 200, 600, 200].map(fogAt);
  expect(first).toBeGreaterThan(later);
  expect(later).toBeGreaterThan(last);
  expect(again).toBe(later);
  goTo(run, 600, 7);
  expect(run.report().hash).toBe(engine.run(readExample('fog'), { until: 10 }).hash);
  run.dispose();
});

test('it explores until it knows that the goal is walled in, and may then go as near as it can', () => {
  const rows = ['.......', '....###', '....#..'];
  const [stopped, near] = [false, true].map((partial) =>
    engine.run(sceneOf(rows, [scout([0, 2], [5, 2], { sight: 1, partial })])),
  );
  expect(whys(stopped, 'no-path')).toEqual(['No path: the goal is walled in.']);
  expect(whys(near, 'no-path')[0]).toMatch(/as near as it can get/);
  expect(['5,0', '3,2']).toContain(`${near.agents.scout.track.at(-1).slice(0, 2)}`);
});

test('before it gives up, it looks again at what has changed behind its back', () => {
  const rows = ['..#..', '.####', '.####', '.####', '.####', '.####'];
  const inputs = [{ tick: 55, type: 'paint', tile: '.', cells: [[2, 0]] }];
  const report = engine.run(sceneOf(rows, [scout([1, 0], [4, 0], { sight: 1 })], { inputs }));
  expect(report.agents.scout.outcome).toBe('arrived');
  expect(whys(report, 'plan').join()).toContain('so it looks again');
});

test('two that meet head on pass each other', () => {
  const pair = [scout([0, 1], [8, 1], { sight: 3 }), scout([8, 1], [0, 1], {}, 'other')];
  const report = engine.run(sceneOf(Array(3).fill('.........'), pair, { collisions: true }));
  expect(Object.values(report.agents).map(({ outcome }) => outcome)).toEqual(['arrived', 'arrived']);
  expect(whys(report, 'collision')).toEqual([]);
});

test('it cuts no corner of one who has parked, and gives up on a door that is too quick for it', () => {
  const map = { rows: ['...', '...', '...'], corners: 'always' };
  const past = engine.run({ format: 1, map, agents: [scout([0, 0], [2, 2]), { id: 'post', at: [1, 0] }] });
  expect(past.agents.scout.distance).toBeCloseTo(2 + Math.SQRT2);
  const doors = [{ at: [2, 0], timetable: { closed: 1, open: 0.2 } }];
  const [why] = whys(engine.run(sceneOf(['.....'], [scout([0, 0], [4, 0])], { doors })), 'no-path');
  expect(why).toBe('No path: the door at (2, 0) is never open for long enough.');
});

test('it says when it leaves settings unused', () => {
  const report = engine.run(sceneOf(trap, [scout([0, 2], [8, 2], { algorithm: 'polyanya' })]));
  expect(whys(report, 'plan')[0]).toContain('D* Lite is a search of its own');
});

test('among walkers of every kind it arrives without a collision', () => {
  const others = [
    (to) => ({ type: 'go', to, traffic: 'dstar', sight: 2 }),
    (to) => ({ type: 'go', to }),
    (to) => ({ type: 'route', through: [to], then: 'vanish' }),
  ];
  const rows = ['.........', '.#..#..#.', '.........', '.#..#..#.', '.........'];
  for (const [kind, taskTo] of others.entries()) {
    for (let seed = 0; seed < 10; seed++) {
      const agents = [
        scout([0, seed % 5], [8, (seed * 3) % 5], { sight: 3 }),
        { id: 'other', at: [8, (seed * 2) % 5], speed: 2 + (seed % 4), task: taskTo([0, (seed * 4) % 5]) },
      ];
      const report = engine.run(sceneOf(rows, seed % 2 ? agents : agents.reverse(), { collisions: true }));
      expect([report.agents.scout.outcome, ...whys(report, 'collision')], `${kind} ${seed}`).toEqual([
        'arrived',
      ]);
    }
  }
});
