// What Safari makes hard: copying a link, and keeping drafts.
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { drag, pickTool, ready, sceneOf, useBrowser } from './support/browser';
import { button, draftContents, opening } from './support/drafts';

const site = useBrowser();

async function playgroundAfter(script) {
  const page = await site.newPage({
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.addInitScript(script);
  await page.goto(site.server.url);
  await ready(page);
  return page;
}

async function importZip(page, bytes) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  await (await choosing).setFiles({
    name: 'drafts.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(bytes),
  });
}

test('Share writes to the clipboard during the click, and also without ClipboardItem', async () => {
  const page = await playgroundAfter(() => {
    let click: Event;
    addEventListener(
      'click',
      (event) => {
        click = event;
      },
      true,
    );
    for (const name of ['write', 'writeText']) {
      const write = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) => {
        window.wrote = { name, duringClick: click.eventPhase !== Event.NONE };
        return write(data);
      };
    }
  });
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Share').click();
  await page.getByText('Link copied').first().waitFor();
  expect([await page.evaluate(() => window.wrote), await copied()]).toEqual([
    { name: 'write', duringClick: true },
    page.url(),
  ]);

  await page.evaluate(() => navigator.clipboard.writeText('').then(() => delete window.ClipboardItem));
  await button(page, 'Share').click();
  await expect.poll(copied).toMatch(/#s\d=/);
});

test('the first draft asks for persistence, and all drafts go to a zip and come back', async () => {
  const page = await playgroundAfter(() => {
    window.asked = 0;
    navigator.storage.persist = async () => void window.asked++;
  });
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await pickTool(page, 'Walls', 'Line');
  await drag(page, [0, 16], [1, 16]);
  const edited = await sceneOf(page);
  const big = { format: 1, title: '../Big <map>', map: { rows: Array(330).fill('.'.repeat(330)) } };
  const zip = zipSync({
    'a/big.json': strToU8(JSON.stringify(big)),
    'a/._big.json': strToU8('x'),
    'bad.json': strToU8('{'),
  });
  await opening(page, () => importZip(page, zip));
  await page
    .getByText(/Restored 1 draft, under Scenes. 1 left out, such as bad.json/)
    .first()
    .waitFor();
  expect(await page.evaluate(() => window.asked)).toBe(1);

  await button(page, 'Scenes').click();
  await page.getByText('Safari does after seven days').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save all drafts').click(),
  ]);
  const saved = readFileSync(await download.path());
  const files = Object.entries(unzipSync(saved)).map(([name, bytes]) => [
    name.slice(2),
    JSON.parse(strFromU8(bytes)),
  ]);
  expect(Object.fromEntries(files)).toEqual({ 'big-map.json': big, 'head-him-off.json': edited });

  const before = (await draftContents(page)).sort();
  await opening(page, () => importZip(page, saved));
  expect((await draftContents(page)).sort()).toEqual(before);
  await page.evaluate(() => localStorage.clear());
  await opening(page, () => importZip(page, saved));
  expect((await draftContents(page)).sort()).toEqual(before);

  await importZip(page, saved.subarray(0, 200));
  await page.getByText('The zip is damaged').first().waitFor();
  await importZip(page, zipSync({ 'level.json': strToU8('{ "tilewidth": 8 }') }));
  await page.getByText('unpack the zip first').first().waitFor();
  await importZip(page, zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') }));
  await page.getByText('save the sheet as CSV').first().waitFor();
});
