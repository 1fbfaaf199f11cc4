// Real gestures in a random order. The model is a set of scenes that must each be in some draft.
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { clientOf, drag, reportAt, sceneOf, useBrowser } from './support/browser';
import {
  button,
  draftContents,
  followLink,
  goBack,
  openFromMenu,
  opening,
  reload,
  secondTab,
} from './support/drafts';
import { room, walker } from './support/scenes';

const site = useBrowser();
const engine = await load();
const link = await engine.toLink(room(14, 10, { title: 'Theirs', agents: [walker([0, 0], [13, 0])] }));
const steps = 40;

const jsonOf = async (page) => JSON.stringify(await sceneOf(page));
const routesIn = (json) => json.split('"route"').length - 1;

function randomSource(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, oneOf: (items) => items[below(items.length)] };
}

test.each([1, 2])('no saved state is lost, with seed %d', async (seed) => {
  const { below, oneOf } = randomSource(seed);
  const cell = () => [1 + below(12), 2 + below(7)];
  const tabOf = (page) => ({ page, written: new Set(), undoable: 0, entriesBehind: 0 });
  const tabs = [tabOf(await site.playground(link, { viewport: { width: 900, height: 600 } }))];
  let [tab] = tabs;
  const promised = new Set();
  const unedited = new Set([await jsonOf(tab.page)]);
  const story = [];

  /** The new state stands in for the old, unless the other tab made the old one and still shows it. */
  async function supersede(before, after) {
    const other = tabs.find((candidate) => candidate !== tab);
    const isOthers = other?.written.has(before) && (await jsonOf(other.page)) === before;
    if (!isOthers) promised.delete(before);
    if (!unedited.has(after)) promised.add(after);
    tab.written.add(after);
  }

  async function editing(action) {
    const before = await jsonOf(tab.page);
    await action(tab.page);
    const after = await jsonOf(tab.page);
    if (after !== before) await supersede(before, after);
    return after !== before;
  }

  async function checkDrafts() {
    const missing = async () => {
      const contents = await draftContents(tab.page);
      return [...promised].filter((json) => !contents.includes(json));
    };
    await expect.poll(missing, { message: story.join(', ') }).toEqual([]);
  }

  const withTool = (key, cells) => async () => {
    await tab.page.keyboard.press(key);
    if (await editing((page) => drag(page, ...Array.from({ length: cells }, cell)))) tab.undoable++;
  };

  const arriving = (action) => async () => {
    await action(tab.page);
    unedited.add(await jsonOf(tab.page));
    tab.entriesBehind++;
  };

  // These need no mouse, so they can come in the middle of a drag.
  const interruptions = {
    async link() {
      if (tab.page.url().endsWith(link)) await reload(tab.page);
      else await arriving((page) => followLink(page, link))();
    },
    async back() {
      if (tab.entriesBehind === 0) return interruptions.reload();
      tab.entriesBehind--;
      await goBack(tab.page);
    },
    reload: () => reload(tab.page),
  };

  const departures = {
    ...interruptions,
    example: arriving((page) => openFromMenu(page, 'Head him off')),
    blank: arriving((page) => openFromMenu(page, 'New empty scene')),
    async draft() {
      if (promised.size === 0) return departures.blank();
      await button(tab.page, 'Scenes').click();
      const drafts = tab.page.locator('.drafts .item');
      await drafts.first().waitFor();
      const chosen = drafts.nth(below(await drafts.count()));
      await opening(tab.page, () => chosen.click());
    },
  };

  async function leave(ways = departures) {
    const name = oneOf(Object.keys(ways));
    story.push(name);
    await ways[name]();
    tab.undoable = 0;
  }

  /** Two cells that nothing stands on, on the floor of every scene of this test. */
  async function freeCells() {
    const { rows, taken } = await tab.page.evaluate(() => {
      const { editor } = document.querySelector('headoff-scene').stage;
      const taken = editor.frame.agents.map(({ x, y }) => [x, y]);
      return { rows: editor.player.bakedScene().map.rows, taken };
    });
    const isFree = ([x, y]) => rows[y][x] === '.' && taken.every(([u, v]) => Math.hypot(x - u, y - v) > 1.5);
    const [first, ...others] = Array.from({ length: 80 }, cell).filter(isFree);
    return [first, others.find(([x]) => x !== first[0])];
  }

  const actions = {
    wall: withTool('w', 2),
    room: withTool('r', 2),
    walker: withTool('a', 2),
    erase: withTool('e', 2),
    move: withTool('v', 2),
    seek: () => reportAt(tab.page, below(3) / 2),
    async undo() {
      if (tab.undoable === 0) return;
      tab.undoable--;
      await editing((page) => page.keyboard.press('Control+z'));
    },
    async restart() {
      await editing((page) => button(page, 'Restart').click());
      tab.undoable = 0;
    },
    async 'half a route'() {
      const before = await jsonOf(tab.page);
      await tab.page.keyboard.press('t');
      for (const point of await freeCells()) await drag(tab.page, point);
      await checkDrafts();
      const older = await draftContents(tab.page);
      await leave();
      const finished = async () =>
        (await draftContents(tab.page)).find(
          (json) => !older.includes(json) && routesIn(json) === routesIn(before) + 1,
        );
      await expect.poll(finished, { message: story.join(', ') }).toBeDefined();
      expect(JSON.parse(await finished()).map).toEqual(JSON.parse(before).map);
      promised.delete(before);
      promised.add(await finished());
    },
    async 'half a polygon'() {
      await button(tab.page, 'Shapes').click();
      await button(tab.page, 'Polygon').click();
      for (const point of await freeCells()) await drag(tab.page, point);
      await leave();
    },
    async 'half a stroke'() {
      await tab.page.keyboard.press('w');
      await editing(async (page) => {
        await page.mouse.move(...(await clientOf(page, cell())));
        await page.mouse.down();
        await page.mouse.move(...(await clientOf(page, cell())));
      });
      await leave(interruptions);
      const arrived = await jsonOf(tab.page);
      await tab.page.mouse.move(...(await clientOf(tab.page, cell())));
      await tab.page.mouse.up();
      expect(await jsonOf(tab.page)).toBe(arrived);
    },
    async leave() {
      await leave();
      await checkDrafts();
    },
    async 'other tab'() {
      await checkDrafts();
      if (tabs.length === 1) tabs.push(tabOf(await secondTab(tab.page, site.server.url)));
      tab = tabs.find((candidate) => candidate !== tab);
      await tab.page.bringToFront();
      if (promised.size === 0) unedited.add(await jsonOf(tab.page));
    },
  };

  const names = [...Object.keys(actions), 'leave', 'other tab', 'wall'];
  for (let step = 0; step < steps; step++) {
    const name = oneOf(names);
    story.push(name);
    await actions[name]();
  }
  await checkDrafts();
  expect(promised.size).toBeGreaterThan(1);
});
