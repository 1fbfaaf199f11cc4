import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readExample } from '../wasm/support/files';
import {
  accessibilityFaults,
  phone,
  ready,
  reportAt,
  sceneOf,
  serveSite,
  setScene,
  useBrowser,
} from './support/browser';

const site = useBrowser();
const patience = { timeout: 60_000 };
const chase = { ...readExample('chase-iteration'), view: { panels: ['trials'] } };

async function startTrials(page, count) {
  await page.getByLabel('Number of trials').selectOption(String(count));
  const worker = page.waitForEvent('worker');
  await page.getByRole('button', { name: 'Run trials' }).click();
  return worker;
}

test('one button compares every chase method in a worker, exports CSV and opens the worst trial', async () => {
  const page = await site.playground();
  await setScene(page, chase);
  await startTrials(page, 20);
  await page.getByText('20 starts. Each dot').waitFor();
  const results = page.getByRole('table', { name: 'Results of the trials' });
  expect(await results.locator('circle').count()).toBe(8 * 20);
  expect(await accessibilityFaults(page)).toEqual([]);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const rows = readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows).toHaveLength(1 + 8 * 20);

  await page.getByRole('button', { name: 'Watch the worst trial of Wait at destination' }).click();
  const { seed, compare } = await sceneOf(page);
  expect(compare.values[0]).toBe('destination');
  const row = rows.find(([rowSeed, variant]) => rowSeed === String(seed) && variant === 'destination');
  expect((await reportAt(page, 70)).agents.guard.time).toBe(Number(row[5]));
  expect(await results.locator('circle.opened').count()).toBe(1);
});

test('on a phone, going to the results scrolls only their sheet', async () => {
  const page = await site.playground('', phone);
  await page.getByRole('button', { name: 'Trials', exact: true }).click();
  await startTrials(page, 20);
  await page.getByText('Best on this map').evaluate((advice) => advice.scrollIntoView());
  expect(await page.locator('.frame').evaluate((frame) => frame.scrollTop)).toBe(0);
});

test('trials run in an embed from another origin, and cancelling ends the worker', async () => {
  const host = await serveSite();
  const slow = { ...chase, agents: chase.agents.map((agent) => ({ ...agent, speed: 0.05 })) };
  host.pages.set('/index.html', {
    body: `<!doctype html><script type="module" src="${site.server.url}embed/headoff.js"></script>
      <headoff-scene panels="trials"><script type="application/json">${JSON.stringify(slow)}</script></headoff-scene>`,
  });
  try {
    const page = await site.newPage({ reducedMotion: 'reduce' });
    await page.goto(host.origin);
    await ready(page);
    const worker = await startTrials(page, 500);
    expect(worker.url()).toMatch(/^blob:/);
    await page.getByRole('table', { name: 'Results of the trials' }).waitFor();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByText(/Cancelled after \d+ of 500/).waitFor();
    await expect.poll(() => page.workers().length, patience).toBe(0);
  } finally {
    host.close();
  }
});

test('the worst trial shrinks to a small scene that opens, and shrinking can be cancelled', async () => {
  const page = await site.playground();
  await setScene(page, {
    ...chase,
    compare: { agents: ['guard'], setting: 'task.method', values: ['sight'] },
  });
  await startTrials(page, 20);
  await page.getByText('20 starts. Each dot').waitFor();
  await page.getByRole('button', { name: 'Watch the worst trial' }).click();
  const trial = await sceneOf(page);

  // Held back, so that there is something to cancel on the fastest machine.
  await page.context().route('**/*.wasm', () => {});
  await page.getByRole('button', { name: 'Shrink' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => page.workers().length, patience).toBe(0);
  expect(await sceneOf(page)).toEqual(trial);

  await page.context().unrouteAll();
  await page.getByRole('button', { name: 'Shrink' }).click();
  await page.getByRole('button', { name: /Back to trial/ }).waitFor();
  const { map, compare } = await sceneOf(page);
  expect(Math.max(map.rows.length, map.rows[0].length)).toBeLessThanOrEqual(12);
  expect(compare.values).toEqual(['sight', 'earliest']);
  await page.getByRole('button', { name: /Back to trial/ }).click();
  expect(await sceneOf(page)).toEqual(trial);
});
