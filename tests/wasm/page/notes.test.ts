// Notes and named terrain: in the format, in the picture and in the editor.
import { expect, test } from 'vitest';
import '../../../web/editor/all-handles';
import { compose } from '../../../web/editor/compose';
import { resized } from '../../../web/editor/resize';
import { withMapReplaced } from '../../../web/panels/generator/replace-map';
import { legendOf } from '../../../web/render/legend';
import { placesOfNames } from '../../../web/render/terrain-names';
import { wrap } from '../../../web/render/text';
import { darkTheme, lightTheme } from '../../../web/render/theme';
import { groundColour } from '../../../web/render/tiles';
import { readExample } from '../support/files';
import { driverOf, edit, engine, gesture, messageIn, room, seek, use, walker } from './support';

const walk = (more = {}) => room(12, 6, { agents: [walker([11, 0])], ...more });
const note = { text: 'Here', at: [3, 3], arrowTo: [6.5, 1] };
const withTile = (tile) => ({ format: 1, map: { rows: ['.~'], legend: { '~': tile } } });
const textsShown = (editor) => compose(editor).notes.map(({ text }) => text);

function write(editor, cells, text, options = {}) {
  const driver = driverOf(editor, 'note', options);
  gesture(driver, ...cells);
  driver.draft.text = text;
  driver.closeDraft();
  return driver;
}

test.each([
  [{ at: [0, 0] }, 'notes[0].text'],
  [{ text: 'a' }, 'notes[0].at'],
  [{ ...note, at: [12, 0] }, 'notes[0].at'],
  [{ ...note, arrowTo: [0, -1] }, 'notes[0].arrowTo'],
  [{ ...note, from: -1 }, 'notes[0].from'],
  [{ ...note, from: 2, until: 2 }, 'notes[0].until'],
  [{ ...note, until: 0 }, 'notes[0].until'],
  [{ ...note, text: 'a'.repeat(1001) }, 'notes[0].text'],
  [{ ...note, arrow: [0, 0] }, 'notes[0].arrow'],
])('bad note %# is refused by its field', (bad, field) => {
  expect(() => engine.readScene(walk({ notes: [bad] }))).toThrow(expect.objectContaining({ field }));
});

test.each(['lightblue', '#39', 'blue, red', 'url(x)', ''])('the tile colour "%s" is refused', (colour) => {
  expect(() => engine.readScene(withTile({ colour }))).toThrow(/map\.legend\.~\.colour must be blue, red/);
});

test.each(Object.keys(lightTheme.agents))('the tile colour %s is a tint that follows the theme', (colour) => {
  const tile = edit(engine.readScene(withTile({ colour }))).terrain.tiles['~'];
  const tints = [lightTheme, darkTheme].map((theme) => groundColour(tile, theme));
  expect(new Set([...tints, lightTheme.floor, darkTheme.floor]).size).toBe(4);
});

test('notes, names and colours survive a link, and change nothing in the run', async () => {
  const scene = readExample('river-crossing');
  expect(await engine.fromLink(await engine.toLink(scene))).toEqual(scene);
  const legend = { '~': { cost: 5 }, f: { cost: 2 }, b: {} };
  expect(engine.run({ ...scene, notes: undefined, map: { ...scene.map, legend } })).toEqual(
    engine.run(scene),
  );
});

test('a note shows from its start, and has gone at its end', () => {
  const spans = [{ until: 1 }, { from: 1, until: 2 }, { from: 2 }, {}];
  const editor = edit(walk({ notes: spans.map((span, index) => ({ ...note, text: `${index}`, ...span })) }));
  const at = (seconds) => {
    seek(editor, seconds);
    return textsShown(editor).join('');
  };
  expect([0, 0.9, 1, 2, 0].map(at)).toEqual(['03', '03', '13', '23', '03']);
});

test('a note is written, pointed, reworded and removed, each in one undo step', () => {
  const editor = edit(walk());
  write(
    editor,
    [
      [2, 2],
      [6, 4],
    ],
    ' First ',
  );
  expect(editor.scene.notes).toEqual([{ text: 'First', at: [2, 2], arrowTo: [6, 4] }]);
  use(editor, 'move', [
    [6, 4],
    [8, 4],
  ]);
  write(editor, [[2, 2]], 'Second');
  expect(editor.scene.notes).toEqual([{ text: 'Second', at: [2, 2], arrowTo: [8, 4] }]);
  use(editor, 'erase', [[8, 4]]);
  write(editor, [[2, 2]], '');
  expect([editor.scene.notes, editor.history.past.length]).toEqual([undefined, 5]);
  editor.travel('undo');
  expect(textsShown(editor)).toEqual(['Second']);
});

