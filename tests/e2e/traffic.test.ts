import { expect, test } from 'vitest';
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

test('a door is put in a wall, opens on a click, and replays from the scene', async () => {
  const page = await site.playground('?scene=head-on');
  await setScene(page, {
    format: 1,
    map: { rows: ['....#....', '....#....', '....#....'] },
    agents: [{ id: 'walker', at: [0, 1], speed: 4, task: { type: 'go', to: [8, 1] } }],
  });

  await pickTool(page, 'Obstacles', 'Door');
  await drag(page, [4, 1]);
  await expect.poll(async () => (await sceneOf(page)).map.rows[1]).toBe('.........');
  expect((await sceneOf(page)).doors).toEqual([{ at: [4, 1] }]);
  expect((await reportAt(page, 0)).events.at(-1).why).toBe('No path: a closed door shuts the way.');

  await pickTool(page, 'Move');
  await drag(page, [4, 1]);
  await expect.poll(async () => (await sceneOf(page)).doors).toMatchObject([{ open: true }]);
  expect((await reportAt(page, 5)).agents.walker).toMatchObject({ outcome: 'arrived', time: 2 });
});

test('a crowd is drawn with its tool, and follows its goal when that is dragged', async () => {
  const page = await site.playground();
  await setScene(page, { format: 1, map: { rows: Array(12).fill('.'.repeat(24)) } });
  await pickTool(page, 'Agents', 'Crowd');
  await drag(page, [0, 0], [4, 4]);
  expect((await sceneOf(page)).crowds).toMatchObject([
    {
      area: [
        [0, 0],
        [4, 4],
      ],
      to: [21, 9],
    },
  ]);
  const far = await reportAt(page, 60);

  await reportAt(page, 0);
  await pickTool(page, 'Move');
  await drag(page, [21, 9], [8, 4]);
  expect((await sceneOf(page)).crowds[0].to).toEqual([8, 4]);
  expect((await reportAt(page, 60)).time).toBeLessThan(far.time);
});

test('the diagram shows the mover as a band, and moves the timeline', async () => {
  const page = await site.playground('?scene=red-and-blue');
  const diagram = page.getByRole('slider', { name: /diagram of distance against time/ });
  await expect.poll(() => diagram.locator('.band').count()).toBe(1);

  const { width } = await diagram.boundingBox();
  await diagram.click({ position: { x: width / 2, y: 80 } });
  const timeNow = () => onScene(page, (element) => element.report().time);
  await expect.poll(timeNow).toBeGreaterThan(4);
  const { events } = await onScene(page, (element) => element.report());
  expect(events.find((event) => event.type === 'overtake')).toMatchObject({
    agent: 'blue',
    mover: 'lower cart',
  });

  await reportAt(page, 2);
  await expect.poll(() => diagram.getAttribute('aria-valuenow')).toBe('2.00');
  await diagram.press('ArrowRight');
  await expect.poll(timeNow).toBe(2.25);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('the stepper goes through SIPP', async () => {
  const scene = {
    format: 1,
    map: { rows: ['##.######', '.........'] },
    agents: [
      { id: 'walker', at: [0, 1], speed: 1, task: { type: 'go', to: [8, 1] } },
      { id: 'cart', at: [7, 1], speed: 1, task: { type: 'route', through: [[0, 1]], then: 'vanish' } },
    ],
  };
  const page = await site.host(
    `<headoff-scene panels="stepper"><script type="application/json">${JSON.stringify(scene)}</script></headoff-scene>`,
  );
  const textOf = (selector) => () => page.locator(`headoff-panel-stepper ${selector}`).first().innerText();
  await page.getByRole('button', { name: 'Step forwards', exact: true }).click();
  await expect.poll(textOf('.story')).toMatch(/^Takes \(0,.1\) until 6.s/);
  expect(await textOf('ol')()).toContain('safe interval');
  const name = page.locator('headoff-panel-stepper tr.next td').first();
  expect(await name.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
  await page.getByRole('button', { name: 'On to the end', exact: true }).click();
  await expect.poll(textOf('.story')).toMatch(/arrives at 13.s/);
  expect(await accessibilityFaults(page)).toEqual([]);
});
