import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import { load } from '../../../wasm/index';
import { hasSharedData, readExample, readShared } from '../support/files';
import { boxesOf, bruteForceArrival, faultOf, firstCollision } from './checker';
import { amongMovers, amongPlanners, mapfScene, withTask } from './scenes.mjs';

const engine = await load();
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const safeRules = ['wait', 'known-route', 'valuation', 'sipp'];
const arrivalOf = ({ outcome, time }) => (outcome === 'arrived' ? time : Infinity);

function boxesIn(report, { id, task }) {
  const { track, time } = report.agents[id];
  if (task.then === 'vanish' && time !== null)
    return boxesOf(
      track.filter((point) => point[2] <= time),
      false,
    );
  return boxesOf(track, task.type === 'go' || time !== null);
}

/** Where the movers go, from a run without the planner. */
function moverBoxes(scene, until) {
  const movers = scene.agents.slice(1);
  const report = engine.run({ ...scene, agents: movers, collisions: false }, { until });
  return movers.flatMap((mover) => boxesIn(report, mover));
}

/** Runs only until the first agent's task has ended, since looping movers never do. */
function firstAgentIn(scene, limit = 600) {
  const simulation = engine.simulate({ ...scene, collisions: false });
  let result = { outcome: 'running' };
  for (let time = 8; time < 2 * limit && result.outcome === 'running'; time *= 2) {
    simulation.seek(time);
    result = simulation.report().agents.S;
  }
  simulation.dispose();
  return result;
}

function expectNoCollisions(scene, report, label) {
  const boxes = scene.agents.map((agent) => boxesIn(report, agent));
  const faults = scene.agents.flatMap((agent, index) => [
    faultOf(scene.map, agent, report.agents[agent.id]),
    report.agents[agent.id].outcome === 'running' && `${agent.id} never ends`,
    boxes.slice(0, index).some((theirs) => firstCollision(boxes[index], theirs) < Infinity) &&
      `${agent.id} collides`,
  ]);
  expect(faults.filter(Boolean), label).toEqual([]);
  expect(
    report.events.filter((event) => event.type === 'collision'),
    label,
  ).toEqual([]);
}

describe('among scripted movers', () => {
  const busy = { width: 10, height: 7, movers: 4, endings: ['vanish', 'vanish', 'park', 'loop'] };

  test('the safe rules never collide, and none arrives before SIPP', () => {
    const tally = { arrived: 0, later: 0, failed: 0 };
    for (const seed of seeds(1000)) {
      const scene = amongMovers(seed, busy);
      const results = safeRules.map((traffic) => firstAgentIn(withTask(scene, { traffic })));
      const best = arrivalOf(results.at(-1));
      const obstacles = moverBoxes(scene, Math.max(...results.map((result) => result.time)) + 30);
      for (const [index, result] of results.entries()) {
        const label = `${safeRules[index]}, seed ${seed}`;
        expect(['arrived', 'no-path'], label).toContain(result.outcome);
        tally[result.outcome === 'no-path' ? 'failed' : result.time > best + 1e-6 ? 'later' : 'arrived']++;
        if (result.outcome !== 'arrived') continue;
        expect(faultOf(scene.map, scene.agents[0], result), label).toBeUndefined();
        expect(firstCollision(boxesOf(result.track, true), obstacles), label).toBe(Infinity);
        expect(result.time, label).toBeGreaterThan(best - 1e-6);
      }
      expect(results[2].outcome, `valuation falls back to SIPP, seed ${seed}`).toBe(results[3].outcome);
    }
    expect(Math.min(...Object.values(tally))).toBeGreaterThan(200);
  });

  test('SIPP agrees with brute force', () => {
    let waits = 0;
    for (const seed of seeds(300)) {
      const scene = amongMovers(seed, {
        width: 5,
        height: 4,
        movers: 2,
        endings: ['vanish', 'vanish', 'park'],
      });
      const result = firstAgentIn(scene);
      const expected = bruteForceArrival(scene.map, scene.agents[0], moverBoxes(scene, 100));
      expect(arrivalOf(result), `seed ${seed}`).toBeCloseTo(expected, 6);
      if (result.searches > 1 && expected < Infinity) waits++;
    }
    expect(waits).toBeGreaterThan(80);
  });

  test('thresholds change no result of waiting valuation, and save expansions', () => {
    const expanded = [0, 0];
    for (const seed of seeds(200)) {
      const scene = amongMovers(seed, busy);
      const [pruned, whole] = [true, false].map((thresholds) =>
        firstAgentIn(withTask(scene, { traffic: 'valuation', thresholds })),
      );
      expect([pruned.outcome, pruned.time, pruned.track], `seed ${seed}`).toEqual([
        whole.outcome,
        whole.time,
        whole.track,
      ]);
      expanded[0] += pruned.expanded;
      expanded[1] += whole.expanded;
    }
    expect(expanded[0]).toBeLessThan(expanded[1]);
  });

  test('the reactive rules end, and collisions are reported just when the checker finds them', () => {
    let collisions = 0;
    for (const seed of seeds(100)) {
      for (const traffic of ['ignore', 'replan', 'clip']) {
        const scene = withTask(amongMovers(seed, { ...busy, endings: ['vanish', 'park'] }), { traffic });
        const report = engine.run(scene, { until: 600 });
        const label = `${traffic}, seed ${seed}`;
        expect(report.agents.S.outcome, label).not.toBe('running');
        expect(faultOf(scene.map, scene.agents[0], report.agents.S), label).toBeUndefined();
        const [ours, ...theirs] = scene.agents.map((agent) => boxesIn(report, agent));
        const expected = firstCollision(ours, theirs.flat());
        const times = report.events
          .filter((event) => event.type === 'collision' && event.agent === 'S')
          .map((event) => event.time);
        expect(Math.min(...times), label).toBeCloseTo(expected, 5);
        if (expected < Infinity) collisions++;
      }
    }
    expect(collisions).toBeGreaterThan(50);
  });

  test.each(['wait', 'replan', 'clip', 'known-route', 'valuation', 'sipp'])(
    'a pursuer under %s gets past a cart',
    (traffic) => {
      const agents = [
        { id: 'thief', at: [13, 0], speed: 1 },
        { id: 'cart', at: [3, 0], speed: 0.5, task: { type: 'route', through: [[9, 0]], then: 'vanish' } },
        {
          id: 'guard',
          at: [0, 0],
          speed: 2,
          task: { type: 'chase', target: 'thief', method: 'sight', traffic },
        },
      ];
      const report = engine.run({ format: 1, map: { rows: ['.'.repeat(14), '.'.repeat(14)] }, agents });
      expect(report.agents.guard.outcome).toBe('caught');
      expect(report.agents.guard.time).toBeGreaterThan(6.25);
      expect(firstCollision(boxesOf(report.agents.guard.track, false), boxesIn(report, agents[1]))).toBe(
        Infinity,
      );
    },
  );
});

