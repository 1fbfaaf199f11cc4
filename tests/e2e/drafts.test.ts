import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { drag, onScene, pickTool, ready, reportAt, sceneOf, useBrowser } from './support/browser';
import { button, draftsOf, followLink, goBack, openFromMenu, reload, secondTab } from './support/drafts';
import { room, walker, wallsOf } from './support/scenes';

const site = useBrowser();
const engine = await load();
const walk = room(9, 5, { title: 'A walk', agents: [walker([0, 2], [8, 2])] });
const theirs = await engine.toLink(room(6, 6, { title: 'Theirs' }));
const open = async (options = {}) => site.playground(await engine.toLink(walk), options);
const wallCounts = async (page) => (await draftsOf(page)).map((scene) => wallsOf(scene).length).sort();
const badge = (page) => page.locator('.badge').innerText();

test.each([
  ['Route', 'a link', (page) => followLink(page, theirs)],
  ['Route', 'an example', (page) => openFromMenu(page, 'Head-on')],
  ['Polygon', 'a new scene', (page) => openFromMenu(page, 'New empty scene')],
])('a half-drawn %s stays in its draft when %s is opened', async (tool, _, leave) => {
  const page = await open();
  await drag(page, [3, 0]);
  await pickTool(page, tool === 'Route' ? 'Route' : 'Shapes', tool);
  for (const x of [1, 4, 7]) await drag(page, [x, x === 4 ? 3 : 4]);
  await leave(page);
  const added = tool === 'Route' ? { agents: [{}, { id: 'mover' }] } : { shapes: [{ type: 'polygon' }] };
  await expect.poll(() => draftsOf(page)).toMatchObject([{ title: 'A walk', ...added }]);
  expect(await sceneOf(page)).not.toMatchObject(added);
});

test('Back and Forward go between one’s own scene and someone’s link', async () => {
  const page = await open();
  await drag(page, [3, 0]);
  const mine = await sceneOf(page);
  await followLink(page, theirs);
  await page.goBack();
  await expect.poll(() => sceneOf(page)).toEqual(mine);
  await page.goForward();
  await expect.poll(() => page.title()).toContain('Theirs');
  await openFromMenu(page, 'Head-on');
  await goBack(page);
  expect(await page.title()).toContain('Theirs');
});

test('a tab that was reloaded keeps its version when another tab edits the draft', async () => {
  const page = await open();
  await drag(page, [3, 0]);
  await reload(page);
  const other = await secondTab(page, site.server.url);
  await drag(other, [5, 0]);
  await expect.poll(() => wallCounts(page)).toEqual([1, 2]);
  await reload(page);
  expect(wallsOf(await sceneOf(page))).toHaveLength(1);
});

test('so does a tab that was away on another page', async () => {
  const page = await open();
  await drag(page, [3, 0]);
  await page.getByRole('link', { name: 'Learn' }).first().click();
  await page.waitForURL(/learn/);
  const other = await secondTab(page, site.server.url);
  await drag(other, [5, 0]);
  await expect.poll(() => wallCounts(other)).toEqual([2]);
  await page.goBack();
  await ready(page);
  expect(wallsOf(await sceneOf(page))).toHaveLength(1);
  expect(await wallCounts(page)).toEqual([1, 2]);
});

test('so does a page that comes out of the back/forward cache', async () => {
  const page = await open();
  await drag(page, [3, 0]);
  await expect.poll(() => wallCounts(page)).toEqual([1]);
  // A page's own writes send it no storage event, which is just what a cached page misses.
  await page.evaluate(
    (content) => {
      const [key] = Object.keys(localStorage);
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), content });
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    },
    JSON.stringify(room(3, 3)),
  );
  expect(await wallCounts(page)).toEqual([0, 1]);
});

test('New, Share, Undo, Redo and a tab that only looks make no further drafts', async () => {
  const page = await open();
  await drag(page, [3, 0]);
  await button(page, 'Share').click();
  await page.waitForURL(/#/);
  await reload(page);
  await secondTab(page, site.server.url);
  await drag(page, [5, 0]);
  await openFromMenu(page, 'New empty scene');
  for (const name of ['Undo', 'Redo', 'Undo']) await button(page, name).click();
  await drag(page, [7, 0]);
  await openFromMenu(page, 'New empty scene');
  await reload(page);
  expect(await wallCounts(page)).toEqual([3]);
});

test('Share takes in a half-drawn route', async () => {
  const page = await open();
  await pickTool(page, 'Route');
  for (const x of [1, 6]) await drag(page, [x, 4]);
  await button(page, 'Share').click();
  await page.waitForFunction((old) => location.hash.length > old.length, await engine.toLink(walk));
  expect((await engine.fromLink(page.url())).agents).toHaveLength(2);
});

test('the title is edited in the header, and drafts show their maps with the open one marked', async () => {
  const page = await open();
  await drag(page, [3, 0]);
  await openFromMenu(page, 'New empty scene');
  await page.getByLabel('Scene name').fill('My maze');
  await page.keyboard.press('Enter');
  await button(page, 'Scenes').click();
  await expect.poll(() => page.locator('.drafts .text').allInnerTexts()).toEqual(['My maze', 'A walk']);
  expect(await page.locator('.drafts [aria-current=true]').innerText()).toMatch(/My maze\s+Open now/);
  const pictures = () =>
    page.locator('.drafts canvas').evaluateAll((all) => new Set(all.map((one) => one.toDataURL())).size);
  await expect.poll(pictures).toBe(2);
});

test('a reloaded draft waits, so that the next wall changes the scene', async () => {
  const page = await open({ reducedMotion: 'no-preference' });
  await reportAt(page, 0);
  await drag(page, [3, 0]);
  await reload(page);
  expect(await onScene(page, (element) => element.playing)).toBe(false);
  await drag(page, [5, 0]);
  expect(wallsOf(await sceneOf(page))).toHaveLength(2);
});

test('the bar says whether edits are recorded, and a recorded wall is in sight after a reload', async () => {
  const page = await open();
  expect(await badge(page)).toBe('Edits change the scene');
  await reportAt(page, 1);
  await expect.poll(() => badge(page)).toBe('Edits are recorded');
  await drag(page, [3, 0]);
  await reload(page);
  await expect.poll(() => onScene(page, (element) => element.time)).toBe(1);
  expect(await page.locator('.toast').innerText()).toMatch(/waits at 1.0 s.*Restart/);
  await button(page, 'Keep in scene').click();
  await expect.poll(() => badge(page)).toBe('Edits change the scene');
  expect(wallsOf(await sceneOf(page))).toEqual([[3, 0]]);
});

test('a lost game offers a replay and a new game', async () => {
  const page = await site.playground('?scene=chase-escape');
  await page.keyboard.press('ArrowLeft');
  const lost = await reportAt(page, 60);
  await button(page, 'Replay').click();
  expect((await reportAt(page, 60)).hash).toBe(lost.hash);
  await button(page, 'New game').click();
  expect((await sceneOf(page)).inputs).toBeUndefined();
  await expect.poll(() => draftsOf(page)).toEqual([]);
});
