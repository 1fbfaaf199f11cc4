import { expect, test } from 'vitest';
import { png, tmx } from '../wasm/import/samples';
import { accessibilityFaults, dropFile, sceneOf, useBrowser } from './support/browser';

const site = useBrowser();

const movingAi = 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n';
const layer = (name, cells) =>
  `<layer name="${name}" width="3" height="1"><data encoding="csv">${cells}</data></layer>`;
const level = tmx(
  `<tileset firstgid="1" source="rock.tsx"/>${layer('ground', '1,1,1')}${layer('&lt;b&gt;rock', '0,2,0')}`,
  'width="3" height="1"',
);

const dialogOf = (page) => page.getByRole('dialog');
const button = (page, name) => dialogOf(page).getByRole('button', { name });
const expectRows = (page, rows) => expect.poll(async () => (await sceneOf(page)).map.rows).toEqual(rows);
const expectText = (page, text) => expect.poll(() => dialogOf(page).textContent()).toContain(text);

async function pick(page, opener, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  const asUpload = ([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) });
  await chooser.setFiles(Object.entries(files).map(asUpload));
}
const pickToImport = (page, files) => pick(page, page.getByRole('button', { name: /^Import/ }), files);

test('a lone .map opens at once, and with its .scen brings agents', async () => {
  const page = await site.playground();
  await dropFile(page, 'small.map', movingAi);
  await expectRows(page, ['.#.', '...']);
  expect(await dialogOf(page).count()).toBe(0);

  const scenario = 'version 1\n0 a 3 2 0 0 2 0 4\n0 a 3 2 0 1 2 1 2\n';
  await pickToImport(page, { 'small.map.scen': scenario, 'small.map': movingAi });
  await dialogOf(page).getByRole('spinbutton', { name: 'Problems as agents' }).fill('1');
  await expectText(page, 'Took 1 of 2 problems');
  await button(page, 'Import').click();
  await expect.poll(async () => (await sceneOf(page)).agents?.map(({ at }) => at)).toEqual([[0, 1]]);
});

test('a map that marks nothing as solid waits for its layers or its tileset', async () => {
  const page = await site.playground();
  const before = await sceneOf(page);
  await dropFile(page, 'cave.tmx', level);
  await expectText(page, 'Nothing in the map is marked as solid');
  expect(await button(page, 'Import').isDisabled()).toBe(true);
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialogOf(page).getByLabel('<b>rock').check();
  await expectText(page, '3 × 1 cells · 1 wall');
  await page.keyboard.press('Escape');
  await expect.poll(() => dialogOf(page).count()).toBe(0);
  expect(await sceneOf(page)).toEqual(before);

  await dropFile(page, 'cave.tmx', level);
  await pick(page, button(page, 'Add files'), {
    'rock.tsx': '<tileset><tile id="1" type="wall"/></tileset>',
  });
  await expectText(page, 'Ignored the layer "ground"');
  await button(page, 'Import').click();
  await expectRows(page, ['.#.']);
});

test("an image's threshold and a project's level are chosen in the preview", async () => {
  const page = await site.playground();
  await pickToImport(page, { 'plan.png': png({ width: 3, height: 1 }, [[0, 150, 255]]) });
  await expectText(page, '· 1 wall');
  await dialogOf(page).getByRole('slider', { name: 'Threshold' }).fill('200');
  await expectText(page, '· 2 walls');
  await button(page, 'Import').click();
  await expectRows(page, ['##.']);

  const grid = { __identifier: 'g', __type: 'IntGrid', __cWid: 2, __cHei: 1, __gridSize: 8 };
  const levels = [
    { identifier: 'Cellar', layerInstances: [{ ...grid, intGridCsv: [1, 0] }] },
    { identifier: 'Attic', layerInstances: [{ ...grid, intGridCsv: [0, 1] }] },
  ];
  await dropFile(page, 'house.ldtk', JSON.stringify({ jsonVersion: '1.5.3', levels }));
  await dialogOf(page).getByLabel('Level').selectOption('Attic');
  await expectText(page, 'Read the level "Attic"');
  await button(page, 'Import').click();
  await expectRows(page, ['.#']);
});

test('a pasted matrix is previewed, and an unsupported map leaves the scene alone', async () => {
  const page = await site.playground();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '0\t1\r\n2\t0\r\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expectText(page, 'Line 2 has "2"');
  await button(page, 'Those that are ticked').click();
  await expectText(page, 'Read "0", "2" as floor');
  await dialogOf(page).getByRole('checkbox', { name: /^2 / }).check();
  await button(page, 'Import').click();
  await expectRows(page, ['.#', '#.']);

  await dropFile(page, 'hex.tmx', level.replace('orthogonal', 'hexagonal'));
  await page.getByText('is hexagonal').waitFor();
  await expectRows(page, ['.#', '#.']);
});
