// The engine in parts, as figures load it. Node has no blocking requests, so a call into a part that has
// not been fetched throws.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EngineInternals, loadEngine } from '../../wasm/api/internal';
import { loadInParts } from '../../wasm/engine/load-parts';
import { partUrls } from '../../wasm/engine/part-urls';
import { partsNeeded } from '../../wasm/engine/parts-needed';
import recorded from '../example-hashes.json';
import { mixedScenes } from './mixed/scenes';
import { exampleNames, readExample, root } from './support/files';

async function engineInParts(urls = partUrls()) {
  const { core, complete } = await loadInParts(urls);
  return new EngineInternals(core, complete);
}

const firstOnly = await engineInParts();

const engines = new Map();

/** An engine that has fetched just these parts. */
async function engineWith(parts) {
  if (!engines.has(String(parts))) engines.set(String(parts), await engineInParts());
  await engines.get(String(parts)).complete(parts);
  return engines.get(String(parts));
}

function showAndEdit(engine, scene) {
  const run = engine.startRun(scene);
  for (const tick of [60, 5]) {
    run.seekTick(tick);
    run.work(Infinity);
    for (const { id } of run.frame().agents) run.inspect(id);
    run.scores();
    run.askKey('crowds', 'progress');
    run.edit({ type: 'paint', tile: '#', cells: [[1, 1]] });
  }
  run.dispose();
}

test.each(exampleNames)(
  '%s has its hash, and can be shown and edited, with the parts it asks for',
  async (name) => {
    const scene = readExample(name);
    const engine = await engineWith(partsNeeded(scene));
    const until = recorded.shorter[name] ?? recorded.until;
    expect(engine.run(scene, { until }).hash).toBe(recorded.hashes[name]);
    for (const variant of engine.variants(scene)) showAndEdit(engine, variant.scene);
  },
);

test('mixed scenes play alike with the parts that they ask for', async () => {
  const whole = await loadEngine({ scripts: true });
  for (const scene of fc.sample(mixedScenes, { numRuns: 100, seed: 2 })) {
    const engine = await engineWith(partsNeeded(scene));
    expect(engine.run(scene, { until: 3 })).toEqual(whole.run(scene, { until: 3 }));
  }
});

test('the examples that only search and chase ask for the first part alone', () => {
  const names = ['astar-steps', 'chase-methods', 'generated-maze', 'graph', 'head-off', 'timed-doors'];
  expect(names.flatMap((name) => partsNeeded(readExample(name)))).toEqual([]);
});

test('the first part has the whole catalogue, and refuses in the same words', async () => {
  const whole = await loadEngine();
  expect(firstOnly.catalogue()).toEqual(whole.catalogue());
  const scene = { format: 1, map: { rows: ['..'] }, agents: [{ id: 'a', at: [0, 0], task: { type: 'x' } }] };
  expect(() => firstOnly.readScene(scene)).toThrow(/"chase".*"probe"/);
});

test('a run that began in the first part carries on into another', async () => {
  const engine = await engineInParts();
  const run = engine.startRun(readExample('head-off'));
  run.seekTick(30);
  run.work(Infinity);
  await engine.complete();
  const { id, at } = run.scene().agents[1];
  run.edit({ type: 'change', agent: id, fields: { task: { type: 'probe', to: at } } });
  run.seekTick(60);
  run.work(Infinity);
  expect(run.report()).toEqual((await loadEngine()).run(run.scene(), { until: 1 }));
});

test('a missing part is a clear error, and the first part stays usable', async () => {
  const engine = await engineInParts({ ...partUrls(), rest: join(root, 'nowhere.wasm') });
  await expect(engine.prepareFor(readExample('stealth'))).rejects.toMatchObject({ code: 'load' });
  expect(engine.run(readExample('head-off'), { until: recorded.until }).hash).toBe(
    recorded.hashes['head-off'],
  );
});