test('a pursuer that lies in wait steps aside for a cart, and still makes its catch', () => {
  const agents = [
    { id: 'thief', at: [11, 2], speed: 0.5, task: { type: 'route', through: [[4, 1]] } },
    { id: 'cart', at: [0, 1], speed: 1, task: { type: 'route', through: [[11, 1]], then: 'vanish' } },
    { id: 'guard', at: [4, 0], speed: 2, task: { type: 'chase', target: 'thief', method: 'destination' } },
  ];
  const report = engine.run({ format: 1, map: { rows: Array(3).fill('.'.repeat(12)) }, agents });
  expect(report.agents.guard.outcome).toBe('caught');
  expect(report.events.some(({ why }) => why.startsWith('Steps aside'))).toBe(true);
  expect(firstCollision(boxesOf(report.agents.guard.track, false), boxesIn(report, agents[1]))).toBe(
    Infinity,
  );
});

describe('among planners', () => {
  test('a pursuer does not keep to an old way that another now crosses', () => {
    const values = ['closing-time', 'closing-time-paper'];
    const compare = { agents: ['interceptor', 'chaser'], setting: 'task.method', values };
    const { summary } = engine.trials({ ...readExample('head-off'), compare }, { firstSeed: 40, count: 30 });
    expect(summary.map(({ collisions }) => collisions)).toEqual([0, 0]);
  });

  test('nobody collides, however tightly they are packed', () => {
    let failed = 0;
    for (const seed of seeds(200)) {
      const scene = amongPlanners(seed, {
        width: 8,
        height: 6,
        count: 10,
        rules: seed % 2 ? ['sipp'] : safeRules,
      });
      const report = engine.run(scene, { until: 300 });
      expectNoCollisions(scene, report, `seed ${seed}`);
      failed += Object.values(report.agents).filter((agent) => agent.outcome === 'no-path').length;
    }
    expect(failed).toBeGreaterThan(0);
  });

  test.skipIf(!hasSharedData).each(['random-32-32-20', 'room-32-32-4', 'warehouse-10-20-10-2-1'])(
    'fifty problems of %s run together',
    async (name) => {
      const { map } = await engine.importMap(readShared(`mapf/${name}.map`), { name: `${name}.map` });
      const scene = mapfScene(map, readShared(`mapf/${name}-random-1.scen`).toString(), 50);
      const report = engine.run(scene, { until: 300 });
      expectNoCollisions(scene, report, name);
      expect(Object.values(report.agents).filter((agent) => agent.outcome === 'arrived')).toHaveLength(50);
    },
  );
});

test.each(['replan', 'clip', 'valuation'])(
  'a small budget for each frame changes no run of %s',
  async (traffic) => {
    const internals = await loadEngine();
    const crowded = { width: 8, height: 5, movers: 5, endings: ['vanish', 'park', 'loop'] };
    for (const seed of seeds(100)) {
      const scene = withTask(amongMovers(seed, crowded), { traffic });
      const [whole, sliced] = [Infinity, 3].map((budget) => {
        const run = internals.startRun(scene);
        run.seekTick(120);
        while (!run.work(budget));
        const report = run.report();
        run.dispose();
        return report;
      });
      expect(sliced, `seed ${seed}`).toEqual(whole);
    }
  },
);
