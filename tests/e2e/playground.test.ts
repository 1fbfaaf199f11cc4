import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import {
  accessibilityFaults,
  drag,
  dropFile,
  nextFrame,
  onScene,
  phone,
  pickTool,
  ready,
  reportAt,
  sceneOf,
  setScene,
  useBrowser,
} from './support/browser';
import { colourAt } from './support/canvas';
import { room, walker, wallsOf } from './support/scenes';

const site = useBrowser();
const engine = await load();
const walk = room(9, 5, { title: 'A walk', agents: [walker([0, 2], [8, 2])] });
const open = async (scene, options = {}) => site.playground(await engine.toLink(scene), options);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const message = (page) => page.locator('.toast').textContent();

test('it opens on a running chase, which the arrow keys join', async () => {
  const page = await site.playground('', {
    reducedMotion: 'no-preference',
    viewport: { width: 800, height: 500 },
  });
  await expect.poll(() => onScene(page, (element) => element.time)).toBeGreaterThan(0);
  await reportAt(page, 0.5);
  await page.keyboard.press('ArrowRight');
  const { agents, inputs } = await sceneOf(page);
  expect(agents.some(({ task }) => task.type === 'chase')).toBe(true);
  expect(inputs.filter(({ type }) => type === 'steer').map(({ direction }) => direction)).toEqual([
    [1, 0],
    [0, 0],
  ]);
});

test('what is drawn and dragged, then shared, opens as the same scene with the same hash', async () => {
  const page = await open(walk, { permissions: ['clipboard-read', 'clipboard-write'] });
  await pickTool(page, 'Walls', 'Line');
  await drag(page, [4, 0], [4, 3]);
  await reportAt(page, 1);
  await pickTool(page, 'Move');
  await drag(page, [8, 2], [7, 0]);
  await button(page, 'Share').click();
  expect(await message(page)).toContain('Link copied');
  const scene = await sceneOf(page);
  expect(wallsOf(scene)).toHaveLength(4);
  expect(scene.inputs).toMatchObject([{ type: 'change', tick: 60 }]);

  const other = await site.newPage({ reducedMotion: 'reduce' });
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await ready(other);
  expect(await sceneOf(other)).toEqual(scene);
  const report = await reportAt(other, 30);
  expect(report.agents.walker.track.at(-1).slice(0, 2)).toEqual([7, 0]);
  expect(report.hash).toBe((await reportAt(page, 30)).hash);
  expect(report.hash).toBe(engine.run(scene, { until: 30 }).hash);
});

test('a reload loses nothing, and neither does opening and editing someone’s link', async () => {
  const page = await open(walk);
  await drag(page, [3, 0]);
  await drag(page, [5, 0]);
  const mine = await sceneOf(page);
  await page.reload();
  await ready(page);
  expect(await sceneOf(page)).toEqual(mine);

  await page.goto(site.server.url + (await engine.toLink(room(4, 4, { title: 'Theirs' }))));
  await expect.poll(() => page.title()).toContain('Theirs');
  await drag(page, [1, 1]);
  await button(page, 'Scenes').click();
  await page.getByRole('button', { name: /^A walk/ }).click();
  await expect.poll(() => sceneOf(page)).toEqual(mine);

  await button(page, 'Undo').click();
  await page.reload();
  await button(page, 'Scenes').click();
  await page.getByRole('button', { name: /^A walk/ }).click();
  await expect.poll(() => sceneOf(page)).toEqual(mine);
});

test('a dropped map opens, and a big one survives a reload too', async () => {
  const page = await open(walk);
  const rows = Array(300).fill(`${'.'.repeat(399)}@`);
  await dropFile(page, 'Wide.map', `type octile\nheight 300\nwidth 400\nmap\n${rows.join('\n')}\n`);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await page.reload();
  await ready(page);
  expect((await sceneOf(page)).map.rows).toEqual(rows.map((row) => row.replace('@', '#')));
});

