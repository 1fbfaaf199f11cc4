// A published site through a new release, a failing host and no network.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keepEarlierFiles } from '../../scripts/site/earlier-files.js';
import { filesIn, hashedName } from '../../scripts/site/files.js';
import { load } from '../../wasm/index';
import { readExample } from '../wasm/support/files';
import { scratchFolder } from './package/support';
import { drag, onScene, pickTool, ready, reportAt, sceneOf, siteFolder, useBrowser } from './support/browser';
import { visit, visitEveryFigure } from './support/course';
import { button, openFromMenu, secondTab } from './support/drafts';
import { startHost, writeRelease } from './support/host';
import { figure, wallsOf } from './support/scenes';

const site = useBrowser();
const engine = await load();
const second = writeRelease(scratchFolder({}), 'second');
const [merged, third] = ['second', 'third'].map((name) => writeRelease(scratchFolder({}), name));
const guard = readExample('guard-state-machine');
const guardHash = engine.run(guard, { until: 1 }).hash;

const releaseOf = (page) => page.evaluate(() => window.release ?? 'first');
const keptReleases = (page) => page.evaluate(async () => (await caches.keys()).length);
const forgiveMissingFiles = () => {
  site.errors = site.errors.filter((error) => !/\b404\b|dynamically imported module/.test(error));
};