test('a note written during or after a run is no input, and leaves the run where it is', () => {
  const editor = edit(walk());
  editor.play();
  seek(editor, 1.25);
  write(editor, [[2, 2]], 'Now', { fromNow: true });
  seek(editor, 60);
  use(editor, 'arrow', [
    [5, 5],
    [9, 3],
  ]);
  expect(editor.scene.notes).toEqual([
    { text: 'Now', at: [2, 2], from: 1.2 },
    { text: '', at: [5, 5], arrowTo: [9, 3] },
  ]);
  expect([editor.scene.inputs, editor.time]).toEqual([undefined, 5.5]);
});

test('what is being typed is kept by Share, dropped by Escape, and stays in the field when it is refused', () => {
  const editor = edit(walk());
  const message = messageIn(editor);
  const driver = write(editor, [[2, 2]], 'a'.repeat(1001));
  expect(message()).toMatch(/text of note 1 is longer/);
  expect(driver.draft.text).toHaveLength(1001);
  driver.closeDraft(false);
  expect(textsShown(editor)).toEqual([]);
  gesture(driver, [4, 4]);
  driver.draft.text = 'Kept';
  editor.finishInput();
  expect(editor.scene.notes).toEqual([{ text: 'Kept', at: [4, 4] }]);
});

test('a goal is picked up before an arrow that points at it, and a reader picks up no note', () => {
  const notes = [{ ...note, arrowTo: [11, 0] }];
  const editor = edit(walk({ notes }));
  use(editor, 'move', [
    [11, 0],
    [11, 4],
  ]);
  editor.editsNotes = false;
  use(editor, 'move', [
    [3, 3],
    [4, 3],
  ]);
  expect(editor.scene).toMatchObject({ notes, agents: [{ task: { to: [11, 4] } }] });
  expect(editor.scene.map.rows[3]).toBe('...##.......');
});

test('notes come along to a smaller or a generated map', () => {
  const scene = walk({ notes: [{ text: 'Edge', at: [11.5, 5.5], arrowTo: [-0.5, 1] }] });
  const smaller = resized(scene, [4, 3], edit(scene).terrain.tiles);
  expect(engine.readScene(smaller).notes).toEqual([{ text: 'Edge', at: [3, 2], arrowTo: [-0.5, 1] }]);
  const larger = withMapReplaced(scene, room(45, 21).map);
  expect(engine.readScene(larger).notes).toEqual([{ text: 'Edge', at: [44, 20], arrowTo: [0, 4] }]);
});

test('named ground is painted, listed in the legend, and renamed in place', () => {
  const editor = edit(walk());
  use(editor, 'terrain', [
    [4, 2],
    [6, 2],
  ]);
  use(editor, 'terrain', [[4, 3]]);
  const { map } = editor.scene;
  expect([map.legend, map.rows[2]]).toEqual([
    { '~': { name: 'Forest', colour: 'green', cost: 3 } },
    '....~~~.....',
  ]);
  editor.relabel({ map: { ...map, legend: { '~': { cost: 3, name: 'Lava', colour: '#f40' } } } });
  const [entry, ...others] = legendOf(compose(editor)).filter(({ tile }) => tile);
  expect([entry.text, groundColour(entry.tile, darkTheme), others]).toEqual(['Lava', '#ff4400', []]);
});

test('a name is written where its ground is widest', () => {
  const rows = ['~~....~~~', '......~~~', '~.rrr.~~~'];
  const legend = { '~': { name: 'Lake' }, r: { name: 'Road' }, x: { name: 'Unused' } };
  const places = placesOfNames(edit({ format: 1, map: { rows, legend } }).terrain);
  expect([...places].map(([{ name }, at]) => `${name} ${at}`)).toEqual(['Lake 7,1', 'Road 3,2']);
});

test.each([
  ['one two three', ['one two ', 'three']],
  ['a\n\nb', ['a\n', '\n', 'b']],
  ['abcdefghijk', ['abcdefgh', 'ijk']],
  ['😀😀😀😀😀', ['😀😀😀😀', '😀']],
])('%j is wrapped', (text, lines) => {
  expect(wrap(text, (line) => line.length <= 8)).toEqual(lines);
});
