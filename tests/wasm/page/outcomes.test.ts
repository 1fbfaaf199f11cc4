import { describe, expect, test } from 'vitest';
import '../../../web/editor/all-handles';
import { Caption, outcomesOf } from '../../../web/element/outcomes';
import { boardOf } from '../../../web/panels/scoreboard/rows';
import { readExample } from '../support/files';
import { driverOf, edit, pointerOn, room, seek, use, walker } from './support';

function toldAt(editor, seconds) {
  seek(editor, seconds);
  const [{ who, text } = {}] = outcomesOf(editor);
  return who && `${who}: ${text}`;
}

test('a catch takes the caption from a tool’s hint, and the next tool takes it back', () => {
  const editor = edit(readExample('head-off'));
  const caption = new Caption();
  const shownAt = (seconds, hint) => {
    seek(editor, seconds);
    return caption.choose(outcomesOf(editor)[0], hint)?.text;
  };
  expect(shownAt(1, 'Draw walls.')).toBe('Draw walls.');
  expect(shownAt(9, 'Draw walls.')).toMatch(/^Catches thief/);
  expect(shownAt(9, 'Erase.')).toBe('Erase.');
  expect(shownAt(1, 'Erase.')).toBe('Erase.');
  expect(shownAt(9, 'Erase.')).toMatch(/^Catches thief/);
});

test('a catch by an agent that is not compared is told', () => {
  const compare = { agents: ['chaser'], setting: 'task.method', values: ['sight', 'position'] };
  expect(toldAt(edit({ ...readExample('head-off'), compare }), 9)).toMatch(
    /^interceptor \(chaser: Line of sight\): Catches thief/,
  );
});

test('an arrival through somebody is told as a collision', () => {
  const editor = edit(readExample('head-on'));
  seek(editor, 20);
  const collided = outcomesOf(editor).map(({ text }) => text.includes('But it collided with cart at'));
  expect(collided.sort()).toEqual([false, true]);
});

test('a run that ends with a mere route says so', () => {
  const cart = { id: 'cart', at: [0, 0], speed: 2, task: { type: 'route', through: [[4, 0]] } };
  const editor = edit(room(5, 1, { agents: [cart] }));
  expect(toldAt(editor, 1)).toBeUndefined();
  expect(toldAt(editor, 5)).toMatch(/^cart: ./);
});

test('an intruder that is shot down is told', () => {
  const scene = readExample('guard-state-machine');
  const editor = edit({ ...scene, agents: [scene.agents[0], { id: 'intruder', at: [1, 3] }] });
  expect(toldAt(editor, 20)).toMatch(/^intruder: Is shot down by guard/);
});

describe('a crowd', () => {
  const rows = ['..............', '......###.....', '......###.....', '......###.....', '..............'];
  const area = [
    [0, 0],
    [1, 4],
  ];
  const scene = { format: 1, map: { rows }, crowds: [{ area, to: [12, 2], count: 6, speed: 3 }] };
  const sendTo = (editor, to) =>
    editor.edit({ type: 'put', key: 'crowds', value: [{ ...scene.crowds[0], to }] });

  test('tells its arrival', () => {
    const editor = edit(scene);
    expect(toldAt(editor, 1)).toBeUndefined();
    expect(toldAt(editor, 30)).toMatch(/^Crowd: All 6 have reached \(12, 2\)/);
  });

  test('tells that its goal is blocked, and walks on once the goal is dragged out', () => {
    const editor = edit(scene);
    seek(editor, 0.5);
    sendTo(editor, [7, 2]);
    expect(toldAt(editor, 1)).toMatch(/^Crowd: No path: the goal \(7, 2\) is blocked/);
    use(editor, 'move', [
      [7, 2],
      [11, 0],
    ]);
    expect(editor.player.finished).toBe(false);
    expect(outcomesOf(editor)).toEqual([]);
    expect(toldAt(editor, 30)).toMatch(/^Crowd: All 6 have reached \(11, 0\)/);
  });

  test('walks on while its goal is dragged across a building', () => {
    const editor = edit(scene);
    seek(editor, 0.2);
    const driver = driverOf(editor, 'move');
    driver.press(pointerOn([12, 2]));
    for (const x of [10, 8, 7, 6, 5]) {
      driver.move(pointerOn([x, 2]), true);
      seek(editor, editor.time + 0.05);
      expect(editor.player.finished).toBe(false);
    }
    driver.release(pointerOn([5, 2]));
    expect(toldAt(editor, 30)).toMatch(/^Crowd: All 6 have reached \(5, 2\)/);
  });
});

