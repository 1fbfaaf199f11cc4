import { describe, expect, test } from 'vitest';
import { steer } from '../../../web/editor/agents';
import { driverOf, edit, gesture, pointerOn, room, seek, use, walker } from './support';

const walk = room(9, 3, { agents: [walker([8, 0])] });
const thief = { id: 'thief', at: [4, 0], speed: 2, task: { type: 'route', through: [[8, 0]] } };
const guard = { id: 'guard', at: [0, 0], speed: 1, task: { type: 'chase', target: 'thief' } };
const chase = room(9, 3, { agents: [thief, guard] });
const clickAll = (driver, ...cells) => {
  for (const cell of cells) gesture(driver, cell);
};

describe('a new run starts with what was built, and without the moves', () => {
  test('a wall drawn after an edited run has ended is there on Play', () => {
    const editor = edit(walk);
    seek(editor, 1);
    use(editor, 'wall', [[5, 2]]);
    seek(editor, 60);
    expect(editor.recording).toBe(false);
    use(editor, 'wall', [[6, 2]]);
    editor.play();
    expect([editor.time, editor.scene.inputs, editor.scene.map.rows[2]]).toEqual([0, undefined, '.....##..']);
  });

  test('Play after a lost game is a new game, and Undo brings the old one back', () => {
    const editor = edit(room(9, 3, { agents: [{ ...thief, task: { type: 'player' } }, guard] }));
    steer(editor, [-1, 0]);
    seek(editor, 60);
    const lost = editor.scene;
    editor.play();
    expect([editor.time, editor.playing, editor.scene.inputs]).toEqual([0, true, undefined]);
    editor.travel('undo');
    expect(editor.scene).toEqual(lost);
  });

  test('Play replays a recording that the scene came with', () => {
    const recorded = { ...walk, inputs: [{ type: 'place', agent: 'walker', at: [0, 2], tick: 30 }] };
    const editor = edit(recorded);
    seek(editor, 60);
    editor.play();
    expect([editor.time, editor.scene]).toEqual([0, recorded]);
  });

  test.each([0, 1])('Restart gives back the route of a target taken over at %d s', (time) => {
    const editor = edit(chase);
    seek(editor, time);
    steer(editor, [0, 1]);
    steer(editor, [0, 0]);
    expect(editor.history.past).toHaveLength(1);
    editor.restart();
    expect(editor.scene).toEqual(chase);
  });

  test('a door opened at time 0 stays open on Restart, and one opened later is recorded', () => {
    const editor = edit({ ...walk, doors: [{ at: [4, 2] }] });
    use(editor, 'move', [[4, 2]]);
    editor.restart();
    expect(editor.scene.doors).toMatchObject([{ open: true }]);
    seek(editor, 1);
    use(editor, 'move', [[4, 2]]);
    expect(editor.scene.inputs).toMatchObject([{ type: 'signal', tick: 60 }]);
  });

  test('Undo removes one wall at a time after the run has looped', () => {
    const editor = Object.assign(edit(walk), { keepsRecording: true });
    const walls = () => editor.terrain.symbols.filter((symbol) => symbol === '#'.charCodeAt(0)).length;
    seek(editor, 1);
    use(editor, 'wall', [[5, 2]]);
    use(editor, 'wall', [[7, 2]]);
    seek(editor, 60);
    editor.restart(false);
    for (const left of [1, 0]) {
      editor.travel('undo');
      editor.settle();
      expect(walls()).toBe(left);
    }
  });
});

test('a walker that was walled in during the run goes on from there once the wall is erased', () => {
  const editor = edit(room(9, 1, { agents: [walker([8, 0])] }));
  seek(editor, 1);
  use(editor, 'wall', [[5, 0]]);
  seek(editor, 2);
  use(editor, 'erase', [[5, 0]]);
  expect(editor.time).toBeGreaterThanOrEqual(1);
  expect(editor.scene.inputs).toHaveLength(2);
});

test('a drag is recorded to its end, even when the run ends under it', () => {
  const editor = edit(walk);
  seek(editor, 1);
  const driver = driverOf(editor, 'wall');
  driver.press(pointerOn([2, 2]));
  seek(editor, 60);
  driver.move(pointerOn([3, 2]), true);
  driver.release(pointerOn([3, 2]));
  expect(editor.scene.inputs.map(({ tick }) => tick)).toEqual([60, 240]);
});

test('an edit made after scrubbing back is not wiped out by an older, later one', () => {
  const editor = edit(walk);
  seek(editor, 1);
  use(editor, 'move', [
    [8, 0],
    [8, 2],
  ]);
  seek(editor, 0);
  use(editor, 'move', [
    [8, 0],
    [6, 1],
  ]);
  editor.restart();
  expect(editor.scene.agents[0].task.to).toEqual([6, 1]);
});

describe('a half-drawn route', () => {
  const halfDrawn = () => {
    const editor = edit(walk);
    const driver = driverOf(editor, 'route');
    clickAll(driver, [0, 2], [4, 2], [8, 2]);
    return { editor, driver };
  };

  test('is finished by Play', () => {
    const { editor } = halfDrawn();
    editor.play();
    expect(editor.scene.agents[1].task.through).toHaveLength(2);
  });

  test('loses only its last point to Undo', () => {
    const { editor, driver } = halfDrawn();
    editor.travel('undo');
    driver.finish();
    expect(editor.scene.agents[1].task.through).toEqual([[4, 2]]);
  });

  test('stays on show when the finger lifts', () => {
    const { editor, driver } = halfDrawn();
    driver.hover(undefined);
    expect([...editor.shown.get(driver).shapes[0].numbers]).toEqual([0, 2, 4, 2, 8, 2]);
  });

  test('goes into its own scene when another is opened', () => {
    const { editor, driver } = halfDrawn();
    editor.open(chase);
    driver.finish();
    expect(editor.scene).toEqual(chase);
    editor.travel('undo');
    expect(editor.scene.agents.map(({ id }) => id)).toEqual(['walker', 'mover']);
  });
});

test('a stroke under way stays in its own scene when another is opened', () => {
  const editor = edit(walk);
  const driver = driverOf(editor, 'wall');
  driver.press(pointerOn([2, 2]));
  editor.open(chase);
  driver.move(pointerOn([5, 2]), true);
  driver.release(pointerOn([5, 2]));
  expect(editor.scene).toEqual(chase);
  editor.travel('undo');
  expect(editor.scene.map.rows[2]).toBe('..#......');
});

describe('the eraser', () => {
  const walled = { ...chase, map: { rows: ['.........', '....#....', '.........'] } };
  const finger = (cell) => ({ ...pointerOn(cell), reach: 2.2 });

  test('takes the wall under a finger, not the agent beside it', () => {
    const editor = edit(walled);
    const driver = driverOf(editor, 'erase');
    driver.press(finger([4, 1]));
    driver.release(finger([4, 1]));
    expect(editor.scene).toEqual(chase);
  });

  test('only clears tiles in a drag that starts on an agent', () => {
    const editor = edit(walled);
    use(editor, 'erase', [
      [4, 0],
      [4, 2],
    ]);
    expect(editor.scene).toEqual(chase);
  });

  test('says who is left without a target', () => {
    const editor = edit(chase);
    const messages = [];
    editor.on('message', (text) => messages.push(text));
    use(editor, 'erase', [[4, 0]]);
    expect(messages).toEqual(['Removed thief, which leaves guard without a target. Undo brings it back.']);
  });
});
