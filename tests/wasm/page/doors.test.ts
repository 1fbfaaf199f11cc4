import { expect, test } from 'vitest';
import { edit, engine, room, use, walker } from './support';

const cells = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));
const picture = (editor) => editor.scene.map.rows.join('/');
const withDoor = (rows, at, more = {}) =>
  edit({ format: 1, map: { rows: rows.split('/') }, doors: [{ at }], ...more });

test.each([
  ['along its wall', '1,1 2,1 3,1', '...../###.#/.....'],
  ['along its wall and back', '1,1 3,1 1,1', '...../#.###/.....'],
  ['through its wall on to the floor', '1,1 2,1 2,2', '...../#.###/.....'],
])('a door dragged %s has a doorway and leaves no other hole', (_, through, expected) => {
  const editor = withDoor('...../#.###/.....', [1, 1]);
  use(editor, 'move', cells(through));
  expect(picture(editor)).toBe(expected);
  expect(editor.scene.doors).toMatchObject([{ at: cells(through).at(-1) }]);
  editor.travel('undo');
  expect(picture(editor)).toBe('...../#.###/.....');
});

test('a door dragged from the floor into a wall leaves no wall behind, and lets a walker through', () => {
  const editor = withDoor('...../...../#####/.....', [2, 1], { agents: [walker([4, 3])] });
  use(editor, 'move', cells('2,1 2,2'));
  use(editor, 'move', cells('2,2'));
  expect(picture(editor)).toBe('...../...../##.##/.....');
  expect(engine.run(editor.scene).agents.walker.outcome).toBe('arrived');
});

test.each([
  ['wall', '0,1 4,1', 5],
  ['line', '0,1 4,1', 5],
  ['fill', '0,0', 5],
  ['fill', '0,0', 200],
])('the %s tool through %s on a map of %i replaces a door', (tool, through, side) => {
  const editor = edit(room(side, side, { doors: [{ at: [2, 1] }] }));
  use(editor, tool, cells(through));
  expect(editor.scene.doors).toBeUndefined();
  editor.travel('undo');
  expect(editor.scene.doors).toHaveLength(1);
});

test('slow ground leaves a door alone', () => {
  const editor = withDoor('...', [1, 0]);
  use(editor, 'cost', cells('0,0 2,0'));
  expect(editor.scene.doors).toHaveLength(1);
});

test('a click on a door that a scene has in a wall clears the wall', () => {
  const editor = withDoor('.#.', [1, 0]);
  use(editor, 'move', cells('1,0'));
  expect(picture(editor)).toBe('...');
});
