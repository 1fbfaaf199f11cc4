import { expect, test } from 'vitest';
import {
  accessibilityFaults,
  drag,
  phone,
  pickTool,
  ready,
  reportAt,
  setScene,
  useBrowser,
} from './support/browser';
import { scrollsSideways } from './support/course';

const site = useBrowser();

const litActions = (page) => page.locator('.action[aria-current="true"] span').allTextContents();

test('a pursuer that is given the paper’s scheme gets a flow chart, which follows the map', async () => {
  const page = await site.playground();
  await setScene(page, { format: 1, map: { rows: Array(9).fill('.'.repeat(16)) } });
  await pickTool(page, 'Agents', 'Walker');
  await drag(page, [1, 1], [15, 1]);
  await pickTool(page, 'Agents', 'Pursuer');
  await drag(page, [6, 7]);
  await page.getByLabel('Method', { exact: true }).selectOption('scheme');
  await expect.poll(() => litActions(page)).toEqual(['Iterate on the route', 'Keep going']);
  await page.getByLabel('Knows the map').uncheck();
  await expect.poll(() => litActions(page)).toEqual(['Aim by closing time', 'Keep going']);
  await pickTool(page, 'Walls');
  await drag(page, [0, 4], [13, 4]);
  await expect.poll(() => litActions(page)).toEqual(['Aim just ahead of the target', 'Keep going']);
});

test('the chart is live in an embed, and fits a phone', async () => {
  const page = await site.host(
    '<headoff-scene src="/site/scenes/chase-whole-scheme.json"></headoff-scene>',
    phone,
  );
  await ready(page);
  await reportAt(page, 2.5);
  await expect
    .poll(() => litActions(page))
    .toEqual(['Respawn nearer', 'Aim just ahead of the target', 'Overtake']);
  const overflows = (boxes) =>
    boxes
      .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
      .map((box) => box.textContent);
  expect(await page.locator('.box').evaluateAll(overflows)).toEqual([]);
  await reportAt(page, 11.5);
  await expect.poll(() => litActions(page)).toEqual(['Aim by closing time', 'Keep going']);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await accessibilityFaults(page)).toEqual([]);
});
