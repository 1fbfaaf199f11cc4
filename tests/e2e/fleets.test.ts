import { expect, test } from 'vitest';
import { drag, pickTool, reportAt, sceneOf, setScene, useBrowser } from './support/browser';

const site = useBrowser();

test('two fleets are drawn, pass in a gap, and are switched to priorities and back', async () => {
  const page = await site.playground();
  const rows = Array.from({ length: 7 }, (_, y) => `.......${y === 3 ? '...' : '###'}.......`);
  await setScene(page, { format: 1, map: { rows } });
  await pickTool(page, 'Agents', 'Fleet');
  await drag(page, [2, 3], [14, 3]);
  await drag(page, [14, 0], [2, 0]);
  await page.getByText(/lower bound \d+/).waitFor();

  const outcomes = async () => Object.values((await reportAt(page, 60)).agents).map(({ outcome }) => outcome);
  expect(await outcomes()).toEqual(Array(24).fill('arrived'));
  await page.getByText('24 of 24 home').waitFor();

  const rules = async () => [
    ...new Set((await sceneOf(page)).agents.map(({ task }) => task.traffic ?? 'sipp')),
  ];
  await page.getByRole('button', { name: 'Plan all one by one instead' }).click();
  await expect.poll(rules).toEqual(['sipp']);
  await page.getByLabel('Traffic rule').selectOption({ label: 'Joint (as a fleet)' });
  await page.getByRole('button', { name: 'Plan all walkers jointly' }).click();
  await expect.poll(rules).toEqual(['joint']);
});
