// The Embed dialog, the exports, and the playground without a network.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { scratchFolder } from './package/support';
import { accessibilityFaults, drag, phone, ready, sceneOf, useBrowser } from './support/browser';
import { scrollsSideways } from './support/course';
import { room, walker } from './support/scenes';

const site = useBrowser();
const engine = await load();
const disk = scratchFolder({});

const title = '</script><img src=x onerror="document.title=1">&amp; <!--';
const scene = room(9, 5, { title, agents: [{ ...walker([0, 2], [4, 2]), speed: 8 }] });
const open = async (options = {}) => site.playground(await engine.toLink(scene), options);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function downloadFrom(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  const path = join(disk, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function expectFigure(frame) {
  await ready(frame);
  expect(await sceneOf(frame)).toEqual(scene);
  expect(await frame.locator('headoff-scene').getAttribute('theme')).toBe('dark');
  expect(await frame.locator('img').count()).toBe(0);
}

test('the tag, the iframe and the saved file show the scene as chosen, and its title stays text', async () => {
  const page = await open();
  await button(page, 'Embed').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Play at once').uncheck();
  const snippet = () => page.getByLabel('Snippet').inputValue();

  const tag = await snippet();
  expect(tag).not.toContain('autoplay');
  await expectFigure(await site.host(tag));

  await button(page, 'Iframe').click();
  const host = await site.host(await snippet());
  expect(await host.locator('iframe').getAttribute('title')).toBe(title);
  await expectFigure(host.frameLocator('iframe'));

  const saved = await site.newPage({ offline: true });
  await saved.goto(pathToFileURL(await downloadFrom(page, 'Save as one HTML file')).href);
  await expectFigure(saved);
  expect(await saved.title()).toBe(title);
});

test('the Embed dialog fits a phone, and is accessible', async () => {
  const page = await open(phone);
  await button(page, 'More').click();
  await button(page, 'Embed').click();
  await page.getByLabel('Snippet').waitFor();
  expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth)).toBe(
    true,
  );
  expect(await scrollsSideways(page)).toBe(false);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('the map, a picture and an animation are exported', async () => {
  const page = await open();
  await drag(page, [6, 1]);
  const exported = async (name) => {
    await button(page, 'Export').click();
    return readFileSync(await downloadFrom(page, name));
  };
  const { map } = await engine.importMap(await exported(/Moving AI/), { name: 'drawn.map' });
  expect(map.rows).toEqual((await sceneOf(page)).map.rows);

  const picture = decode(await exported(/Picture/));
  expect(picture.width / picture.height).toBeCloseTo(9 / 5, 1);
  expect(new Set(picture.data).size).toBeGreaterThan(50);

  // Half a second at 20 frames a second, and the first frame.
  const gif = new GifReader(await exported(/Animation/));
  expect(gif.numFrames()).toBe(11);
  const pixels = Buffer.alloc(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, pixels);
  const first = Buffer.from(pixels);
  gif.decodeAndBlitFrameRGBA(1, pixels);
  expect(pixels.equals(first)).toBe(false);
});
