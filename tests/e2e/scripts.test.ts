import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { standalonePage } from '../../web/app/embed-dialog/snippets';
import { readExample } from '../wasm/support/files';
import {
  accessibilityFaults,
  onScene,
  ready,
  reportAt,
  sceneOf,
  siteFolder,
  useBrowser,
} from './support/browser';
import { figure } from './support/scenes';

const site = useBrowser();
const engine = await load({ scripts: true });

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const editorOf = (page) => page.getByRole('textbox', { name: 'The script’s code' });
const codeOf = async (page) => Object.values((await sceneOf(page)).scripts)[0];

async function retype(page, code) {
  await editorOf(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
  await expect.poll(() => codeOf(page)).toBe(code);
}

test('a typed pursuer is scored, and its link has the same hash in a new profile and in Node', async () => {
  const page = await site.playground('', { permissions: ['clipboard-read', 'clipboard-write'] });
  expect(site.server.served.filter(({ path }) => /sandbox|code-panel/.test(path))).toEqual([]);
  await button(page, 'Code').click();
  await button(page, /^Pursuer/).click();
  await editorOf(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('export function aim({ target, memory }) {\nmemory.side ??= Math.random() / 9;\n');
  await page.keyboard.type('return [18 + memory.side, Math.max(14, target.at[1])];\n}');
  await expect.poll(() => codeOf(page)).toMatch(/\n {2}return \[18.*\n\}$/);
  await page.evaluate(() => navigator.clipboard.writeText(' // pasted'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect.poll(() => codeOf(page)).toMatch(/pasted$/);
  await button(page, 'Run').click();
  const report = await reportAt(page, 20);
  const { outcome, time } = report.agents.interceptor;
  expect(outcome).toBe('caught');
  await expect
    .poll(() => page.locator('headoff-panel-scoreboard tr', { hasText: 'interceptor' }).first().innerText())
    .toContain(`${time.toFixed(1)} s`);

  await button(page, 'Share').click();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain('#');
  const link = await clipboard();
  const other = await site.playground(new URL(link).hash);
  expect((await reportAt(other, 20)).hash).toBe(report.hash);
  expect(engine.run(await engine.fromLink(link), { until: 20 }).hash).toBe(report.hash);
});

test('under the strict policy, bad code fails at its line, is kept, and spoils no later run', async () => {
  const scene = readExample('own-pursuer');
  const page = await site.host(figure(scene, 'panels="code"'), { reducedMotion: 'reduce' });
  await ready(page);
  for (const [statement, reason] of [
    ['while (true) {}', 'too much work'],
    ['return aim();', 'nested too deeply'],
    ['for (const hoard = []; ; ) hoard.push(Array(1e5).fill(1));', 'out of memory'],
    ['for (;;) console.log(1);', 'logs too much'],
    ['let = ;', 'SyntaxError'],
    ['fetch("/");', "'fetch' is not defined"],
  ]) {
    await retype(page, `export function aim() {\n  ${statement}\n}`);
    await expect
      .poll(() => page.getByRole('alert').filter({ hasText: 'line 2' }).allInnerTexts())
      .toEqual([expect.stringContaining(reason)]);
    await expect
      .poll(() =>
        page
          .locator('.cm-lintRange-error')
          .allInnerTexts()
          .then((parts) => parts.join('')),
      )
      .toBe(statement);
  }
  await editorOf(page).fill(scene.scripts.pursuer);
  await expect.poll(() => codeOf(page)).toBe(scene.scripts.pursuer);
  await expect.poll(() => page.locator('.cm-lintRange-error').count()).toBe(0);
  expect((await reportAt(page, 3)).hash).toBe(engine.run(scene, { until: 3 }).hash);

  await page.getByRole('group', { name: 'Log' }).getByRole('button').first().click();
  expect(await onScene(page, (element) => element.time)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await editorOf(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('map.di');
  await expect
    .poll(() => page.getByRole('listbox').getByRole('option').first().innerText())
    .toContain('distance');
});

test('trials run a script in a worker', async () => {
  const scene = readExample('own-search');
  const page = await site.host(figure(scene, 'panels="trials"'), { reducedMotion: 'reduce' });
  await ready(page);
  const started = page.waitForEvent('worker');
  await button(page, /^Run/).click();
  await started;
  await button(page, /CSV/).waitFor();
  await expect
    .poll(() => page.locator('headoff-panel-trials').getByText('My search').count())
    .toBeGreaterThan(0);
});

test('a saved page runs its script with nothing else to fetch', async () => {
  const scene = readExample('own-steering');
  const script = readFileSync(join(siteFolder, 'embed/headoff-standalone.js'), 'utf8');
  const body = standalonePage({ scene, attributes: {}, site: new URL(site.server.url) }, script);
  site.server.pages.set('/saved.html', { body });
  site.server.served.length = 0;
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/saved.html`);
  await ready(page);
  expect((await reportAt(page, 2)).hash).toBe(engine.run(scene, { until: 2 }).hash);
  expect(site.server.served.map(({ path }) => path)).toEqual(['/saved.html']);
});
