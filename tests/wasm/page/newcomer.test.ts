// What someone meets who builds a scene from nothing.
import { describe, expect, test } from 'vitest';
import '../../../web/editor/all-handles';
import { Caption, outcomesOf } from '../../../web/element/outcomes';
import { edit, room, seek, use, walker } from './support';

function playedOut(keepsRecording = false) {
  const editor = edit(room(8, 5, { agents: [walker([4, 0])] }));
  editor.keepsRecording = keepsRecording;
  editor.play();
  seek(editor, 10);
  return editor;
}

function passSecond(editor) {
  for (let frame = 0; frame < 60; frame++) editor.update(1 / 60, () => true);
}

describe('after a run has ended', () => {
  test('all that is built changes the scene, and not only the first thing', () => {
    const editor = playedOut();
    for (const x of [1, 2]) {
      use(editor, 'wall', [[x, 3]]);
      passSecond(editor);
    }
    expect(editor.scene.map.rows[3]).toBe('.##.....');
    expect(editor.scene.inputs).toBeUndefined();
    expect(editor.time).toBe(0);
  });

  test('Restart waits at the start', () => {
    const editor = playedOut();
    editor.restart();
    passSecond(editor);
    expect([editor.time, editor.recording]).toEqual([0, false]);
  });

  test.each([
    ['a wall', (editor) => use(editor, 'wall', [[1, 3]])],
    ['Restart', (editor) => editor.restart()],
  ])('a figure plays again after %s', (_, act) => {
    const editor = playedOut(true);
    act(editor);
    passSecond(editor);
    expect(editor.time).toBeGreaterThan(0.9);
  });
});

test('an agent without a path does not hide the hint of the next tool', () => {
  const editor = edit({ format: 1, map: { rows: ['.#.'] }, agents: [walker([2, 0])] });
  const caption = new Caption();
  const [outcome] = outcomesOf(editor);
  expect(caption.choose(outcome, undefined).text).toMatch(/^No path/);
  expect(caption.choose(outcome, 'Erase.').text).toBe('Erase.');
});

test.each(['walker', 'target', 'pursuer', 'player', 'prober'])(
  'the %s tool drags an agent that it is pressed on, and hides none under another',
  (tool) => {
    const editor = edit(room(8, 5, { agents: [walker([7, 0])] }));
    use(editor, tool, [
      [0, 0],
      [0, 3],
    ]);
    expect(editor.scene.agents.map(({ id, at }) => [id, at])).toEqual([['walker', [0, 3]]]);
  },
);

test('a pursuer goes after a target before a nearer walker, unless it is dragged to the walker', () => {
  const thief = { id: 'thief', at: [11, 4], task: { type: 'wander' } };
  const editor = edit(room(12, 5, { agents: [walker([7, 0]), thief] }));
  use(editor, 'pursuer', [[1, 1]]);
  use(editor, 'pursuer', [
    [10, 3],
    [0, 0],
  ]);
  expect(editor.scene.agents.slice(2).map(({ task }) => task.target)).toEqual(['thief', 'walker']);
});

test.each([
  [500, ['Only 9 of the 500 fit there. A larger area holds more.']],
  [9, []],
])('a crowd of %i in nine cells says whether some are left out', (count, expected) => {
  const editor = edit(room(12, 5));
  const said = [];
  editor.on('message', (text) => said.push(text));
  const corners = [
    [0, 0],
    [2, 2],
  ];
  use(editor, 'crowd', corners, { count });
  expect(said).toEqual(expected);
});

test('a chase opens with its pursuer selected, and not its wandering target', () => {
  const editor = edit(room(12, 5));
  use(editor, 'pursuer', [[1, 1]]);
  expect(edit(editor.scene).selected.id).toBe('pursuer');
});
