import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { runTrials, trialScene } from '../../wasm/engine/trials';
import { obviousComparison } from '../../wasm/engine/trials-comparison';
import { trialsCsv } from '../../wasm/engine/trials-csv';
import { summarise } from '../../wasm/engine/trials-summary';

const engine = await loadEngine();
const { core } = engine;
const map = { rows: ['............#..', '.###.###.##.#..', '.###.....##.#..', '.....###....#..'] };
const thief = {
  id: 'thief',
  at: [0, 0],
  task: { type: 'route', through: [[11, 0], { at: [0, 3], pause: 1 }] },
};
const guard = { id: 'guard', at: [4, 3], speed: 3, task: { type: 'chase', target: 'thief' } };
const compare = { agents: ['guard'], setting: 'task.method', values: ['earliest', 'sight'] };
const chase = { format: 1, map, agents: [thief, guard], compare };

describe('trials', () => {
  test('score each method against the best possible', () => {
    const progress = [];
    const { trials, summary } = runTrials(core, chase, {
      count: 30,
      onProgress: (done) => progress.push(done),
    });
    expect(progress).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
    expect(trials).toHaveLength(60);
    expect(new Set(trials.map(({ best }) => best)).size).toBeGreaterThan(10);
    expect(summary[0]).toMatchObject({
      variant: 'earliest',
      successes: 30,
      searches: 1,
      lateness: { worst: 0 },
    });
    expect(summary[1].lateness.worst).toBeGreaterThan(0.1);
  });

  test('can be split by seed', () => {
    const part = (firstSeed, count) => runTrials(core, chase, { firstSeed, count }).trials;
    expect([...part(1, 2), ...part(3, 4)]).toEqual(part(1, 6));
  });

  test('open as scenes that replay them, within each agent’s own part of the map', () => {
    for (const trial of runTrials(core, chase, { count: 10 }).trials) {
      const scene = trialScene(core, chase, trial.seed);
      const variant = engine.variants(scene).find(({ label }) => label === trial.variant);
      expect(engine.run(variant.scene).agents.guard.time).toBe(trial.value);
      expect(scene.agents[0].task.through[1].pause).toBe(1);
      for (const { at } of scene.agents) expect(at[0]).toBeLessThan(12);
    }
  });

  test('compare searches too', () => {
    const walker = { id: 'walker', at: [0, 0], task: { type: 'go', to: [11, 3] } };
    const algorithms = { agents: ['walker'], setting: 'task.algorithm', values: ['astar', 'dijkstra'] };
    const [astar, dijkstra] = runTrials(core, {
      format: 1,
      map,
      agents: [walker],
      compare: algorithms,
    }).summary;
    expect(astar).toMatchObject({ successes: 100, lateness: { worst: 0 } });
    expect(dijkstra.expanded).toBeGreaterThan(astar.expanded);
  });

  test('count one catch as the success of a team, and let an evader stand in for the player', () => {
    const agents = [{ ...thief, speed: 2, task: { type: 'player' } }, guard, { ...guard, id: 'mate' }];
    const scene = { format: 1, map, agents };
    expect(runTrials(core, scene, { count: 5 }).summary).toMatchObject([{ variant: '', successes: 5 }]);
    expect(trialScene(core, scene, 1).agents[0].task).toEqual({ type: 'flee' });
    expect(obviousComparison(scene, engine.catalogue()).values).toContain('team');
    expect(obviousComparison(chase, engine.catalogue()).values).not.toContain('team');
  });

  test('try a script only where the scene runs one', () => {
    const valuesFor = (...agents) =>
      obviousComparison({ format: 1, map, agents }, engine.catalogue())?.values;
    const walker = (task) => ({ id: 'walker', at: [0, 0], task: { type: 'go', to: [11, 3], ...task } });
    expect(valuesFor(thief, guard)).not.toContain('script');
    expect(valuesFor(thief, { ...guard, task: { ...guard.task, method: 'script' } })).toContain('script');
    expect(valuesFor(walker({ algorithm: 'script' }))).toEqual(['script', 'astar']);
    expect(valuesFor(walker({ algorithm: 'bfs' }))).toBeUndefined();
  });

  test('name the worst trial: a needless failure before a late success', () => {
    const [trial] = runTrials(core, chase, { count: 1 }).trials;
    const hopeless = { ...trial, seed: 1, success: false, best: null, lateness: null };
    const late = { ...trial, seed: 2, lateness: 3 };
    const needless = { ...hopeless, seed: 3, best: 4 };
    expect(summarise([hopeless, late])[0].worstSeed).toBe(2);
    expect(summarise([hopeless, late, needless])[0].worstSeed).toBe(3);
  });

  test('export CSV in which text stays text', () => {
    const [trial] = runTrials(core, chase, { count: 1 }).trials;
    const lines = trialsCsv([{ ...trial, variant: '=1+1, "x"', value: null, lateness: -0.5 }]).split('\n');
    expect(lines[0]).toMatch(/^seed,variant,success,/);
    expect(lines[1]).toMatch(/^1,"'=1\+1, ""x""",true,caught,time,,.*,-0\.5,/);
  });

  test.each([
    [{ count: 0 }, 'count'],
    [{ count: 1e9 }, 'count'],
    [{ firstSeed: 0.5 }, 'firstSeed'],
    [{ until: -1 }, 'until'],
    [{ seeds: 3 }, 'options'],
  ])('refuse %j', (options, field) => {
    expect(() => runTrials(core, chase, options)).toThrow(expect.objectContaining({ field }));
  });

  test('refuse a scene with nobody to score, and free their memory when stopped', () => {
    expect(() => runTrials(core, { format: 1, map })).toThrow(/nothing to score/);
    const stop = () => {
      throw new Error('enough');
    };
    const before = engine.bytesInUse();
    expect(() => runTrials(core, chase, { onProgress: stop })).toThrow('enough');
    expect(engine.bytesInUse()).toBe(before);
  });
});
