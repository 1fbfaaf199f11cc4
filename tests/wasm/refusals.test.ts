import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { generateMap } from '../../wasm/engine/generate';
import { createGraph } from '../../wasm/engine/graph';
import { createGrid } from '../../wasm/engine/grid';
import { simulate } from '../../wasm/engine/simulation';
import { tracing } from '../../wasm/engine/trace';
import { runTrials, trialScene } from '../../wasm/engine/trials';
import { importMap } from '../../wasm/import/index';
import { exampleNames, readExample } from './support/files';

const engine = await loadEngine({ scripts: true });
const { core } = engine;
const trace = tracing(core);

/** Less than the smallest leak would come to in `repeats` calls. The allocator's rounding varies a little. */
const slack = 256;
const repeats = 30;

async function growthOver(rounds, attempt) {
  await attempt();
  const before = engine.bytesInUse();
  for (let round = 0; round < rounds; round++) await attempt();
  return engine.bytesInUse() - before;
}

const map = { rows: ['.....', '.....'] };
const walker = { id: 'a walker with a long name', at: [0, 0], task: { type: 'go', to: [4, 1] } };
const scene = (fields) => ({ format: 1, map, agents: [walker], ...fields });
const nodes = Array.from({ length: 1500 }, (_, index) => ({ id: `the node numbered ${index}`, at: [0, 0] }));
const pair = { nodes: [{ id: 'a' }, { id: 'b' }], edges: [{ from: 'a', to: 'b', cost: 1 }] };
const broken = { nodes, edges: [{ from: nodes[0].id, to: 'nowhere' }] };
const grid = createGrid(core, map);
const graph = createGraph(core, pair);
const simulation = simulate(core, scene());
simulation.step(10);
const run = engine.startRun(scene());
const link = await engine.toLink(scene());

const refusals = {
  'text that is not JSON': () => engine.run(JSON.stringify(scene()).slice(0, -9)),
  'deep nesting': () => engine.run(`{"title":${'['.repeat(100)}`),
  'a newer format': () => engine.run(scene({ format: 2 })),
  'an unknown key': () => engine.run(scene({ titel: 'x' })),
  'ragged rows': () => engine.run(scene({ map: { rows: ['.'.repeat(99), '.'] } })),
  'an unknown tile': () => engine.run(scene({ map: { rows: [`${'.'.repeat(99)}\u0001`] } })),
  'a wide map': () => engine.run(scene({ map: { rows: ['.'.repeat(4097)] } })),
  'two agents with one id': () => simulate(core, scene({ agents: [walker, walker] })),
  'a bad input': () => engine.run(scene({ inputs: [{ tick: 1, type: 'remove', agent: 'nobody' }] })),
  'a bad variant': () =>
    engine.variants(scene({ compare: { agents: [], setting: 'map.moves', values: [4, 5] } })),
  'a run that is too long': () => engine.run(scene(), { until: 1e12 }),
  'a broken graph in a scene': () => engine.run(scene({ graph: broken })),
  'a broken graph': () => createGraph(core, broken),
  'a broken graph to trace': () => trace(broken, nodes[0].id, nodes[1].id),
  'an unknown node': () => graph.findPath('a', 'nowhere'),
  'an unknown node to flood from': () => graph.distancesFrom('nowhere'),
  'bad options for a graph': () => graph.findPath('a', 'b', { algorithm: 'jps' }),
  'a bad legend': () => createGrid(core, { ...map, legend: { x: { cost: -1 } } }),
  'bad rules for walls': () => createGrid(core, { width: 9, height: 9, walls: new Uint8Array(81), moves: 5 }),
  'bad options for a grid': () => grid.findPath([0, 0], [4, 1], { avoid: [[9, 9]] }),
  'a tile that is not in the legend': () => grid.set(0, 0, 'too long'),
  'a trace that leaves the map': () => trace(map, [0, 0], [9, 9]),
  'bad options for a trace': () => trace(map, [0, 0], [4, 1], { weight: -1 }),
  'a bad generator': () => generateMap(core, { kind: 'maze', width: 9, height: 9, fill: 1 }),
  'trials of a bad scene': () => runTrials(core, scene({ seed: -1 })),
  'trials with nobody to score': () => runTrials(core, scene({ agents: [] }), { count: 1 }),
  'the trial of a bad scene': () => trialScene(core, scene({ seed: -1 }), 1),
  'a bad edit': () => simulation.edit({ type: 'change', agent: walker.id, fields: { speed: -1 } }),
  'an agent added twice': () => simulation.edit({ type: 'add', agent: walker }),
  'a bad key put into a run': () => simulation.edit({ type: 'put', key: 'graph', value: broken }),
  'a bad signal': () => simulation.edit({ type: 'signal', key: 'doors', value: 'x' }),
  'a bad revision': () => run.revise(scene({ agents: [{ ...walker, at: [9, 9] }] })),
  'a link that is cut short': () => engine.fromLink(link.slice(0, -4)),
  'a link to a bad scene': () => engine.toLink(scene({ seed: -1 })),
  'a level file that is cut short': () => importMap(core, 'type octile\nheight 9\nwidth 3\nmap\n...\n'),
};

test.each(Object.entries(refusals))('refusing %s leaves memory flat', async (_, attempt) => {
  const refusal = { name: 'HeadoffError', code: expect.not.stringMatching('internal') };
  const refused = () => expect((async () => attempt())()).rejects.toMatchObject(refusal);
  expect(await growthOver(repeats, refused)).toBeLessThan(slack);
});

/** Copies of the value, each with one part replaced by something that nothing accepts. */
function* spoilt(value) {
  yield [[['nonsense that is too long for a short string']]];
  if (typeof value !== 'object' || value === null) return;
  for (const key of Array.isArray(value) ? Object.keys(value).slice(-1) : Object.keys(value)) {
    for (const part of spoilt(value[key])) yield Object.assign(structuredClone(value), { [key]: part });
  }
}

describe.each(exampleNames)('the example %s', (name) => {
  test('spoilt at any place, is refused and leaves memory flat', async () => {
    const example = readExample(name);
    const copies = [...spoilt(example)].map((copy) => JSON.stringify(copy));
    const refuseAll = () => {
      for (const copy of copies) expect(() => engine.readScene(copy), copy).toThrow();
    };
    expect(await growthOver(2, refuseAll)).toBeLessThan(slack);
  });
});
