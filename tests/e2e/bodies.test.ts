import { expect, test } from 'vitest';
import {
  accessibilityFaults,
  drag,
  pickTool,
  ready,
  reportAt,
  sceneOf,
  setScene,
  useBrowser,
} from './support/browser';

const site = useBrowser();
const patiently = { timeout: 30_000 };

test('the side view shows the frame of probes, its verdict, and the body ducking', async () => {
  const page = await site.playground('?scene=obstacle-course');
  const verdict = () => page.locator('[data-verdict]').innerText();
  const bodyHeight = async () => Number(await page.locator('[data-body]').getAttribute('height'));
  const timeOf = (report, type) => report.events.find((event) => event.type === type).time;
  const whole = await reportAt(page, 20);

  await reportAt(page, timeOf(whole, 'jump') + 0.1);
  await expect.poll(verdict, patiently).toBe('Top rows clear, bottom blocked: jump');
  expect(await page.locator('.front .hit').count()).toBe(6);
  expect(await page.locator('.front .miss').count()).toBe(6);
  const standing = await bodyHeight();

  await reportAt(page, timeOf(whole, 'crawl') + 0.3);
  await expect.poll(verdict, patiently).toBe('Bottom rows clear, top blocked: crawl');
  expect(await bodyHeight()).toBeCloseTo(standing / 2);

  await reportAt(page, timeOf(whole, 'ledge') + 0.05);
  await expect.poll(verdict, patiently).toBe('The ground ends ahead: go round');
  expect(await page.locator('.profile .warning').textContent()).toBe('no ground');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a box is drawn, moved and resized in mid-run, and the runner goes round it', async () => {
  const page = await site.playground('?scene=obstacle-course');
  await setScene(page, {
    format: 1,
    map: { rows: Array(9).fill('.'.repeat(16)) },
    agents: [{ id: 'runner', at: [0, 4], task: { type: 'probe', to: [15, 4] } }],
  });
  await reportAt(page, 0.5);
  const boxes = async () => (await sceneOf(page)).inputs?.at(-1).value;

  await pickTool(page, 'Obstacles', 'Box');
  await drag(page, [9, 0], [10, 1]);
  await expect.poll(boxes, patiently).toMatchObject([{ at: [9, 0], size: [2, 2] }]);
  await drag(page, [9, 0], [9, 1], [8, 3]);
  await expect.poll(boxes, patiently).toMatchObject([{ at: [8, 3], size: [2, 2] }]);
  await pickTool(page, 'Move');
  await drag(page, [9.5, 4.5], [9.5, 5], [10.5, 5.5]);
  await expect.poll(boxes, patiently).toMatchObject([{ at: [8, 3], size: [3, 3] }]);

  const { agents, events } = await reportAt(page, 10);
  expect(agents.runner).toMatchObject({ outcome: 'arrived', searches: 0 });
  expect(events.find(({ type }) => type === 'go-around').at[0]).toBeCloseTo(7.15);
});

test('an embed shows the side view under a strict policy', async () => {
  const scene = {
    format: 1,
    map: { rows: ['..._...'] },
    agents: [{ id: 'a', at: [0, 0], task: { type: 'probe', to: [6, 0] } }],
    view: { selected: 'a' },
  };
  const json = `<script type="application/json">${JSON.stringify(scene)}</script>`;
  const page = await site.host(`<headoff-scene panels="side-view">${json}</headoff-scene>`);
  await ready(page);
  expect((await reportAt(page, 20)).agents.a.outcome).toBe('stuck');
  await expect.poll(() => page.locator('[data-verdict]').innerText(), patiently).toContain('it cannot jump');
});