describe('a thief that is caught while being dragged', () => {
  const stealth = readExample('stealth');
  const thiefOf = (editor) => editor.frame.agents[0];

  function dragThrough(editor, driver, cells) {
    for (const cell of cells) {
      driver.move(pointerOn(cell), true);
      driver.frame();
      seek(editor, editor.time + 0.05);
    }
  }

  function caughtInHand() {
    const editor = edit(stealth);
    const driver = driverOf(editor, 'move');
    seek(editor, 0.1);
    driver.press(pointerOn([2, 13]));
    dragThrough(editor, driver, [[23, 12]]);
    seek(editor, 8);
    expect(thiefOf(editor).outcome).toBe('stopped');
    return { editor, driver };
  }

  test('drops from the hand', () => {
    const { editor, driver } = caughtInHand();
    dragThrough(editor, driver, [...stealth.heist.loot, stealth.heist.exit]);
    driver.release(pointerOn(stealth.heist.exit));
    expect(toldAt(editor, editor.time + 1)).toMatch(/^thief: Is shot down/);
  });

  test('and is picked up again does not get away with a clean record', () => {
    const { editor, driver } = caughtInHand();
    driver.release(pointerOn([23, 12]));
    for (const at of [[2, 13], ...stealth.heist.loot, stealth.heist.exit]) {
      editor.edit({ type: 'place', agent: 'thief', at });
      seek(editor, editor.time + 0.05);
    }
    expect(editor.run.inspect('thief').why).toMatch(/^Gets away .*after being caught once\.$/);
  });
});

test('a run stopped at the memory limit says so, and runs again once its scene is lighter', () => {
  const task = (index) => ({ type: 'field', method: 'diffusion', to: [index, 99] });
  const agents = Array.from({ length: 40 }, (_, index) => ({
    id: `a${index}`,
    at: [index, 0],
    task: task(index),
  }));
  const editor = edit(room(2048, 2048, { agents }));
  seek(editor, 1);
  expect(outcomesOf(editor)).toMatchObject([{ who: 'Memory limit', text: expect.stringMatching(/512 MB/) }]);
  use(editor, 'wall', [[50, 50]]);
  expect(editor.scene.map.rows[50][50]).toBe('#');
  expect(outcomesOf(editor)[0].who).toBe('Memory limit');
  editor.applyRevision({ ...editor.scene, agents: [walker([4, 0])] });
  seek(editor, 9);
  expect(outcomesOf(editor)).toMatchObject([{ who: 'walker', outcome: 'arrived' }]);
  editor.dispose();
});

test('the scoreboard says how long one who flees has lasted, and claims no excess', () => {
  const editor = edit({
    format: 1,
    map: { rows: ['.'.repeat(11)] },
    agents: [
      { id: 'thief', at: [5, 0], speed: 1, task: { type: 'flee' } },
      { id: 'guard', at: [0, 0], speed: 1, task: { type: 'chase', target: 'thief', method: 'sight' } },
    ],
  });
  const rowAt = (seconds) => {
    seek(editor, seconds);
    return boardOf(editor).groups[0].rows.find(({ agent }) => agent === 'thief');
  };
  expect(rowAt(2)).toMatchObject({ result: 'free', excess: '' });
  expect(rowAt(12)).toMatchObject({ result: 'lasted 9.5 s', excess: '' });
});
