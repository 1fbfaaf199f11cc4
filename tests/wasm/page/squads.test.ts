import { expect, test } from 'vitest';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { Reader } from './reader';
import { driverOf, pointerOn, room } from './support';

const tasksOf = ({ editor }, key) => editor.scene.agents.map(({ task }) => task[key]);
const withSquad = (options = {}) => new Reader(room(20, 9)).use('squad', '2,4 16,4', options);

test('the squad tool adds bodies that march to one goal, and one Undo takes them away', () => {
  const reader = withSquad();
  expect(new Set(reader.editor.scene.agents.map(({ at }) => `${at}`)).size).toBe(5);
  expect(tasksOf(reader, 'formation')).toEqual(Array(5).fill('wedge'));
  expect(reader.finish().scores('outcome')).toEqual(Array(5).fill('arrived'));
  reader.editor.travel('undo');
  expect(reader.editor.scene.agents ?? []).toEqual([]);
});

test('a squad starts on free floor, on its own side of a wall', () => {
  const reader = new Reader({
    format: 1,
    map: { rows: ['..#...', '..#...'] },
    agents: [{ id: 'a', at: [0, 0] }],
  });
  const { agents } = reader.use('squad', '1,0 1,1', { formation: 'none' }).editor.scene;
  expect(agents.map(({ at }) => `${at}`).sort()).toEqual(['0,0', '0,1', '1,0', '1,1']);
});

test('a squad’s goal is dragged for all, and with Shift for one', () => {
  const reader = withSquad({ count: 3 }).drag('16,4 16,7');
  expect(tasksOf(reader, 'to')).toEqual(Array(3).fill([16, 7]));
  const driver = driverOf(reader.editor, 'move');
  driver.press({ ...pointerOn([16, 7]), shift: true });
  driver.move(pointerOn([12, 1]), true);
  driver.release(pointerOn([12, 1]));
  expect(tasksOf(reader, 'to').map(String).sort()).toEqual(['12,1', '16,7', '16,7']);
});

test('a new formation is the whole squad’s, and a new mass is not', () => {
  const reader = withSquad({ count: 3 });
  const [first] = reader.editor.scene.agents;
  reviseAgent(reader.editor, first, { ...first, task: { ...first.task, formation: 'line', mass: 2 } });
  expect(tasksOf(reader, 'formation')).toEqual(Array(3).fill('line'));
  expect(tasksOf(reader, 'mass')).toEqual([2, undefined, undefined]);
});

test('the steered body tool takes its options', () => {
  const reader = new Reader(room(12, 6)).use('steerer', '2,2 9,3', { radius: 1 }).finish();
  expect(reader.editor.frame.agents).toMatchObject([{ width: 2, outcome: 'arrived' }]);
});
