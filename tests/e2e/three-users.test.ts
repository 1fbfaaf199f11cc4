// The product as each of its three users meets it, from a fresh start.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  clientOf,
  drag,
  dropFile,
  onScene,
  phone,
  pickTool,
  ready,
  reportAt,
  sceneOf,
  touch,
  useBrowser,
} from './support/browser';
import { openLesson, scrollsSideways, visit } from './support/course';
import { projectUsingHeadoff } from './support/project';
import { wallsOf } from './support/scenes';

const site = useBrowser();
const project = projectUsingHeadoff({});
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a teacher makes a figure from nothing, and puts it in a plain HTML page', async () => {
  const page = await site.playground('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'Scenes').click();
  await button(page, 'New empty scene').click();
  await pickTool(page, 'Walls', 'Line');
  await drag(page, [14, 3], [14, 14]);
  await pickTool(page, 'Agents', 'Walker');
  await drag(page, [4, 8], [25, 8]);
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption('astar');
  await button(page, 'Embed').click();
  await button(page, 'Copy').click();
  await page.getByText('Copied.').waitFor();

  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const handout = await site.host(`<h1>Week 3</h1>${snippet}`, { reducedMotion: 'reduce' });
  await ready(handout);
  const cost = () => onScene(handout, (figure) => figure.scores({ until: 60 })[0].value);
  const costAsMade = await cost();
  expect(costAsMade).toBeCloseTo(9 + 12 * Math.SQRT2);

  await drag(handout, [14, 2], [14, 0]);
  expect(wallsOf(await sceneOf(handout))).toHaveLength(15);
  expect(await cost()).toBeGreaterThan(costAsMade);
});

test('a student on a phone works through lesson 4', async () => {
  const page = await openLesson(site, 'index', phone);
  await page.getByRole('link', { name: /Chasing and intercepting/ }).tap();
  await page.waitForURL(/chasing/);
  const section = (heading) => page.locator('section', { has: page.getByRole('heading', { name: heading }) });
  const shown = (part, score, row = 0) => part.locator(`[data-score="${score}"]`).nth(row).textContent();
  const seconds = async (...output) => Number.parseFloat(await shown(...output));

  const chase = section('Aim where he is');
  await visit(chase);
  await expect.poll(() => seconds(chase, 'value')).toBeGreaterThan(0);
  const slowCatch = await seconds(chase, 'value');
  await chase.getByRole('slider', { name: /speed/ }).fill('6');
  await expect.poll(() => seconds(chase, 'value')).toBeLessThan(slowCatch);

  const lead = section('Aim where he will be');
  await visit(lead);
  await expect.poll(() => seconds(lead, 'value')).toBeGreaterThan(0);
  const farCatch = await seconds(lead, 'value');
  expect(await seconds(lead, 'value', 1)).toBeGreaterThan(farCatch);
  const scrolled = await page.evaluate(() => scrollY);
  await touch(
    page,
    [await clientOf(lead, [8, 9])],
    [await clientOf(lead, [8, 7])],
    [await clientOf(lead, [8, 4])],
  );
  await expect.poll(() => seconds(lead, 'value')).toBeLessThan(farCatch);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);

  const earliest = section('The earliest possible catch');
  await visit(earliest);
  await expect.poll(() => shown(earliest, 'verdict')).toMatch(/early as possible/);
  await earliest.getByText('At his destination').tap();
  await expect.poll(() => shown(earliest, 'verdict')).toMatch(/later/);

  const challenge = section('Challenge');
  const status = () => challenge.locator('> [role="status"]').textContent();
  await visit(challenge);
  await challenge.getByRole('slider', { name: /speed/ }).fill('0.5');
  await expect.poll(status).toMatch(/Too slow/);
  await challenge.getByRole('slider', { name: /speed/ }).fill('2.5');
  await expect.poll(status).toMatch(/^Solved/);
  expect(await scrollsSideways(page)).toBe(false);
  await page.getByRole('link', { name: /Next/ }).tap();
  await page.waitForURL(/traffic/);
});

test('a developer drops in a Tiled level, runs trials, and calls the winner from a script', async () => {
  const [width, height] = [24, 14];
  const tiles = Array.from({ length: width * height }, (_, at) =>
    (at % width) % 6 > 1 && Math.floor(at / width) % 4 > 1 ? 1 : 0,
  );
  const level = `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="town" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
    <layer name="Walls" width="${width}" height="${height}"><data encoding="csv">${tiles}</data></layer></map>`;

  const page = await site.playground();
  await dropFile(page, 'town.tmx', level);
  await button(page.getByRole('dialog'), 'Import').click();
  await expect.poll(async () => (await sceneOf(page)).title).toBe('town');
  await pickTool(page, 'Agents', 'Pursuer');
  await drag(page, [0, 0], [18, 12]);
  await button(page, 'Trials').click();
  await page.getByLabel('Number of trials').selectOption('20');
  await button(page, 'Run trials').click();
  const [label] = (await page.getByText('Best on this map').locator('b').textContent()).split(' or ');

  const [winner] = await page.getByRole('combobox', { name: 'Method' }).selectOption({ label });
  await button(page, 'Export').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the scene (.json)').click(),
  ]);
  await download.saveAs(join(project, 'town.json'));
  expect(
    JSON.parse(readFileSync(join(project, 'town.json'), 'utf8')).agents[1].task.method ?? 'earliest',
  ).toBe(winner);

  const script = `import { readFileSync } from 'node:fs';
    import { load } from 'headoff';
    const engine = await load();
    const { hash, agents } = engine.run(JSON.parse(readFileSync('town.json', 'utf8')));
    console.log(JSON.stringify([agents.pursuer.outcome, hash]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], { cwd: project });
  expect(JSON.parse(output)).toEqual(['caught', (await reportAt(page, 60)).hash]);
});
