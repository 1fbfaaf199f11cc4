import { expect, test } from 'vitest';
import { tools } from '../../../web/editor/toolbox';
import { kindOf } from '../../../web/render/tiles';
import { driverOf, edit, gesture, pointerOn, room, use, walker } from './support';

const picture = (editor) => editor.scene.map.rows.join('/');
const cells = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));

test('names and shortcuts are unique', () => {
  const shortcuts = tools.flatMap(({ shortcut }) => shortcut ?? []);
  expect(shortcuts).toEqual([...new Set(shortcuts)]);
  expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length);
});

test.each([
  ['wall', '0,0 2,2 4,2', {}, '#..../.#.../..###'],
  ['wall', '0,0', { size: 3 }, '##.../##.../.....'],
  ['line', '0,0 4,0 4,2', {}, '#..../.##../...##'],
  ['rectangle', '3,2 0,0', {}, '####./#..#./####.'],
  ['rectangle', '3,2 1,0', { filled: true }, '.###./.###./.###.'],
  ['cost', '0,1 1,1', { cost: 7 }, '...../77.../.....'],
  ['one-way', '0,1', { direction: 'up' }, '...../^..../.....'],
])('%s through %s draws in one undo step', (name, through, options, expected) => {
  const editor = edit(room(5, 3));
  use(editor, name, cells(through), options);
  expect(picture(editor)).toBe(expected);
  editor.travel('undo');
  expect(editor.scene).toEqual(room(5, 3));
  editor.travel('redo');
  expect(picture(editor)).toBe(expected);
});

test.each([
  ['danger', 'danger'],
  ['raised', 'raised floor'],
  ['low-wall', 'low wall'],
  ['beam', 'beam'],
  ['gap', 'narrow gap'],
  ['pit', 'pit'],
])('the %s brush paints a tile that is drawn as %s, and erases it again', (name, kind) => {
  const editor = edit(room(3, 1));
  use(editor, name, cells('0,0 1,0'));
  const [row] = editor.scene.map.rows;
  expect(kindOf(editor.terrain.tiles[row[0]])).toBe(kind);
  expect(editor.history.past).toHaveLength(1);
  use(editor, name, cells('1,0'));
  expect(picture(editor)).toBe(`${row[0]}..`);
});

test('fill stops at walls, and copes with a big area', () => {
  const editor = edit({ format: 1, map: { rows: ['.#.', '#..'] } });
  use(editor, 'fill', cells('2,0'));
  expect(picture(editor)).toBe('.##/###');
  const big = edit(room(200, 200));
  use(big, 'fill', cells('5,5'));
  expect(picture(big)).not.toContain('.');
});

test('a cancelled stroke leaves nothing behind', () => {
  const editor = edit(room(5, 1));
  const driver = driverOf(editor, 'wall');
  driver.press(pointerOn([0, 0]));
  driver.move(pointerOn([3, 0]), true);
  expect(picture(editor)).toBe('####.');
  driver.cancel();
  expect(picture(editor)).toBe('.....');
  expect(editor.history.past).toEqual([]);
});

test('the move tool drags agents and goals, and the eraser removes agents', () => {
  const editor = edit(room(8, 3, { agents: [walker([7, 0])] }));
  use(editor, 'move', cells('0,0 1,2'));
  use(editor, 'move', cells('7,0 6,1'));
  expect(editor.scene.agents).toEqual([{ ...walker([6, 1]), at: [1, 2] }]);
  use(editor, 'erase', cells('1,2'));
  expect(editor.scene.agents ?? []).toEqual([]);
});

test('a pursuer goes after the nearest agent, or brings a target', () => {
  const editor = edit(room(12, 6));
  use(editor, 'pursuer', cells('0,0'));
  use(editor, 'pursuer', cells('3,0'));
  expect(editor.scene.agents.map(({ id, task }) => [id, task.target])).toEqual([
    ['target', undefined],
    ['pursuer', 'target'],
    ['pursuer-2', 'target'],
  ]);
});

test('a route is drawn freehand or by clicks, and its points can be dragged', () => {
  const editor = edit(room(8, 6));
  use(editor, 'route', cells('0,0 2,0 4,0 6,0 6,2 6,5'));
  expect(editor.scene.agents[0]).toMatchObject({ at: [0, 0], task: { through: cells('6,0 6,5') } });
  const driver = driverOf(editor, 'route', { ending: 'loop' });
  for (const cell of cells('0,0 0,4 3,4 3,4')) gesture(driver, cell);
  use(editor, 'move', cells('3,4 3,2'));
  expect(editor.scene.agents).toHaveLength(1);
  expect(editor.scene.agents[0].task.through).toEqual(cells('0,4 3,2'));
  expect(editor.scene.agents[0].task.then).toBe('loop');
});
