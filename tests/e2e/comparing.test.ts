import { expect, test } from 'vitest';
import { readExample } from '../wasm/support/files';
import {
  accessibilityFaults,
  drag,
  onScene,
  pickTool,
  reportAt,
  sceneOf,
  setScene,
  useBrowser,
} from './support/browser';

const site = useBrowser();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const resultsOf = (page) => page.getByRole('table', { name: 'Results of the trials' });

async function runTrials(page) {
  await button(page, 'Trials').click();
  await page.getByLabel('Number of trials').selectOption('20');
  await button(page, 'Run trials').click();
  await page.getByText('20 starts. Each dot').waitFor();
}

test('a whole team is varied, and each has its own method back afterwards', async () => {
  const page = await site.playground();
  await button(page, 'Compare').click();
  await page.getByRole('combobox', { name: 'Who' }).selectOption({ label: 'chaser' });
  await page.getByLabel('Vary').selectOption('task.method');
  await reportAt(page, 20);
  const board = page.locator('headoff-panel-scoreboard');
  await expect
    .poll(() => board.locator('tbody').first().innerText())
    .toMatch(/chaser\s+beaten.*interceptor\s+8\.5 s/s);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('combobox', { name: 'Who' }).selectOption({ label: 'All pursuers of thief' });
  expect((await sceneOf(page)).compare).toMatchObject({
    agents: ['interceptor', 'chaser'],
    setting: 'task.method',
  });
  await page.getByLabel('Vary').selectOption('');
  expect((await sceneOf(page)).agents).toEqual(readExample('head-off').agents);
});

test('“worst” turns to the variant that was asked for, and results stay with their scene', async () => {
  const page = await site.playground();
  const compare = { agents: ['chaser'], setting: 'speed', values: [2, 3.3, 9] };
  await setScene(page, { ...readExample('head-off'), compare });
  await runTrials(page);
  await page.getByText('Best on this map: Speed 9').waitFor();
  await button(page, 'Watch the worst trial of Speed 2').click();
  const { distance, time } = (await reportAt(page, 0.5)).agents.chaser;
  expect([distance, time]).toEqual([expect.closeTo(1), null]);

  await drag(page, [0, 0]);
  await expect.poll(() => resultsOf(page).count()).toBe(0);
  await button(page, 'Undo').click();
  await resultsOf(page).waitFor();
  await setScene(page, { ...readExample('chase-iteration'), view: { panels: ['trials'] } });
  await page.getByText('Which method should your game use?').waitFor();
  expect(await resultsOf(page).count()).toBe(0);
});

test('the catch is told with a drawing tool in hand', async () => {
  const page = await site.playground();
  const caption = () => page.locator('.caption').textContent();
  const description = await caption();
  await pickTool(page, 'Walls');
  await expect.poll(caption).not.toBe(description);
  await onScene(page, (element) => element.seek(20));
  await expect.poll(caption).toContain('interceptor: Catches thief');
});
