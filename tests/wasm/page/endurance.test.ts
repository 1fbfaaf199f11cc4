import { expect, test } from 'vitest';
import { steer } from '../../../web/editor/agents';
import { compose } from '../../../web/editor/compose';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { scoresOf } from '../../../web/editor/scores';
import { tools } from '../../../web/editor/toolbox';
import { activeParams, conform } from '../../../web/player/params';
import { edit, engine, room, seek, use, walker } from './support';

const [width, height] = [12, 8];
const thief = {
  id: 'thief',
  at: [5, 2],
  speed: 2,
  task: {
    type: 'route',
    through: [
      [11, 2],
      [11, 7],
      [0, 7],
    ],
  },
};
const guard = {
  id: 'guard',
  at: [0, 4],
  speed: 1.5,
  task: { type: 'chase', target: 'thief', method: 'sight' },
};
const chase = room(width, height, { agents: [thief, guard, walker([10, 6])] });
const taskParams = engine.catalogue().agent.find(({ name }) => name === 'task').parts;

function randomActions(editor, seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const oneOf = (items) => items[below(items.length)];
  const cell = () => [below(width), below(height)];
  const agent = () => oneOf(editor.frame.agents);
  const agentCell = ({ x, y } = { x: 0, y: 0 }) => [Math.round(x), Math.round(y)];
  // A crowd would take most of the time, and test nothing more of the editor.
  const usable = tools.filter(({ name }) => name !== 'crowd');

  const changeMethod = () => {
    const spec = agent()?.spec;
    if (!spec?.task) return;
    const choice = oneOf(activeParams(taskParams, spec.task).filter(({ kind }) => kind === 'choice'));
    const agents = editor.frame.agents.map(({ id }) => id).filter((id) => id !== spec.id);
    const task = conform(
      taskParams,
      { ...spec.task, [choice.name]: oneOf(choice.options).name },
      { agents, cell: cell() },
    );
    reviseAgent(editor, spec, { ...spec, task });
  };
  const toggleComparison = () => {
    const compare = editor.scene.compare
      ? undefined
      : { agents: ['guard'], setting: 'speed', values: [1, 2] };
    editor.revise({ ...editor.scene, compare });
  };
  const actions = [
    [5, () => use(editor, oneOf(usable).name, [cell(), cell()])],
    [3, () => use(editor, 'move', [agentCell(agent()), cell()])],
    [2, () => use(editor, 'erase', [cell(), cell()], { size: 3 })],
    [1, () => steer(editor, [below(3) - 1, below(3) - 1])],
    [3, changeMethod],
    [1, toggleComparison],
    [9, () => editor.travel('undo')],
    [2, () => editor.travel('redo')],
    [4, () => editor.seek(below(40) / 10)],
    [1, () => editor.restart()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
  return () => oneOf(actions)();
}

test('5,000 random edits, undos, seeks and method changes, and undoing them all restores the first scene', () => {
  for (let seed = 1; seed <= 50; seed++) {
    const editor = edit(chase);
    const first = structuredClone(editor.scene);
    const act = randomActions(editor, seed * 7919);
    editor.play();
    for (let step = 0; step < 100; step++) {
      act();
      editor.update(0.05, () => step % 3 > 0);
      compose(editor);
    }
    editor.settle();
    scoresOf(editor);
    if (!editor.scene.compare) {
      const replay = edit(editor.scene);
      seek(replay, editor.time);
      expect(replay.run.report().hash, `seed ${seed}`).toBe(editor.run.report().hash);
      replay.dispose();
    }
    while (editor.history.past.length > 0) editor.travel('undo');
    expect(editor.player.scene(), `seed ${seed}`).toEqual(first);
    editor.dispose();
  }
});

test('thirty minutes of playing leave memory bounded', () => {
  const patrol = {
    ...thief,
    task: JSON.parse('{"type": "route", "through": [[11, 2], [11, 7], [0, 7]], "then": "loop"}'),
  };
  const editor = edit(
    room(width, height, {
      agents: [patrol, { ...guard, speed: 0.05 }, { id: 'cat', at: [3, 3], task: { type: 'wander' } }],
    }),
  );
  const start = engine.bytesInUse();
  editor.setSpeed(40);
  editor.play();
  while (editor.time < 1800 && editor.playing) editor.update(0.1, () => true);
  expect(editor.time).toBeGreaterThanOrEqual(1800);
  expect(engine.bytesInUse() - start).toBeLessThan(8 * 2 ** 20);
  expect(editor.player.focused.marks.length).toBeLessThanOrEqual(300);
  editor.dispose();
});
