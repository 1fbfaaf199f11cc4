import { expect, test } from 'vitest';
import { edit, room, walker } from './support';

const doors = [{ at: [1, 1] }, { at: [2, 1], timetable: { closed: 0 } }];
const task = { type: 'go', to: [9, 0] };
const scene = room(4, 3, { agents: [walker([3, 0])] });
const closedTime = 'The closed time of door 2 must be a number from 0.1 to 3600, not 0.';

function saidAfter(action) {
  const editor = edit(scene);
  const said = [];
  editor.on('message', (text) => said.push(text));
  action(editor);
  return said.join('\n');
}

test.each([
  [{ type: 'put', key: 'doors', value: doors }, closedTime],
  [{ type: 'put', key: 'boxes', value: [{ at: [0, 1], size: [1, 99] }] }, 'Side 2 of box 1 must be'],
  [{ type: 'change', agent: 'walker', fields: { task } }, 'The goal of “walker” must be'],
  [{ type: 'add', agent: { id: 'new', at: [0, 0], speed: -1 } }, 'The speed of “new” must be'],
  [{ type: 'place', agent: 'walker', at: [9, 9] }, 'The position must be'],
])('the refusal of the edit %j is in words', (change, words) => {
  expect(saidAfter((editor) => editor.edit(change))).toContain(words);
});

test.each([
  [{ doors }, closedTime],
  [{ inputs: [{ tick: 5, type: 'put', key: 'doors', value: doors }] }, closedTime],
  [{ seed: 0.5 }, 'The seed must be'],
  [{ agents: [walker([3, 0], { weight: -1 })] }, 'The heuristic weight of “walker” must be'],
  [
    { agents: [{ id: 'a', at: [0, 0], task: { type: 'route', through: [{ at: [1, 1], pause: -1 }] } }] },
    'The pause of route point 1 of “a” must be',
  ],
  [
    { compare: { agents: ['walker'], setting: 'speed', values: [1, -1] } },
    'Compared value 2 does not fit: the speed of “walker” must be',
  ],
  [
    { compare: { agents: ['walker'], setting: 'task.method', values: ['sight', 'team'] } },
    'Compared value 1 does not fit: the method of “walker” does not apply to it.',
  ],
])('the refusal of a scene with %j is in words', (change, words) => {
  expect(saidAfter((editor) => editor.revise({ ...scene, ...change }))).toContain(words);
});

test('a program is still given the path', () => {
  expect(() => edit(scene).applyEdits([{ type: 'put', key: 'doors', value: doors }])).toThrow(
    /^edit\.value\[1\]\.timetable\.closed must be/,
  );
});
