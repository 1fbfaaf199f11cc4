// Planning by priority among many walkers, and among fellow pursuers.
import { describe, expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { boxesOf, bruteForceArrival, faultOf, firstCollision } from './checker';
import { amongMovers, draggedTarget, openWalkers, withBystanders } from './scenes.mjs';

const engine = await load();
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const total = (report, key) => Object.values(report.agents).reduce((sum, agent) => sum + agent[key], 0);
const collisionsIn = ({ events }) => events.filter(({ type }) => type === 'collision');

describe('with more than 64 agents', () => {
  test('SIPP still agrees with brute force', () => {
    let hindered = 0;
    for (const seed of seeds(100)) {
      const scene = amongMovers(seed, { width: 9, height: 4, movers: 3, endings: ['park'] });
      const [walker, ...movers] = scene.agents;
      const { agents } = engine.run({ ...withBystanders(scene), collisions: false }, { until: 200 });
      const boxes = movers.flatMap(({ id }) => boxesOf(agents[id].track, true));
      const arrival = agents.S.outcome === 'arrived' ? agents.S.time : Infinity;
      expect(arrival, `seed ${seed}`).toBeCloseTo(bruteForceArrival(scene.map, walker, boxes), 6);
      if (agents.S.searches > 1 && arrival < Infinity) hindered++;
    }
    expect(hindered).toBeGreaterThan(20);
  });

  test('150 walkers all arrive without a collision, at a few nodes for each step', () => {
    const scene = openWalkers(150, 'sipp');
    const report = engine.run(scene, { until: 120 });
    const boxes = scene.agents.map(({ id }) => boxesOf(report.agents[id].track, true));
    const faults = scene.agents.flatMap((agent, index) => [
      report.agents[agent.id].outcome !== 'arrived' && `${agent.id} does not arrive`,
      faultOf({ ...scene.map, moves: 8 }, { ...agent, speed: 4 }, report.agents[agent.id]),
      firstCollision(boxes[index], boxes.slice(0, index).flat()) < Infinity && `${agent.id} collides`,
    ]);
    expect(faults.filter(Boolean)).toEqual([]);
    expect(total(report, 'expanded')).toBeLessThan(5 * total(report, 'distance'));
  });

  test('a walker that is boxed in at the start sets off no chain of new plans', () => {
    const report = engine.run(openWalkers(1000, 'sipp', 4), { until: 2 });
    // One plain search each, and one timed search for most.
    expect(total(report, 'searches')).toBeLessThan(2100);
    expect(collisionsIn(report)).toEqual([]);
  });
});

describe('fellow pursuers', () => {
  // The two from afar would reach the target together, long after the near one has caught it.
  const hunt = (method, inputs = []) => ({
    format: 1,
    map: { rows: Array(3).fill('.'.repeat(41)) },
    agents: [
      { id: 'T', at: [20, 1] },
      ...Object.entries({ near: [12, 1], left: [0, 1], right: [40, 1] }).map(([id, at]) => ({
        id,
        at,
        task: { type: 'chase', target: 'T', method },
      })),
    ],
    inputs,
  });

  test.each(['earliest', 'sight'])(
    'by %s do not plan round meetings that would follow the catch',
    (method) => {
      const { agents } = engine.run(hunt(method), { until: 10 });
      expect(agents.near).toMatchObject({ outcome: 'caught', time: expect.closeTo(7.5 / 4) });
      expect([agents.left.searches, agents.right.searches]).toEqual([1, 1]);
    },
  );

  test.each(['earliest', 'sight'])(
    'by %s plan round them after all when the catch falls through',
    (method) => {
      const report = engine.run(hunt(method, [{ tick: 110, type: 'remove', agent: 'near' }]), { until: 10 });
      expect(report.agents.left).toMatchObject({ outcome: 'caught', time: expect.closeTo(19.5 / 4) });
      expect(collisionsIn(report)).toEqual([]);
    },
  );

  test.each(['earliest', 'position'])('by %s never collide round a target that is dragged', (method) => {
    for (const seed of seeds(8)) {
      const report = engine.run(draggedTarget(20, 'sipp', 5, { side: 30, seed, method }), { until: 8 });
      expect(collisionsIn(report), `seed ${seed}`).toEqual([]);
      expect(total(report, 'searches'), `seed ${seed}`).toBeLessThan(6000);
    }
  });
});