/** Opens a page, and waits until the service worker has kept the site. */
async function visitOnce(url) {
  const page = await site.newPage({
    serviceWorkers: 'allow',
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

test("an open tab keeps its release's files, and the next page has the new release", async () => {
  const host = await startHost();
  const oldTab = await visitOnce(host.url);
  // So that only the service worker has them.
  await (await oldTab.context().newCDPSession(oldTab)).send('Network.clearBrowserCache');
  host.folder = second;

  const newTab = await secondTab(oldTab, host.url);
  expect(await releaseOf(newTab)).toBe('second');
  await newTab.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => newTab.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  expect(await keptReleases(newTab)).toBe(2);

  await oldTab.bringToFront();
  await button(oldTab, 'Share').click();
  await oldTab.getByText('Link copied').first().waitFor();
  await openFromMenu(oldTab, guard.title);
  expect([(await reportAt(oldTab, 1)).hash, await releaseOf(oldTab)]).toEqual([guardHash, 'first']);

  await newTab.close();
  await oldTab.goto(host.origin);
  await expect.poll(() => keptReleases(oldTab)).toBe(1);
  host.close();
  await oldTab.goto(host.url);
  await ready(oldTab);
  expect(await releaseOf(oldTab)).toBe('second');
});

describe("a figure in somebody else's page", () => {
  const script = '<script type="module" src="/site/embed/headoff.js"></script>';
  const plain = `<!doctype html>${script}<input>${figure(readExample('head-off'))}`;

  /** A page whose browser has cached the script, but none of what a figure with a mind needs. */
  async function withCachedScript() {
    const host = await startHost();
    host.page = plain;
    const page = await site.newPage({ reducedMotion: 'reduce' });
    await page.goto(host.origin);
    await ready(page);
    return { host, page };
  }

  test('runs on its cached script where the earlier files are kept, and updates when that expires', async () => {
    const { host, page } = await withCachedScript();
    await keepEarlierFiles(merged, host.url);
    Object.assign(host, { folder: merged, page: script + figure(guard, 'panels="mind"') });
    await page.reload();
    await ready(page);
    expect([(await reportAt(page, 1)).hash, await releaseOf(page)]).toEqual([guardHash, 'first']);

    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await ready(page);
    expect([(await reportAt(page, 1)).hash, await releaseOf(page)]).toEqual([guardHash, 'second']);

    const day = 24 * 60 * 60 * 1000;
    const keptAfter = async (days) =>
      (await keepEarlierFiles(third, host.url, Date.now() + days * day)).length;
    const perRelease = filesIn(siteFolder).filter((file) => hashedName.test(file)).length;
    // After 31 days only the second release's files are added. After 29, the first's are added to them.
    expect([await keptAfter(31), await keptAfter(29)]).toEqual([perRelease, perRelease]);
  });

  test.each([
    ['a panel', figure(readExample('head-off'), 'panels="scoreboard"')],
    ['a part of the engine', figure(guard, 'panels=""')],
  ])('updates by itself when %s is gone', async (_, tag) => {
    const { host, page } = await withCachedScript();
    Object.assign(host, { folder: second, page: script + tag });
    await page.reload({ waitUntil: 'commit' });
    await page.waitForFunction(() => window.release === 'second');
    await ready(page);
    expect((await reportAt(page, 0.5)).events.length).toBeGreaterThan(0);
    forgiveMissingFiles();
  });

  test('never reloads a page that the reader has used, but says what to do', async () => {
    const { host, page } = await withCachedScript();
    await page.locator('input').first().pressSequentially('notes');
    host.folder = second;
    await onScene(page, (element) => element.setAttribute('panels', 'scoreboard'));
    await page.getByText('Headoff has been updated').first().waitFor();
    expect(await page.locator('input').first().inputValue()).toBe('notes');
    expect((await reportAt(page, 1)).hash).toBe(engine.run(readExample('head-off'), { until: 1 }).hash);
    await page.reload();
    await ready(page);
    expect(await releaseOf(page)).toBe('second');
    forgiveMissingFiles();
  });

  test('updates in an iframe whose page is cached and whose scripts are gone', async () => {
    const host = await startHost();
    const page = await site.newPage({ reducedMotion: 'reduce' });
    await page.goto(host.origin);
    await page.evaluate(async () => void (await (await fetch('/site/embed.html')).text()));
    host.folder = second;
    await page.setContent('<iframe src="/site/embed.html" width="600" height="500"></iframe>');
    await page.waitForFunction(() => frames[0].release === 'second');
    await ready(page.frameLocator('iframe'));
    forgiveMissingFiles();
  });

  test('has a hash in the name of every file that its script asks for', () => {
    const plainNames = filesIn(siteFolder).filter(
      (file) => /^(embed|assets)\//.test(file) && !hashedName.test(file),
    );
    const fixed = ['headoff-standalone.js', 'headoff.js', 'headoff.wasm', 'licences.md'];
    expect(plainNames).toEqual(fixed.map((name) => `embed/${name}`));
    expect(
      readFileSync(join(siteFolder, 'embed/headoff.js'), 'utf8').match(/URL\(.headoff\.wasm/g),
    ).toBeNull();
  });
});

test('after one lesson on a host that redirects .html, the whole site outlasts that host', async () => {
  const host = await startHost({ cleanUrls: true });
  const page = await visitOnce(`${host.url}learn/searching.html`);
  await page.goto(`${host.url}learn/index.html`);
  expect(page.url()).toBe(`${host.url}learn/`);

  host.fault = (response) => response.writeHead(503).end();
  await page.goto(`${host.url}learn/`);
  expect(await visitEveryFigure(page)).toBe(1);

  host.close();
  await page.goto(`${host.url}learn/chasing`);
  await visit(page.locator('main > section:has(headoff-scene)').first());
  await page.goto(`${host.url}index.html?scene=astar-steps`);
  await ready(page);
  const wallsBefore = wallsOf(await sceneOf(page)).length;
  await pickTool(page, 'Walls', 'Line');
  await drag(page, [0, 0], [1, 0]);
  expect(wallsOf(await sceneOf(page))).toHaveLength(wallsBefore + 2);
});

test('a host that stalls in mid-answer is not waited for', async () => {
  const host = await startHost();
  const page = await visitOnce(host.url);
  host.fault = (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).write('<!doctype');
  await page.goto(`${host.url}learn/`);
  expect(await visitEveryFigure(page)).toBe(1);
});
