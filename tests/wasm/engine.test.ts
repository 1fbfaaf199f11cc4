import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { HeadoffError, load } from '../../wasm/index';
import recorded from '../example-hashes.json';
import { exampleNames, readExample, root } from './support/files';

const engine = await load({ scripts: true });

const corridor = {
  format: 1,
  map: { rows: ['.........', '.........'] },
  agents: [
    { id: 'thief', at: [0, 0], speed: 1, task: { type: 'route', through: [[8, 0]], then: 'loop' } },
    { id: 'guard', at: [8, 1], speed: 0.5, task: { type: 'chase', target: 'thief', method: 'sight' } },
  ],
};

describe.each(exampleNames)('the example %s', (name) => {
  const scene = readExample(name);

  test('has the same hash as natively, and explains every event', () => {
    const { hash, events } = engine.run(scene, { until: recorded.shorter[name] ?? recorded.until });
    expect(hash).toBe(recorded.hashes[name]);
    const sentences = events.filter(({ type }) => type !== 'log');
    expect(sentences.filter(({ why }) => !/^\S.*[.!]$/.test(why) || /NaN|\{\}|\binf\b/.test(why))).toEqual(
      [],
    );
    expect(scene).toMatchObject({
      title: expect.any(String),
      description: expect.any(String),
      topic: expect.any(String),
    });
  });

  test('reaches the same state when scrubbed and worked in small instalments', async () => {
    const internals = await loadEngine({ scripts: true });
    for (const variant of internals.variants(scene)) {
      const [straight, scrubbed] = [internals.startRun(variant.scene), internals.startRun(variant.scene)];
      straight.seekTick(250);
      straight.work(Infinity);
      for (const tick of [200, 70, 250]) {
        scrubbed.seekTick(tick);
        while (!scrubbed.work(40));
        scrubbed.frame();
        scrubbed.scores();
      }
      expect(scrubbed.report()).toEqual(straight.report());
    }
  });
});

describe('a live simulation', () => {
  test('replays from its scene, edits included', () => {
    const simulation = engine.simulate(corridor);
    expect(simulation.step(90).map(({ type }) => type)).toContain('plan');
    expect(simulation.agents().thief.at).toEqual([1.5, 0]);
    simulation.edit({ type: 'paint', tile: '#', cells: [[4, 0]] });
    simulation.seek(3);
    const { hash } = simulation.report();
    expect(hash).toBe(engine.run(simulation.scene, { until: 3 }).hash);
    expect(hash).not.toBe(engine.run(corridor, { until: 3 }).hash);

    simulation.seek(1);
    expect(simulation.report()).toEqual(engine.run(corridor, { until: 1 }));
    simulation.dispose();
    simulation.dispose();
    expect(() => simulation.step()).toThrow(HeadoffError);
  });

  test('frees its memory', async () => {
    const internals = await loadEngine({ scripts: true });
    const cycle = () => {
      const run = internals.startRun(corridor);
      run.seekTick(300);
      run.work(Infinity);
      run.frame();
      run.dispose();
      return internals.bytesInUse();
    };
    const settled = cycle();
    for (let round = 0; round < 20; round++) cycle();
    expect(cycle()).toBeLessThanOrEqual(settled + 256);
  });
});

test('bad input names its field, and the engine stays usable', () => {
  const circular = { ...corridor };
  circular.self = circular;
  const withSpeed = (speed) => ({ ...corridor, agents: [{ id: 'a', at: [0, 0], speed }] });
  const cases = [
    [() => engine.run(undefined), 'scene'],
    [() => engine.run(circular), 'scene'],
    [() => engine.run(withSpeed(Number.NaN)), 'agents[0].speed'],
    [() => engine.run(corridor, { until: -1 }), 'until'],
    [() => engine.run(corridor, { until: '5' }), 'until'],
    [() => engine.run(corridor, { untill: 5 }), 'options'],
    [() => engine.simulate(corridor).step(0.5), 'ticks'],
    [() => engine.simulate(corridor).edit({ type: 'remove', agent: 'nobody' }), 'edit.agent'],
  ];
  for (const [call, field] of cases)
    expect(call).toThrow(expect.objectContaining({ name: 'HeadoffError', field }));
  expect(engine.run(corridor).agents.guard.outcome).toBe('caught');
});

test('an agent may have any name', () => {
  const { agents } = engine.run({ ...corridor, agents: [{ id: '__proto__', at: [0, 0] }] });
  expect(Object.keys(agents)).toEqual(['__proto__']);
});

test('a missing engine is a clear error', async () => {
  await expect(load({ wasmUrl: join(root, 'nowhere.wasm') })).rejects.toMatchObject({ code: 'load' });
});
