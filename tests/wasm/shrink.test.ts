import { describe, expect, test } from 'vitest';
import { load } from '../../wasm/index';

const engine = await load();
const sizeOf = ({ map }) => [map.rows[0].length, map.rows.length];

/** Plays one variant by the public calls alone. */
function scoreIn(scene, variant, agent) {
  const simulation = engine.simulate(engine.variants(scene)[variant].scene);
  simulation.seek(60);
  const score = simulation.scores().find((each) => each.agent === agent);
  simulation.dispose();
  return score;
}

function cityChase(seed, then) {
  const map = engine.generateMap({ kind: 'city', width: 40, height: 40, seed });
  const floor = map.rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
  const agents = [
    { id: 'thief', at: floor[0], task: { type: 'route', through: [floor.at(-1), floor[99]], then } },
    { id: 'guard', at: floor[50], speed: 5, task: { type: 'chase', target: 'thief' } },
    { id: 'bystander', at: floor[200] },
  ];
  const compare = { agents: ['guard'], setting: 'task.method', values: ['earliest', 'sight'] };
  return { format: 1, map, agents, compare, doors: [{ at: floor[300], open: true }] };
}

const walk = (rows, task) => ({
  format: 1,
  map: { rows },
  agents: [{ id: 'walker', at: [0, 0], task: { type: 'go', to: [rows[0].length - 1, 0], ...task } }],
});
const swamp = ['..999999..', '..999999..', '..........', '.#..#..#..'];

describe('shrinking', () => {
  test.each([1, 2, 3])("takes sight's worst trial on city %i to at most 12×12, still late", (seed) => {
    const chase = cityChase(seed, 'park');
    const { worstSeed } = engine.trials(chase, { count: 10 }).summary[1];
    const { scene, fault, why } = engine.shrink(chase, { seed: worstSeed, variant: 'sight' });
    expect(Math.max(...sizeOf(scene))).toBeLessThanOrEqual(12);
    expect(scene.agents.map(({ id }) => id)).toEqual(['thief', 'guard']);
    expect(scene.doors).toBeUndefined();
    expect(scene.compare.values).toEqual(['sight', 'earliest']);
    const [sight, earliest] = [0, 1].map((variant) => scoreIn(scene, variant, 'guard').value);
    expect(earliest).toBeGreaterThanOrEqual(4 / 5);
    expect(sight / earliest).toBeGreaterThan(1.2);
    expect([fault, why]).toEqual([
      'late',
      `It is ${(100 * (sight / earliest - 1)).toFixed(0)}% later than the best possible.`,
    ]);
  });

  test('keeps a miss a miss, and a catch possible', () => {
    const chase = cityChase(1, 'vanish');
    chase.agents[1].speed = 3;
    const { worstSeed } = engine.trials(chase, { count: 20 }).summary[1];
    const { scene, fault } = engine.shrink(chase, { seed: worstSeed, variant: 'sight' });
    expect(fault).toBe('lost');
    expect(Math.max(...sizeOf(scene))).toBeLessThanOrEqual(12);
    expect([0, 1].map((variant) => scoreIn(scene, variant, 'guard').outcome)).toEqual(['missed', 'caught']);
  });

  test('sets a scene that compares nothing beside the best built-in method, and clears what does not matter', () => {
    const { scene, why } = engine.shrink(walk(swamp, { algorithm: 'bfs' }));
    expect(scene.compare).toMatchObject({ setting: 'task.algorithm', values: ['bfs', 'astar'] });
    expect(scene.map.rows.join('').replaceAll('.', '')).toBe('9');
    expect(scoreIn(scene, 0, 'walker').value).toBeGreaterThan(1.5 * scoreIn(scene, 1, 'walker').value);
    expect(why).toContain('dearer');
  });

  test('keeps a collision that another rule avoids', () => {
    const scene = walk(Array(5).fill('............'), {});
    scene.agents.push({
      id: 'mover',
      at: [11, 0],
      task: { type: 'route', through: [[0, 0]], then: 'vanish' },
    });
    scene.compare = { agents: ['walker'], setting: 'task.traffic', values: ['sipp', 'ignore'] };
    const shrunk = engine.shrink(scene, { variant: 'ignore' });
    const collides = ({ scene }) => engine.run(scene).events.some(({ type }) => type === 'collision');
    expect(shrunk.fault).toBe('collided');
    expect(engine.variants(shrunk.scene).map(collides)).toEqual([true, false]);
    expect(sizeOf(shrunk.scene)[0]).toBeLessThan(5);
  });

  test('reports scenes that never grow, can be stopped, and gives the same each time', () => {
    const scene = walk(swamp, { algorithm: 'bfs' });
    const cells = [];
    const onProgress = (smallest) => cells.push(smallest.scene.map.rows.join('').length);
    const shrunk = engine.shrink(scene, { onProgress });
    expect(cells).toHaveLength(shrunk.runs);
    expect(cells).toEqual(cells.toSorted((a, b) => b - a));
    expect(engine.shrink(scene)).toEqual(shrunk);
    const stop = () => {
      throw new Error('enough');
    };
    expect(() => engine.shrink(scene, { onProgress: stop })).toThrow('enough');
  });

  test.each([
    [walk(swamp, {}), {}, /as good as the best/],
    [walk(['.#.'], {}), {}, /no method is known to succeed/],
    [walk(swamp, {}), { variant: 'bfs' }, /variant must be one of/],
    [walk(swamp, {}), { seed: 1.5 }, /seed must be a whole number/],
    [walk(swamp, {}), { until: -1 }, /until/],
    [walk(swamp, {}), { count: 3 }, /options.count is not understood/],
  ])('says why it cannot, case %#', (scene, options, message) => {
    expect(() => engine.shrink(scene, options)).toThrow(message);
  });
});
