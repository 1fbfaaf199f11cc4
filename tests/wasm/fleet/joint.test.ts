import { expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import { readExample } from '../support/files';
import { goTo } from '../support/runs';
import { amongMovers, amongPlanners } from '../traffic/scenes.mjs';
import { faultOfPaths } from './checker.mjs';

const engine = await loadEngine();
const robot = (id, at, to, more = {}) => ({
  id,
  at,
  speed: 1,
  task: { type: 'go', to, traffic: 'joint' },
  ...more,
});
const cart = (at, through, then) => ({ id: 'cart', at, speed: 1, task: { type: 'route', through, then } });
const sceneOf = (rows, agents, more = {}) => ({ format: 1, map: { rows }, agents, ...more });
const play = (rows, agents, more?) => engine.run(sceneOf(rows, agents, more), { until: 200 });
const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);
const outcomesOf = ({ agents }) => Object.values<{ outcome: string }>(agents).map(({ outcome }) => outcome);
const lastWordOf = ({ events }, id) => events.findLast(({ agent }) => agent === id).why;
const withRule = (scene, traffic) => ({
  ...scene,
  agents: scene.agents.map((agent) => ({ ...agent, task: { ...agent.task, traffic } })),
});

const bay = ['##.##', '.....'];
const swapping = [robot('a', [0, 1], [4, 1]), robot('b', [4, 1], [0, 1])];
const convoy = [0, 1, 2].map((x) => robot(`r${x}`, [x, 1], [x + 5, 1]));
const lanes = ['........', '........'];

function expectAllHome(report, count) {
  expect(outcomesOf(report).slice(0, count)).toEqual(Array(count).fill('arrived'));
  expect(eventsOf(report, 'collision')).toEqual([]);
}

/** Where it is after each beat. */
function pathOf({ track }, beat) {
  return Array.from({ length: Math.round(track.at(-1)[2] / beat) + 1 }, (_, step) =>
    track.findLast(([, , time]) => time <= step * beat + 1e-9).slice(0, 2),
  );
}

test('a convoy goes nose to tail, at the pace of its slowest', () => {
  const report = play(lanes, [convoy[0], { ...convoy[1], speed: 9 }, convoy[2]]);
  expectAllHome(report, 3);
  expect(Object.values(report.agents).map(({ time }) => time)).toEqual([5, 5, 5]);
});

test('where priorities fail the reason suggests the joint rule, which solves it by pushing', () => {
  const puzzle = readExample('sliding-puzzle');
  const failures = eventsOf(engine.run(withRule(puzzle, 'sipp')), 'no-path');
  expect(failures[0].why).toMatch('the traffic rule "joint"');
  const report = engine.run(puzzle);
  expectAllHome(report, 8);
  expect(eventsOf(report, 'push')[0]).toMatchObject({ by: expect.any(String), at: expect.any(Array) });
});

test('seeded crowds keep the rules of a fleet', () => {
  let arrived = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const scene = amongPlanners(seed, { width: 9, height: 7, count: 12, rules: ['joint'] });
    const report = engine.run(scene, { until: 600 });
    const beat = 1 / Math.min(...scene.agents.map(({ speed }) => speed));
    const rows = scene.map.rows.map((row) => row.replace(/\d/g, '.'));
    const paths = Object.values(report.agents).map((agent) => pathOf(agent, beat));
    expect([seed, faultOfPaths(rows, paths), eventsOf(report, 'collision')]).toEqual([seed, undefined, []]);
    arrived += outcomesOf(report).filter((outcome) => outcome === 'arrived').length;
  }
  expect(arrived).toBeGreaterThan(0.97 * 25 * 12);
});

test('refinement lowers the cost while it walks, and the score holds it against the lower bound', () => {
  const scene = amongPlanners(2, { width: 20, height: 12, count: 40, rules: ['joint'] });
  const costsWith = (refine) => {
    const run = engine.startRun({ ...scene, fleet: { refine } });
    goTo(run, 60 * 60);
    const { costs, lowerBound } = run.askKey('fleet', 'cost');
    const sumOf = (key) => run.scores().reduce((sum, score) => sum + score[key], 0);
    expect([sumOf('value'), sumOf('best')]).toEqual([costs.at(-1)[1], lowerBound]);
    expect(run.scores()[0].verdict).toMatch(`lower bound of ${lowerBound}`);
    run.dispose();
    return costs.map(([, cost]) => cost);
  };
  const [plain, refined] = [0, 60].map(costsWith);
  expect(plain).toEqual([refined[0]]);
  expect(refined.length).toBeGreaterThan(3);
  expect(refined).toEqual([...new Set(refined)].sort((a, b) => b - a));
});

