import { expect, test } from 'vitest';
import { drag, onScene, ready, useBrowser } from './support/browser';
import { button, draftContents, followLink } from './support/drafts';

const site = useBrowser();

/** More cells than the browser's storage has room for, unless they are packed. */
const side = 2400;
const generator = { kind: 'scatter', width: side, height: side, fill: 0 };

const countWalls = (page) =>
  onScene(page, ({ stage }) => stage.editor.scene.map.rows.filter((row) => row.includes('#')).length);

async function openBigLink() {
  const page = await site.playground('?scene=head-off');
  const scene = { format: 1, title: 'Big', map: { generator } };
  const link = await onScene(page, ({ stage }, value) => stage.editor.engine.toLink(value), scene);
  const notice = page.getByText('Opening a big scene');
  await Promise.all([notice.waitFor(), followLink(page, link)]);
  await notice.waitFor({ state: 'hidden' });
  return { page, link };
}

test('a big link shows progress as it opens, and is shared again in the background', async () => {
  const { page, link } = await openBigLink();
  await onScene(page, ({ stage }) => {
    history.replaceState(history.state, '', location.pathname);
    stage.editor.engine.toLink = () => Promise.reject(new Error('This holds up the page.'));
  });
  await button(page, 'Share').click();
  await page.getByText('It holds the whole scene.').waitFor();
  expect(new URL(page.url()).hash).toBe(link);
});

test('a big scene keeps an edit made as its page closes, and has a thumbnail', async () => {
  const { page } = await openBigLink();
  await drag(page, [100, 100]);
  await expect.poll(async () => (await draftContents(page)).length, { timeout: 60_000 }).toBe(1);
  await Promise.all([
    page.waitForEvent('load'),
    onScene(page, (element) => {
      element.edit({ type: 'paint', tile: '#', cells: [[7, 2000]] });
      location.reload();
    }),
  ]);
  await ready(page);
  expect(await countWalls(page)).toBe(2);
  await button(page, 'Scenes').click();
  await page.locator('.thumbnail canvas').waitFor();
});
