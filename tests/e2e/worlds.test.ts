import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  accessibilityFaults,
  clientOf,
  drag,
  phone,
  pickTool,
  ready,
  reportAt,
  sceneOf,
  setScene,
  touch,
  useBrowser,
} from './support/browser';

const site = useBrowser();
const blank = { format: 1, map: { rows: Array(9).fill('.'.repeat(14)) } };
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const textOf = (page, selector) => () =>
  page.locator(`headoff-panel-stepper ${selector}`).first().innerText();

test('the stepper goes both ways in an embed, and follows a dragged goal', async () => {
  const scene = readFileSync(new URL('../../core/scenes/astar-steps.json', import.meta.url), 'utf8');
  const page = await site.host(
    `<headoff-scene panels="stepper"><script type="application/json">${scene}</script></headoff-scene>`,
    { viewport: { width: 760, height: 1000 } },
  );
  await ready(page);
  await press(page, 'Step forwards');
  await expect
    .poll(textOf(page, '.story'))
    .toMatch(/^Takes \(1,.4\).*f.=.0.\+.10.=.10\. Neighbours: 8 new\.$/);
  expect(await textOf(page, 'tr.next')()).toMatch(/\(2,.4\)\s+1\s+9\s+10/);

  await page.getByRole('combobox', { name: 'Step by' }).selectOption('line');
  await press(page, 'Step forwards');
  await expect.poll(textOf(page, '[aria-current="step"]')).toContain('take lowest f');
  await press(page, 'Step backwards');
  await expect.poll(textOf(page, '[aria-current="step"]')).toContain('g[n] = that sum');

  await press(page, 'On to the end');
  await expect.poll(textOf(page, '.story')).toMatch(/^\(11,.4\) is the goal/);
  await drag(page, [11, 4], [9, 4], [5, 4]);
  await expect.poll(textOf(page, '.story')).toMatch(/^\(5,.4\) is the goal.*cost 4, after 5 expansions/);
  await press(page, 'Play the search');
  await expect.poll(textOf(page, 'output')).toBe('5 / 5');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a graph is drawn, weighed, turned and undone', async () => {
  const page = await site.playground();
  await setScene(page, blank);
  await pickTool(page, 'Graph');
  await drag(page, [1, 4], [11, 4]);
  await drag(page, [1, 4], [6, 1]);
  await drag(page, [6, 1], [11, 4]);
  const path = async () => (await reportAt(page, 0)).events.at(-1).path.join('');
  expect(await path()).toBe('AB');

  await pickTool(page, 'Move');
  await drag(page, [6, 4], [6, 2]);
  expect((await sceneOf(page)).graph.edges[0].cost).toBe(16);
  expect(await path()).toBe('ACB');
  await page.keyboard.press('Control+z');
  expect(await path()).toBe('AB');

  await pickTool(page, 'Graph');
  await drag(page, [6, 4]);
  await drag(page, [6, 4]);
  expect((await sceneOf(page)).graph.edges[0]).toEqual({ from: 'B', to: 'A' });
  await page
    .getByText(/Found a path from A to B that costs 11\.66/)
    .first()
    .waitFor();
  await pickTool(page, 'Erase');
  await drag(page, [6, 1]);
  expect((await sceneOf(page)).graph).toMatchObject({
    nodes: [{ id: 'A' }, { id: 'B' }],
    edges: [{ from: 'B' }],
  });
});

test('shapes are drawn, set moving, dragged and resized by touch', async () => {
  const page = await site.playground('', phone);
  await setScene(page, blank);
  const swipe = async (...cells) =>
    touch(page, ...(await Promise.all(cells.map(async (cell) => [await clientOf(page, cell)]))));
  const shapes = async () => (await sceneOf(page)).shapes;
  await pickTool(page, 'Shapes');
  await swipe([3, 4], [4, 4], [5, 4]);
  await expect.poll(shapes).toEqual([{ type: 'circle', at: [3, 4], radius: 2 }]);
  await pickTool(page, 'Shapes', 'Set a shape moving');
  await swipe([3, 4], [10, 4]);
  await pickTool(page, 'Move');
  await swipe([5, 4], [6, 4]);
  await swipe([3, 4], [3, 6]);
  await expect
    .poll(shapes)
    .toEqual([{ type: 'circle', at: [3, 6], radius: 3, through: [[10, 6]], speed: 2 }]);
  await press(page, 'Undo');
  expect((await shapes())[0].at).toEqual([3, 4]);
});

test('the generator keeps the walker walking, and undo brings the old map back', async () => {
  const page = await site.playground('?scene=generated-maze');
  const before = (await sceneOf(page)).map;
  await page.locator('headoff-panel-generator').getByLabel('Kind').selectOption('caves');
  await press(page, 'Another map');
  expect((await sceneOf(page)).map.generator).toEqual({ kind: 'caves', width: 41, height: 25, seed: 8 });
  expect((await reportAt(page, 30)).agents.walker.outcome).toBe('arrived');
  await press(page, 'Undo');
  await press(page, 'Undo');
  expect((await sceneOf(page)).map).toEqual(before);
});