test.each([
  ['pass "b" in a corridor', ['#####', '.....'], swapping],
  [
    'arrangements that the fleet can reach were tried',
    ['#.#', '...'],
    [robot('a', [0, 1], [2, 1]), robot('b', [2, 1], [0, 1]), robot('c', [1, 0], [1, 0])],
  ],
  ['"b" has the same goal', lanes, [robot('b', [0, 0], [4, 0]), robot('a', [0, 1], [4, 0])]],
  ['the goal is walled in', ['...#.'], [robot('a', [0, 0], [4, 0])]],
  ['stands, parks', ['.....'], [robot('a', [0, 0], [4, 0]), { id: 'post', at: [2, 0] }]],
  ['"cart" keeps crossing the goal', lanes, [robot('a', [0, 0], [4, 1]), cart([0, 1], [[7, 1]], 'loop')]],
])('no plan is answered at once: %s', (cause, rows, agents) => {
  const report = engine.run(sceneOf(rows, agents), { until: 1 });
  expect(report.agents.a).toMatchObject({ outcome: 'no-path', time: 0 });
  expect(eventsOf(report, 'no-path').find(({ agent }) => agent === 'a').why).toMatch(cause);
});

test('one without a path still makes room', () => {
  const report = play(['##.###.', '.....##'], [swapping[0], robot('lost', [1, 1], [6, 0])]);
  expect([outcomesOf(report), eventsOf(report, 'collision')]).toEqual([['arrived', 'no-path'], []]);
});

test('it shelters from a cart, and waits for a timed door', () => {
  expectAllHome(
    play(['##.######', '.........'], [robot('a', [0, 1], [8, 1]), cart([7, 1], [[0, 1]], 'vanish')]),
    1,
  );
  const doors = [{ at: [4, 1], timetable: { closed: 5, open: 9 } }];
  const report = play(['########', '........'], convoy, { doors });
  expectAllHome(report, 3);
  expect(report.agents.r2.time).toBe(9);
});

test('it goes round a patrol that is too quick to slip past', () => {
  const patrol = { ...cart([2, 1], [[2, 3]], 'loop'), speed: 8 };
  const report = play(Array(4).fill('.....'), [robot('a', [0, 3], [4, 3]), patrol]);
  expectAllHome(report, 1);
  expect(report.agents.a.time).toBe(10);
});

test('among scripted movers it nearly always gets through untouched', () => {
  const reports = Array.from({ length: 60 }, (_, seed) => {
    const scene = amongMovers(seed + 1, { width: 20, height: 12, movers: 6, endings: ['vanish'] });
    scene.agents[0].task.traffic = 'joint';
    return engine.run(scene, { until: 200 });
  });
  const isHit = (report) =>
    eventsOf(report, 'collision').some(({ agent, time }) => agent === 'S' && time > 0);
  expect(reports.filter((report) => report.agents.S.outcome !== 'arrived')).toEqual([]);
  expect(reports.filter(isHit).length).toBeLessThanOrEqual(2);
});

test.each(['sipp', 'ignore'])('it never meets a walker with the rule %s', (traffic) => {
  const walker = { id: 'walker', at: [7, 1], speed: 1, task: { type: 'go', to: [0, 1], traffic } };
  expectAllHome(play(lanes, [...convoy, walker]), 4);
  expectAllHome(play(lanes, [walker, ...convoy]), 4);
});

test('it waits for a player to leave its way, but not for ever', () => {
  const agents = [swapping[0], { id: 'player', at: [2, 1], task: { type: 'player' } }];
  const left = play(bay, agents, {
    inputs: [{ tick: 120, type: 'steer', agent: 'player', direction: [0, -1] }],
  });
  expectAllHome(left, 1);
  const stayed = play(bay, agents);
  expect(stayed.agents.a).toMatchObject({ outcome: 'no-path', time: expect.closeTo(30, 0) });
  expect(lastWordOf(stayed, 'a')).toMatch('stands, parks');
});

test('a wall in mid-step turns the whole convoy back', () => {
  const report = play(lanes, convoy, { inputs: [{ tick: 20, type: 'paint', tile: '#', cells: [[3, 1]] }] });
  expectAllHome(report, 3);
  expect(report.agents.r0.track[2]).toEqual([0, 1, expect.closeTo(2 / 3)]);
});

test('those who have arrived make room for a later errand, and come back', () => {
  const agents = [robot('a', [0, 1], [0, 1]), robot('b', [1, 1], [1, 1])];
  const inputs = [{ tick: 60, type: 'change', agent: 'a', fields: { task: swapping[0].task } }];
  const report = play(bay, agents, { inputs });
  expectAllHome(report, 2);
  expect([report.agents.a, report.agents.b].map(({ track }) => track.at(-1)[0])).toEqual([4, 1]);
});

test('two on one cell part, and a big agent is refused', () => {
  const report = play(lanes, [convoy[0], { ...convoy[1], at: convoy[0].at }]);
  expect(outcomesOf(report)).toEqual(['arrived', 'arrived']);
  const big = { ...convoy[0], task: { ...convoy[0].task, size: 2 } };
  expect(() => play(lanes, [big])).toThrow(/size must be 1/);
});
