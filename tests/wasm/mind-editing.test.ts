import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { editingOf } from '../../web/panels/mind/commands';
import { readableJson } from '../../web/panels/mind/json-view';
import { layOut } from '../../web/panels/mind/layout';
import { addState, changeState, removeState } from '../../web/panels/mind/machine-edits';
import { childrenOf, nodeAt, nodesOf, pathText } from '../../web/panels/mind/model';
import { mindsAt, starters, withMind, withMindRenamed } from '../../web/panels/mind/scene-edits';
import { shifted } from '../../web/panels/mind/tree-edits';
import { conform } from '../../web/player/params';
import { readExample } from './support/files';

const engine = await loadEngine();
const kinds = Object.keys(starters);
const machineScene = readExample('guard-state-machine');
const machine = machineScene.minds.guard;

function withRun(scene, tick, use) {
  const run = engine.startRun(scene);
  run.seekTick(tick);
  while (!run.work(1e6));
  const result = use(run);
  run.dispose();
  return result;
}

const declarations = withRun(machineScene, 0, (run) => run.askKey('minds', 'declarations'));

/** Everything that the editor offers for one node, with a random option for each of its choices. */
function offers(mind, placed, pick) {
  const editing = editingOf(mind, placed, declarations);
  const settings = editing.params
    .filter(({ kind }) => kind === 'choice')
    .map(({ name, options }) => () => {
      const values = { ...placed.node, [name]: pick(options).name };
      return editing.withSettings(conform(editing.params, values, { agents: [], cell: [20, 2] }));
    });
  return [
    ...settings,
    ...settings,
    ...editing.commands.map(({ run }) => run),
    editing.remove,
    editing.parents && pick(editing.parents.choices).run,
    () => shifted(mind, placed.path, pick([-1, 1])),
    mind.states && (() => addState(mind)),
  ].filter(Boolean);
}

describe.each(kinds)('a %s', (kind) => {
  const scene = readExample(`guard-${kind}`);

  test('stays valid, and runs, whatever is done to it in the editor', () => {
    let seed = 7;
    const pick = (items) => {
      seed = (seed * 48271) % 2147483647;
      return items[seed % items.length];
    };
    let mind = scene.minds.guard;
    const states = new Set();
    for (let step = 0; step < 200; step++) {
      if (step % 40 === 20) mind = starters[kind];
      const change = pick(offers(mind, pick(nodesOf(mind)), pick))();
      if (!change) continue;
      mind = change.mind;
      if (change.selected) expect(nodeAt(mind, change.selected)).toBeDefined();
      const changed = engine.readScene(withMind(scene, 0, 'guard', mind));
      if (step % 5 > 0) continue;
      for (const event of engine.run(changed, { until: 9 }).events) states.add(event.state);
      expect(JSON.parse(readableJson(changed.minds.guard))).toEqual(changed.minds.guard);
      expect(layOut(mind, declarations).width).toBeGreaterThan(0);
    }
    expect(states.size).toBeGreaterThan(4);
  });

  test('is laid out without overlaps, and in order', () => {
    const mind = scene.minds.guard;
    const { boxes } = layOut(mind, declarations);
    expect(boxes.map(({ id }) => id).sort()).toEqual(
      nodesOf(mind)
        .map(({ path }) => pathText(path))
        .sort(),
    );
    const overlap = (a, b) =>
      a !== b &&
      Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
      Math.abs(a.y - b.y) < (a.height + b.height) / 2;
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
    for (const parent of mind.root ? nodesOf(mind) : []) {
      const xs = childrenOf(parent).map(({ path }) => boxes.find(({ id }) => id === pathText(path)).x);
      expect(xs).toEqual(xs.toSorted((a, b) => a - b));
    }
  });

  test('reports the active node and the condition that fired by the paths of the diagram', () => {
    const { state, nodes } = withRun(scene, 10 * 60, (run) => run.askAgent('guard', 'mind'));
    const marked = (flag) =>
      nodesOf(scene.minds.guard)
        .filter(({ path }) => nodes.some((node) => node[flag] && node.path === pathText(path)))
        .flatMap(({ node }) => node.do ?? node.if ?? []);
    expect([state, marked('active'), marked('fired')]).toEqual(['shoot', ['shoot'], ['clear-shot']]);
  });
});

test('transitions follow a renamed state, and go with a removed one', () => {
  const targets = ({ mind }) => nodesOf(mind).flatMap(({ node }) => (node.if ? [node.to] : []));
  expect(targets(changeState(machine, 2, { ...machine.states[2], name: 'huh?' }))).toEqual(
    targets({ mind: machine }).map((name) => (name === 'alerted' ? 'huh?' : name)),
  );
  expect(targets(removeState(machine, 3))).toEqual(['alerted', 'patrol', 'alerted']);
});

test('an edit goes to the minds in force, and a new name reaches recorded inputs', () => {
  const task = { type: 'mind', mind: 'guard' };
  const inputs = [
    { tick: 30, type: 'put', key: 'minds', value: machineScene.minds },
    { tick: 40, type: 'add', agent: { id: 'second', at: [1, 1], task } },
    { tick: 50, type: 'change', agent: 'intruder', fields: { task } },
  ];
  const edited = withMind({ ...machineScene, inputs }, 60, 'guard', starters['decision-tree']);
  const renamed = engine.readScene(withMindRenamed(edited, 'guard', '__proto__'));
  const kindsAt = (tick) => Object.entries(mindsAt(renamed, tick)).map(([name, { type }]) => [name, type]);
  expect(kindsAt(0)).toEqual([['__proto__', 'state-machine']]);
  expect(kindsAt(60)).toEqual([['__proto__', 'decision-tree']]);
  expect(engine.readScene(withMindRenamed(renamed, '__proto__', undefined)).minds).toBeUndefined();
});

test('a tree nested past the limit is refused with the path to the node', () => {
  let root = { do: 'idle' };
  for (let level = 0; level < 100; level++) root = { type: 'sequence', children: [root] };
  expect(() => engine.run({ ...machineScene, minds: { guard: { type: 'behaviour-tree', root } } })).toThrow(
    expect.objectContaining({
      code: 'limit',
      field: expect.stringMatching(/^minds\.guard\.root(\.children\[0\]){30}/),
    }),
  );
});
