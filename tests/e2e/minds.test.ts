import { expect, test } from 'vitest';
import {
  accessibilityFaults,
  drag,
  onScene,
  phone,
  ready,
  reportAt,
  sceneOf,
  setScene,
  useBrowser,
} from './support/browser';

const site = useBrowser();

const panelOf = (page) => page.locator('headoff-panel-mind');
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const choose = (scope, name, option) =>
  scope.getByRole('combobox', { name, exact: true }).selectOption(option);
const lit = (page, look) =>
  panelOf(page)
    .locator(`.box.${look}`)
    .evaluateAll((boxes) => boxes.map((box) => box.dataset.path));
const guardMind = async (page) => (await sceneOf(page)).minds.guard;

test('a two-state machine is built with the pointer alone, run, shared and reopened', async () => {
  const page = await site.playground();
  await setScene(page, {
    format: 1,
    map: { rows: Array(5).fill('.'.repeat(16)) },
    agents: [
      { id: 'guard', at: [0, 2] },
      { id: 'thief', at: [14, 2] },
    ],
  });
  await drag(page, [0, 2]);
  await press(page, 'Mind');
  const panel = panelOf(page);
  await press(panel, 'State machine');
  await press(panel, 'Add state');
  await choose(panel, 'Action', 'shoot');
  await press(panel, /^State patrol/);
  await press(panel, 'Add transition');
  await choose(panel, 'Condition', 'clear-shot');

  const scene = await sceneOf(page);
  expect(scene.minds.guard.states).toEqual([
    { name: 'patrol', do: 'patrol', transitions: [{ if: 'clear-shot', to: 'shoot' }] },
    { name: 'shoot', do: 'shoot' },
  ]);
  await press(page, 'Play');
  await expect.poll(() => lit(page, 'active')).toEqual(['states[1]']);
  const report = await reportAt(page, 5);
  expect(report.events.filter(({ type }) => type === 'state').map(({ state }) => state)).toEqual([
    'patrol',
    'shoot',
  ]);
  expect(report.events.some(({ type }) => type === 'shoot')).toBe(true);

  await press(page, 'Share');
  await expect.poll(() => page.url()).toContain('#');
  const reopened = await site.playground(new URL(page.url()).hash);
  expect((await sceneOf(reopened)).minds).toEqual(scene.minds);
  expect((await reportAt(reopened, 5)).hash).toBe(report.hash);
});

test('the diagram follows the timeline both ways, and a tree is edited by keyboard with undo', async () => {
  const page = await site.playground('?scene=guard-behaviour-tree');
  const attack = 'root.children[0].children[2].children[0]';
  await reportAt(page, 10);
  await expect.poll(() => lit(page, 'action.active')).toEqual([`${attack}.children[1]`]);
  expect(await lit(page, 'fired')).toEqual([`${attack}.children[0]`]);
  await reportAt(page, 3);
  await expect.poll(() => lit(page, 'action.active')).toEqual(['root.children[1].children[1]']);

  const original = await guardMind(page);
  const [fight, patrol, idle] = original.root.children;
  await panelOf(page).locator('[data-path="root.children[2]"]').press('Shift+ArrowLeft');
  await expect.poll(() => lit(page, 'action.active')).toEqual(['root.children[1]']);
  expect((await guardMind(page)).root.children).toEqual([fight, idle, patrol]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Delete');
  expect((await guardMind(page)).root.children).toEqual([fight, patrol]);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  expect(await guardMind(page)).toEqual(original);
});

test('in an embed on a phone, refused JSON loses nothing, and names stay text', async () => {
  const page = await site.host('<headoff-scene panels="mind"></headoff-scene>', {
    ...phone,
    reducedMotion: 'reduce',
  });
  await page.evaluate(() => customElements.whenDefined('headoff-scene'));
  const mind = { type: 'decision-tree', root: { do: 'idle' } };
  const agents = [{ id: 'guard', at: [0, 0], task: { type: 'mind', mind: 'guard' } }];
  await setScene(page, { format: 1, map: { rows: ['......', '......'] }, agents, minds: { guard: mind } });
  await ready(page);
  const panel = panelOf(page);
  const name = '<img src=x onerror=alert(1)>';
  const typed = (action) => JSON.stringify({ type: 'decision-tree', root: { name, do: action } });

  await press(panel, 'JSON');
  await panel.getByRole('textbox').fill(typed('dance'));
  await press(panel, 'Apply');
  expect(await panel.getByRole('alert').textContent()).toMatch(/^minds\.guard\.root\.do must be one of/);
  await press(panel, 'JSON');
  await press(panel, 'JSON');
  expect(await panel.getByRole('textbox').inputValue()).toBe(typed('dance'));
  expect(await guardMind(page)).toEqual(mind);

  await panel.getByRole('textbox').fill(typed('idle'));
  await press(panel, 'Apply');
  await press(panel, 'JSON');
  expect(await panel.locator('.box').textContent()).toContain(name);
  expect(await panel.locator('img').count()).toBe(0);
  expect(await onScene(page, () => document.documentElement.scrollWidth)).toBe(phone.viewport.width);
  await press(panel, 'Take back the last change');
  expect(await guardMind(page)).toEqual(mind);
});
