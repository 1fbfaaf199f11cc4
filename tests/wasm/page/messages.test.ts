// A message is said when something needs explaining, and goes when it is no longer true.
import { expect, test } from 'vitest';
import '../../../web/editor/all-handles';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { driverOf, edit, gesture, messageIn, room, use, walker } from './support';

const walk = room(8, 5, { agents: [walker([4, 0])] });

test('a refusal goes with the next change that is accepted', () => {
  const editor = edit(walk);
  const message = messageIn(editor);
  editor.revise({ ...walk, seed: -1 });
  expect(message()).toMatch(/^The seed/);
  use(editor, 'wall', [[1, 3]]);
  expect(message()).toBe('');
});

test('the offer of Undo goes with Undo', () => {
  const editor = edit(walk);
  const message = messageIn(editor);
  use(editor, 'erase', [[0, 0]]);
  expect(message()).toMatch(/Undo brings it back/);
  editor.travel('undo');
  expect(message()).toBe('');
});

test.each([
  [room(8, 5), 'There is nothing to play: nothing here can move.'],
  [walk, ''],
])('Play says when it has nothing to do (%#)', (scene, expected) => {
  const editor = edit(scene);
  const message = messageIn(editor);
  editor.play();
  expect(message()).toBe(expected);
});

test('a lone agent that is told to chase asks for company', () => {
  const editor = edit(walk);
  const message = messageIn(editor);
  const [agent] = editor.scene.agents;
  expect(reviseAgent(editor, agent, { ...agent, task: { type: 'chase' } })).toBe(false);
  expect(message()).toBe('There is nobody to chase. Add another agent first.');
});

test('two corners of a polygon outlast Play, and are not dropped without a word', () => {
  const editor = edit(walk);
  const message = messageIn(editor);
  const driver = driverOf(editor, 'polygon');
  const click = (...xs) => xs.map((x) => gesture(driver, [x, x === 4 ? 2 : 4]));
  click(1, 4);
  editor.play();
  click(7);
  editor.restart();
  expect(editor.scene.shapes).toMatchObject([{ points: { length: 3 } }]);
  click(0, 2);
  driver.finish();
  expect(message()).toBe('No polygon was added, since it needs three corners.');
});

test('advice on a recording goes with the recording', () => {
  const editor = edit({ ...walk, inputs: [{ tick: 9, type: 'paint', tile: '#', cells: [[1, 3]] }] });
  const message = messageIn(editor);
  editor.say('Restart makes all of that part of the scene.');
  editor.restart();
  expect(message()).toBe('');
});
