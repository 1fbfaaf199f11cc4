import { expect, test } from 'vitest';
import { nextFrame, phone, pickTool, sceneOf, useBrowser } from './support/browser';
import { button, openFromMenu } from './support/drafts';

const site = useBrowser();
const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };
const heightOf = async (page, part) => (await page.locator(part).boundingBox()).height;

test('the sheet rises for a panel or a tap on its grip, and sinks for a tool', async () => {
  const page = await site.playground('?scene=head-off', smallPhone);
  const sheetHeight = () => heightOf(page, '.below');
  await button(page, 'Compare').waitFor();
  const atRest = await sheetHeight();
  await button(page, 'Compare').tap();
  await expect.poll(sheetHeight).toBeGreaterThan(240);
  expect(await heightOf(page, '.map')).toBeGreaterThan(150);
  await pickTool(page, 'Move');
  await expect.poll(sheetHeight).toBe(atRest);
  await page.getByRole('separator').tap();
  await expect.poll(sheetHeight).toBeGreaterThan(240);
  await openFromMenu(page, 'Head him off');
  await expect.poll(sheetHeight).toBe(atRest);
  expect(await page.locator('.below').evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test('the tools of a group stay in one row, with the whole name of the one that is picked', async () => {
  const page = await site.playground('?scene=head-off', smallPhone);
  const heights = new Set();
  for (const group of ['Walls', 'Ground', 'Obstacles', 'Agents']) {
    await pickTool(page, group);
    for (const tool of await page.locator('.siblings button').all()) {
      await tool.tap();
      heights.add(await heightOf(page, '.siblings'));
      expect(await tool.locator('.name').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
    }
  }
  expect([...heights]).toEqual([await heightOf(page, '.siblings button >> nth=0')]);
});

test('so do those that add agents, on a laptop', async () => {
  const page = await site.playground('?scene=head-off', { viewport: { width: 1280, height: 800 } });
  await pickTool(page, 'Agents');
  expect(await heightOf(page, '.siblings')).toBe(await heightOf(page, '.siblings button >> nth=0'));
});

test('the agents’ buttons stay where they are as each is pressed', async () => {
  const page = await site.playground('?scene=head-off', smallPhone);
  const places = new Set();
  for (const name of ['interceptor', 'thief', 'chaser']) {
    await button(page, name).dispatchEvent('click');
    await nextFrame(page);
    places.add((await button(page, 'thief').boundingBox()).y);
  }
  expect(places.size).toBe(1);
});

test('Undo stays in reach of a raised sheet, and a tap shows all of a long caption', async () => {
  const page = await site.playground('?scene=firefight', smallPhone);
  await page.locator('.caption').tap();
  expect(await page.locator('.toast').innerText()).toBe((await sceneOf(page)).description);
  await button(page, 'Generate a map').tap();
  await button(page, 'Generate').tap();
  await button(page, 'Undo').tap({ timeout: 5000 });
  expect((await sceneOf(page)).map.generator).toBeUndefined();
});

test('no entry of the legend is cut, the rest unfold without moving the map, and tools suit a finger', async () => {
  const page = await site.playground('?scene=head-off', smallPhone);
  const sharesInSight = () =>
    page.locator('.legend').evaluate(
      (legend) =>
        new Promise((done) => {
          const sight = new IntersectionObserver((seen) => done(seen.map((each) => each.intersectionRatio)));
          for (const entry of legend.querySelectorAll('.entry')) sight.observe(entry);
        }),
    );
  await button(page, 'Whole legend').waitFor();
  const map = await page.locator('.map').boundingBox();
  expect(new Set((await sharesInSight()).map((share) => share.toFixed(1)))).toEqual(new Set(['0.0', '1.0']));
  await button(page, 'Whole legend').tap();
  expect(Math.min(...(await sharesInSight()))).toBeCloseTo(1);
  expect(await page.locator('.map').boundingBox()).toEqual(map);
  const widths = await page
    .locator('.tools button')
    .evaluateAll((all) => all.map((tool) => tool.offsetWidth));
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(44);
  await page.setViewportSize({ width: 1280, height: 800 });
  await button(page, 'Whole legend').waitFor({ state: 'hidden' });
});

test('the offer to shrink a trial comes into sight when the trial is opened', async () => {
  const page = await site.playground('?scene=head-off', smallPhone);
  await button(page, 'Trials').tap();
  await page.getByLabel('Number of trials').selectOption('20');
  await button(page, 'Run trials').tap();
  await page.getByText('Best on this map').waitFor();
  await page.getByRole('button', { name: 'worst' }).last().tap();
  const isInSheet = async () => {
    const [offer, sheet] = [
      await button(page, 'Shrink').boundingBox(),
      await page.locator('.below').boundingBox(),
    ];
    return offer.y >= sheet.y && offer.y + offer.height <= sheet.y + sheet.height;
  };
  await expect.poll(isInSheet).toBe(true);
});