test('files open and save, and a broken file or link names its cause and leaves the scene alone', async () => {
  const page = await open(walk);
  await dropFile(page, 'cut.json', JSON.stringify(walk).slice(0, 60));
  await expect.poll(() => message(page)).toMatch(/JSON/);
  await dropFile(page, 'ragged.json', JSON.stringify({ format: 1, map: { rows: ['..', '.'] } }));
  await expect.poll(() => message(page)).toContain('map.rows[1]');
  const link = await engine.toLink({ ...walk, title: 'Another' });
  await page.evaluate((hash) => Object.assign(location, { hash }) && null, link.slice(0, -12));
  await expect.poll(() => message(page)).toMatch(/cut/);
  expect(await sceneOf(page)).toEqual(walk);

  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save the scene' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('a-walk.json');
  const saved = readFileSync(await download.path());
  await setScene(page, room(3, 3));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({
    name: 'a-walk.json',
    mimeType: 'application/json',
    buffer: Buffer.concat([Buffer.from('\uFEFF'), saved]),
  });
  await expect.poll(() => sceneOf(page)).toEqual(walk);
});

test('the inspector, the comparison and the map panel change the scene, and undo takes it all back', async () => {
  const page = await open(walk);
  await page.getByLabel('Algorithm', { exact: true }).selectOption('dijkstra');
  await button(page, 'Compare').click();
  await page.getByLabel('Vary').selectOption('task.algorithm');
  await button(page, 'Side by side').click();
  await expect.poll(() => page.locator('headoff-panel-scoreboard tbody tr').count()).toBe(3);
  await button(page, 'Map and scene').click();
  await page.getByLabel('Map width').fill('12');
  await page.getByLabel('Map width').press('Enter');
  await page.getByLabel('Moves', { exact: true }).selectOption('4');
  expect(await sceneOf(page)).toMatchObject({
    map: { ...room(12, 5).map, moves: 4 },
    agents: [{ task: { algorithm: 'dijkstra' } }],
    compare: { setting: 'task.algorithm', layout: 'side-by-side' },
  });
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Undo').click();
  for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
  expect(await sceneOf(page)).toEqual(walk);
});

test('the scene’s title and an agent’s name and colour can be set', async () => {
  const page = await open(walk);
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  await page.locator('headoff-panel-inspector').getByText('More settings').first().click();
  await type('Name', 'Ada');
  await page.getByLabel('Colour', { exact: true }).selectOption('teal');
  await button(page, 'Map and scene').click();
  await type('Title', 'Homeward');
  const agents = [{ ...walk.agents[0], id: 'Ada', colour: 'teal' }];
  expect(await sceneOf(page)).toEqual({ ...walk, title: 'Homeward', agents });
});

test('the keyboard alone paints, drags and scrubs, and the outcome is announced', async () => {
  const page = await open(walk);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const dragBy = async (keys) => {
    await page.keyboard.down('Shift');
    await press(keys);
    await page.keyboard.up('Shift');
  };
  const announcement = () => page.locator('.frame > [aria-live]').textContent();
  await press(']');
  expect(await announcement()).toContain('goal of walker');
  await dragBy('ArrowUp');
  await press('w ArrowLeft ArrowLeft ArrowUp');
  await dragBy('ArrowDown ArrowDown ArrowDown ArrowDown');
  const scene = await sceneOf(page);
  expect(scene.agents[0].task.to).toEqual([8, 1]);
  expect(scene.map.rows).toEqual(Array(5).fill('......#..'));
  await expect.poll(announcement).toMatch(/walker: No path/i);

  await press('Control+z Escape . . ,');
  expect(await onScene(page, (element) => element.time)).toBeCloseTo(1 / 60);
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect.poll(() => onScene(page, (element) => element.report().agents.walker.outcome)).toBe('arrived');
  await button(page, 'Play').press('?');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).waitFor();
});

test('on a phone, in the dark and with reduced motion, it fits, is dark and waits', async () => {
  const page = await site.playground('', { ...phone, colorScheme: 'dark' });
  await page.getByRole('table').waitFor();
  await nextFrame(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await onScene(page, (element) => [element.playing, element.time])).toEqual([false, 0]);
  expect(Math.max(...(await colourAt(page, [31, 16])))).toBeLessThan(80);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a title that looks like markup stays text', async () => {
  const title = '</script><img src=x onerror="document.title=1">';
  const page = await open({ ...walk, title, description: title });
  await drag(page, [3, 0]);
  await button(page, 'Scenes').click();
  await page.getByRole('button', { name: title }).first().waitFor();
  expect(await page.getByLabel('Scene name').inputValue()).toBe(title);
  expect(await page.title()).toBe(`${title} · Headoff`);
  expect(await page.locator('img[src=x]').count()).toBe(0);
});
