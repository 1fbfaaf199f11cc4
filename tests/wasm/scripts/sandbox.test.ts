import { expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { aiming, engine, eventsOf, logOf, sceneWith } from './support';

const sound = sceneWith('aim', aiming('memory.luck = Math.random(); console.log(memory.luck);'));
const before = engine.run(sound);

test.each([
  ['while (true) {}', /line 3: It does too much work.*loop/],
  ['for (let n = 0; n >= 0; ) try { n = first; } catch {}', /line 3: It does too much work/],
  ['for (const big = Array(1e5).fill(0); ; ) big.indexOf(1);', /line 3: It does too much work/],
  ['/(a+)+$/.test("a".repeat(60) + "b");', /line 3: It does too much work/],
  ['(function again() { again(); })();', /line 3: Its calls are nested too deeply/],
  ['JSON.parse("[".repeat(1e6));', /line 3: Its calls are nested too deeply/],
  ['for (const hoard = []; ; ) hoard.push(Array(1e5).fill(1));', /line 3: It ran out of memory/],
  ['try { new ArrayBuffer(1e9); } catch {}', /line 3: It ran out of memory/],
  ['for (;;) console.log("again");', /line 3: It logs too much/],
  ['for (let n = 0; n < 5100; n++) try { console.log(n); } catch {}', /line 3: It logs too much/],
  ['for (;;) draw.circle(self.at);', /line 3: It draws too much/],
  ['memory.text = "x".repeat(2e5);', /keeps more than 100 kB/],
  ['memory.helper = () => 1;', /memory cannot keep "helper", which is a function/],
  ['let = ;', /line 3: SyntaxError/],
  ['if (first) {', /line 5: SyntaxError: the code ends too soon/],
  ['target.position.x;', /line 3: TypeError: cannot read property 'x' of undefined/],
  ['const [x, y] = self.pos;', /line 3: TypeError/],
  ['const [x, y] = self.at;\n  // next\n  const { a } = self.pos;', /line 5: TypeError/],
  ['for (const [x] of [1]);', /line 3: TypeError/],
  ['for (const each of self.pos) why(each);\n  why(1);\n  const [x] = self.at;', /line 3: TypeError/],
  ['const copy = missing;', /line 3: ReferenceError/],
  ['first = 2;', /line 3: TypeError/],
  ['map.isWall(3, 4);', /line 3: TypeError: isWall needs \[x, y\], not 3/],
  ['throw { code: 7 };', /It threw \{code: 7\}/],
  ['return [NaN, 1];', /line 1: It must return the point to head for, as \[x, y\], but returned \[NaN, 1\]/],
  ['return { x: 1, y: 2 };', /returned \{x: 1, y: 2\}/],
  ['return;', /returned undefined/],
  ['Object.prototype.toJSON = () => 5;', /cannot be read/],
])('%s fails with a reason, and leaves the engine as it was', (statement, reason) => {
  const report = engine.run(sceneWith('aim', aiming(statement)));
  expect(report.agents.p.outcome).toBe('failed');
  expect(eventsOf(report, 'failed')).toMatchObject([
    { agent: 'p', script: 'mine', why: expect.stringMatching(reason) },
  ]);
  expect(report.events.length).toBeLessThan(100);
  expect(engine.run(sound)).toEqual(before);
});

test.each([
  ['function aim() {}', /exports no function aim/],
  ['import fs from "node:fs";', /could not load module/],
  ['await 1; export const aim = () => [0, 0];', /cannot await/],
  ['\nthrow new Error("at once");', /line 2: Error: at once/],
  ['\n\nfor (;;);', /line 3: It does too much work/],
  ['export const aim = async () => [0, 0];', /returned a promise/],
])('the module %j fails with a reason', (code, reason) => {
  expect(eventsOf(engine.run(sceneWith('aim', code)), 'failed')[0].why).toMatch(reason);
});

test('work that is just under the limit cannot be done in every call', () => {
  const report = engine.run(sceneWith('aim', aiming('for (let n = 0; n < 2e6; n++);')));
  expect(eventsOf(report, 'failed')).toMatchObject([{ why: expect.stringMatching(/call after call/) }]);
});

test('a script finds no page, network, storage, clock or process', () => {
  const names =
    'window document self location fetch XMLHttpRequest WebSocket importScripts postMessage localStorage indexedDB ' +
    'Date performance setTimeout process require Deno std os WebAssembly crypto navigator';
  const code = `const outermost = (() => {}).constructor('return this')();
    console.log('found:', ...${JSON.stringify(names.split(' '))}.filter((name) => name in outermost));
    export const aim = ({ target }) => target.at;`;
  expect(logOf(engine.run(sceneWith('aim', code)))).toEqual(['found:']);
});

test('scripts see nothing of one another, and one that fails stops no other', () => {
  const scene = sceneWith(
    'aim',
    aiming('globalThis.secret = memory.secret = Array.prototype.secret = 1; null.x;'),
  );
  scene.scripts.other = aiming('if (globalThis.secret ?? memory.secret ?? [].secret) throw "leak";');
  scene.agents.push({
    id: 'q',
    at: [0, 0],
    task: { type: 'chase', target: 't', method: 'script', script: 'other' },
  });
  expect(engine.run(scene).agents).toMatchObject({ p: { outcome: 'failed' }, q: { outcome: 'caught' } });
});

test('chance follows the seed', () => {
  expect(new Set(logOf(before)).size).toBe(logOf(before).length);
  expect(logOf(engine.run({ ...sound, seed: 2 }))).not.toEqual(logOf(before));
});

test('memory keeps what JSON would lose', () => {
  const statement = 'console.log(memory); memory.all ??= [Infinity, new Set([1]), new Map()];';
  expect(logOf(engine.run(sceneWith('aim', aiming(statement))))[1]).toBe(
    '{all: [Infinity, Set(1) […], Map(0) []]}',
  );
});

test('scrubbing is exact, and a script with state outside memory is told', () => {
  const code = `let calls = 0;
    export function steer({ memory }) {
      memory.turn = (memory.turn ?? 0) + Math.random() * 0.2 * ++calls;
      return [Math.cos(memory.turn), Math.sin(memory.turn)];
    }`;
  const scene = sceneWith('steer', code);
  const simulation = engine.simulate(scene);
  for (const time of [1.5, 0.2, 2, 0.7, 1.8]) simulation.seek(time);
  const report = engine.run(scene, { until: 1.8 });
  expect(simulation.report()).toEqual(report);
  expect(logOf(report)).toEqual([expect.stringMatching(/^calls is outside the function.*Keep it in memory/)]);
  simulation.dispose();
});

test('an engine without the sandbox refuses to run the scene, and says how to get one', async () => {
  const plain = await load();
  expect(() => plain.run(sound)).toThrow(/"mine".*load\(\{ scripts: true \}\)/);
  expect(await plain.fromLink(await plain.toLink(sound))).toEqual(sound);
});

test.each([
  [{ scripts: { other: '' } }, 'agents[1].task.script'],
  [{ scripts: { mine: 7 } }, 'scripts.mine'],
  [{ scripts: { mine: ' '.repeat(100_001) } }, 'scripts.mine'],
  [{ scripts: ['mine'] }, 'scripts'],
])('bad scripts are refused by their field, case %#', (more, field) => {
  expect(() => engine.run({ ...sound, ...more })).toThrow(expect.objectContaining({ field }));
});
