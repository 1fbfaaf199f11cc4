import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { objectLayer, pgm, png, tileLayer, tileset, tmx } from '../wasm/import/samples';
import {
  accessibilityFaults,
  clientOf,
  dropFile,
  phone,
  sceneOf,
  siteFolder,
  useBrowser,
} from './support/browser';
import { compareWithCanvas } from './support/drawings';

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
  await dropFile(page, 'empty.map', movingAi.replace('@', '.'));
  await page.getByText('The map has no walls.').first().waitFor();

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
  await dialogOf(page).getByLabel('Role of <b>rock').selectOption('Wall');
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
  await dialogOf(page)
    .getByLabel(/^\s*Level/)
    .selectOption('Attic');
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
  await button(page, '"2" as floor').click();
  await expectText(page, 'Read "0", "2" as floor');
  await dialogOf(page).getByLabel('Role of 2').selectOption('Wall');
  await button(page, 'Import').click();
  await expectRows(page, ['.#', '#.']);

  await dropFile(page, 'hex.tmx', level.replace('orthogonal', 'hexagonal'));
  await page.getByText('is hexagonal').waitFor();
  await expectRows(page, ['.#', '#.']);
});

test('on a phone, layers get roles and objects become agents', async () => {
  const page = await site.playground('', phone);
  const things =
    '<object name="hero" x="8" y="8"><point/></object><object name="exit" x="56" y="8"><point/></object>';
  const layers = [
    ['Walls', '0100/0100/0100'],
    ['Gate', '0000/0100/0000'],
    ['Mud', '0000/0010/0000'],
  ];
  await dropFile(
    page,
    'yard.tmx',
    tmx(layers.map(([name, rows]) => tileLayer(name, rows)).join('') + objectLayer('Things', things)),
  );
  const dialog = dialogOf(page);
  await dialog.getByLabel('Role of Gate').selectOption('Door');
  await dialog.getByLabel('Role of Mud').selectOption('Cost');
  await dialog.getByLabel('Cost of Mud').fill('7');
  await dialog.getByRole('checkbox', { name: 'hero' }).check();
  await dialog.getByLabel('And walk to').selectOption('exit');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await button(page, 'Import').click();
  await expectRows(page, ['.#..', '..7.', '.#..']);
  expect(await sceneOf(page)).toMatchObject({
    doors: [{ at: [1, 1] }],
    agents: [{ id: 'hero', task: { to: [3, 0] } }],
  });
});

test("a tileset's picture is drawn under the overlays, and stays out of the scene", async () => {
  const page = await site.playground();
  const red = png(
    { width: 16, height: 16, colourType: 2 },
    Array(16).fill(Array(16).fill([255, 0, 0]).flat()),
  );
  const map = tmx(
    tileset('<image source="../art/red.png"/>') +
      tileLayer('Ground', '0000/0100/0000') +
      tileLayer('Walls', '0001/0000/0000'),
  );
  const rednessAt = async (cell) =>
    page
      .locator('headoff-scene canvas')
      .first()
      .evaluate(
        (canvas, [x, y]) => {
          const { left, top } = canvas.getBoundingClientRect();
          const [red, green] = canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data;
          return red - green;
        },
        await clientOf(page, cell),
      );

  await pickToImport(page, { 'red.png': red, 'room.tmx': map });
  await button(page, 'Import').click();
  await expectRows(page, ['...#', '....', '....']);
  await expect.poll(() => rednessAt([1, 1])).toBeGreaterThan(100);
  expect(await rednessAt([2, 1])).toBeLessThan(20);
  expect((await page.locator('headoff-scene').first().evaluate(compareWithCanvas)).unlike).toBeLessThan(
    0.003,
  );
  expect(await sceneOf(page)).toEqual({ format: 1, title: 'room', map: { rows: ['...#', '....', '....'] } });

  await dropFile(page, 'next.map', movingAi);
  await expectRows(page, ['.#.', '...']);
  await expect.poll(() => rednessAt([1, 1])).toBeLessThan(20);
});

test("a ROS map's YAML asks for its picture", async () => {
  const page = await site.playground();
  await dropFile(page, 'lab.yaml', 'image: lab.pgm\nresolution: 0.05\n');
  await pick(page, button(page, 'Find lab.pgm'), { 'renamed.pgm': pgm([[0, 205, 254]]) });
  await expectText(page, '· 2 walls');
  await button(page, 'Import').click();
  await expectRows(page, ['##.']);
});

test('Export Map says what it leaves out', async () => {
  const page = await site.playground();
  const shapes = [{ type: 'circle', at: [0, 0], radius: 0.4 }];
  await dropFile(
    page,
    'a.json',
    JSON.stringify({ format: 1, map: { rows: ['....'] }, shapes, doors: [{ at: [2, 0] }] }),
  );
  await expectRows(page, ['....']);
  await page.getByRole('button', { name: /^Export/ }).click();
  await page.getByRole('button', { name: 'Map (Moving AI .map)' }).click();
  await page.getByText('without 1 shape and 1 door').first().waitFor();
});

test("a figure's scripts hold no importer, even in the page that stands alone", () => {
  const script = readFileSync(join(siteFolder, 'embed/headoff-standalone.js'), 'utf8');
  expect(['tilerendersize', 'intGridCsv', 'free_thresh'].filter((field) => script.includes(field))).toEqual(
    [],
  );
});
