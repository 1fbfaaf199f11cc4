import { describe, expect, test } from 'vitest';
import { steer } from '../../../web/editor/agents';
import { compose } from '../../../web/editor/compose';
import { renameAgent } from '../../../web/editor/rename-agent';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { scoresOf } from '../../../web/editor/scores';
import { edit, engine, room, seek, use, walker } from './support';

const walk = room(9, 3, { agents: [walker([8, 0])] });
const dragGoal = (editor) =>
  use(editor, 'move', [
    [8, 0],
    [8, 2],
  ]);

test('an edit during a run is recorded, replays, and is baked in by Restart', () => {
  const editor = edit(walk);
  seek(editor, 1);
  use(editor, 'wall', [[5, 0]]);
  expect(editor.scene.map).toEqual(walk.map);
  expect(editor.scene.inputs).toMatchObject([{ type: 'paint', tick: 60 }]);
  seek(editor, 60);
  expect(editor.run.report()).toEqual(engine.run(editor.scene, { until: 60 }));
  seek(editor, 0.5);
  expect(editor.terrain.symbols).not.toContain('#'.charCodeAt(0));
  editor.restart();
  expect([editor.time, editor.scene.inputs, editor.scene.map.rows[0]]).toEqual([0, undefined, '.....#...']);
});

test('a figure’s Restart replays the author’s recording', () => {
  const recorded = { ...walk, inputs: [{ type: 'place', agent: 'walker', at: [0, 2], tick: 30 }] };
  const editor = Object.assign(edit(recorded), { keepsRecording: true });
  seek(editor, 2);
  editor.restart();
  expect([editor.time, editor.scene]).toEqual([0, recorded]);
});

test('an edit after the end goes into the scene, which runs again', () => {
  const editor = edit(walk);
  seek(editor, 60);
  expect(editor.time).toBe(4);
  use(editor, 'wall', [
    [4, 0],
    [4, 1],
  ]);
  expect([editor.time, editor.scene.inputs]).toEqual([0, undefined]);
  expect(editor.scene.map.rows).toEqual(['....#....', '....#....', '.........']);
});

test('a refused edit is explained and changes nothing', () => {
  const editor = edit(walk);
  const messages = [];
  editor.on('message', (text) => messages.push(text));
  seek(editor, 60);
  expect(
    editor.edit({ type: 'paint', tile: '#', cells: [[3, 0]] }, { type: 'remove', agent: 'nobody' }),
  ).toBe(false);
  expect(messages).toEqual([expect.stringContaining('nobody')]);
  expect([editor.scene, editor.time, editor.history.past]).toEqual([walk, 4, []]);
});

test('a change of method holds for the whole run, also after a recorded drag of the goal', () => {
  const editor = edit(walk);
  seek(editor, 1);
  dragGoal(editor);
  const { spec } = editor.selected;
  reviseAgent(editor, spec, { ...spec, task: { ...spec.task, algorithm: 'bfs' } });
  expect(editor.scene.agents[0].task).toEqual({ type: 'go', to: [8, 0], algorithm: 'bfs' });
  expect(editor.scene.inputs[0].fields.task).toEqual({ type: 'go', to: [8, 2], algorithm: 'bfs' });
});

test('the arrow keys take over the agent that is being chased', () => {
  const thief = { id: 'thief', at: [4, 0], speed: 2, task: { type: 'route', through: [[8, 0]] } };
  const guard = { id: 'guard', at: [0, 0], speed: 0.1, task: { type: 'chase', target: 'thief' } };
  const editor = edit(room(9, 3, { agents: [thief, guard] }));
  steer(editor, [0, 1]);
  seek(editor, 2);
  expect(editor.frame.agents[0]).toMatchObject({ x: 4, y: 2 });
});

test('renaming an agent follows it through targets, inputs and the comparison', () => {
  const chaser = { id: 'chaser', at: [0, 2], speed: 0.5, task: { type: 'chase', target: 'walker' } };
  const compare = { agents: ['walker'], setting: 'speed', values: [2, 3] };
  const editor = edit({ ...walk, agents: [...walk.agents, chaser], compare });
  seek(editor, 1);
  dragGoal(editor);
  const before = JSON.stringify(editor.scene);
  expect(renameAgent(editor, 'walker', 'chaser')).toBe(false);
  expect(renameAgent(editor, 'walker', 'Ada')).toBe(true);
  expect(editor.scene).toEqual(JSON.parse(before.replaceAll('"walker"', '"Ada"')));
});

test('a long search is spread over frames, and the clock waits for it', () => {
  const editor = edit(room(4, 4));
  editor.open(room(400, 400, { agents: [walker([399, 399], { algorithm: 'dijkstra' })] }));
  editor.play();
  let frames = 0;
  for (; !editor.player.settled; frames++) editor.update(1 / 60, () => false);
  expect(frames).toBeGreaterThan(20);
  expect(editor.time).toBe(0);
});

test('events are heard once as the run passes them, and again after a rewind', () => {
  const editor = edit(walk);
  const heard = [];
  editor.on('event', (event) => heard.push(event));
  const before = editor.run.eventCount;
  for (const time of [1, 2, 9]) seek(editor, time);
  const later = editor.run.report().events.slice(before);
  expect(later).not.toEqual([]);
  expect(heard).toEqual(later);
  for (const time of [1, 9]) seek(editor, time);
  expect(heard).toEqual([...later, ...later]);
});

describe('a comparison', () => {
  const compare = { agents: ['walker'], setting: 'task.algorithm', values: ['dijkstra', 'astar'] };

  test('applies edits to every run, each keeping its own value, and replays from its scene', () => {
    const editor = edit({ ...walk, compare });
    seek(editor, 1);
    dragGoal(editor);
    use(editor, 'wall', [[5, 1]]);
    seek(editor, 3);
    const { variants } = editor.player;
    expect(variants.map(({ frame }) => frame.agents[0].spec.task)).toEqual(
      compare.values.map((algorithm) => ({ type: 'go', to: [8, 2], algorithm })),
    );
    const replays = engine.variants(editor.scene).map(({ scene }) => engine.run(scene, { until: 3 }).hash);
    expect(variants.map(({ run }) => run.report().hash)).toEqual(replays);
  });

  test('gives each run a colour of its own, the same on the map and the scoreboard', () => {
    const editor = edit({ ...walk, compare: { ...compare, layout: 'side-by-side' } });
    const onMap = compose(editor).panes.map(({ agents }) => agents[0].colour);
    expect(new Set(onMap).size).toBe(2);
    expect(scoresOf(editor).map(({ colour }) => colour)).toEqual(onMap);
  });

  test('ends when its agent is removed', () => {
    const editor = edit({ ...walk, compare });
    editor.edit({ type: 'remove', agent: 'walker' });
    expect([editor.scene.compare, editor.player.variants.length]).toEqual([undefined, 1]);
  });
});
