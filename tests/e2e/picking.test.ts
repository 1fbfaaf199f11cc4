import { expect, test } from 'vitest';
import {
  accessibilityFaults,
  drag,
  onScene,
  pickTool,
  ready,
  reportAt,
  sceneOf,
  setScene,
  useBrowser,
} from './support/browser';
import { colourAt } from './support/canvas';
import { figure, room, walker } from './support/scenes';

const site = useBrowser();

const button = (page, name) => page.getByRole('button', { name, exact: true });
const combobox = (page, name) => page.getByRole('combobox', { name, exact: true });
const game = room(30, 5, { agents: [{ id: 'thief', at: [1, 2], speed: 1, task: { type: 'player' } }] });
const steers = async (page) => ((await sceneOf(page)).inputs ?? []).filter(({ type }) => type === 'steer');
const isPlaying = (page) => onScene(page, (element) => element.stage.editor.player.playing);

async function open(scene) {
  const page = await site.playground();
  await setScene(page, scene);
  return page;
}

test('Space and the arrows go to the map after a click, and to a control that Tab reached', async () => {
  const page = await open(game);
  await button(page, 'Scenes').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  expect(await isPlaying(page)).toBe(true);
  await pickTool(page, 'Walls');
  await page.keyboard.press('Space');
  expect(await isPlaying(page)).toBe(false);

  const slider = page.getByRole('slider', { name: 'Speed slider' });
  await slider.click();
  const speed = Number(await slider.inputValue());
  await page.keyboard.press('ArrowRight');
  expect((await steers(page)).map(({ direction }) => direction)).toContainEqual([1, 0]);
  expect(Number(await slider.inputValue())).toBe(speed);

  await page.getByRole('spinbutton', { name: 'Speed', exact: true }).click();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowRight');
  expect(Number(await slider.inputValue())).toBeGreaterThan(speed);
});

test('in a figure, the arrows steer the player after a click on Play', async () => {
  const page = await site.host(figure(game));
  await ready(page);
  await button(page, 'Play').click();
  await page.keyboard.press('ArrowDown');
  expect((await steers(page)).map(({ direction }) => direction)).toContainEqual([0, 1]);
});

test('methods are named in words, and abilities have switches', async () => {
  const page = await open(room(9, 3, { agents: [walker([0, 1], [8, 1])] }));
  expect(await combobox(page, 'Traffic rule').locator('option:checked').textContent()).toBe(
    'Safe intervals (SIPP)',
  );
  await combobox(page, 'Task').selectOption({ label: 'Probe its way' });
  await page.getByRole('switch', { name: 'Fly' }).check();
  await page.getByRole('switch', { name: 'Crawl' }).uncheck();
  expect((await sceneOf(page)).agents[0].abilities).toEqual({ jump: 1, squeeze: 1, fly: 1 });
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('one who is in the way can be made passable, and a field can lead to it', async () => {
  const drone = { ...walker([0, 0], [8, 0]), abilities: { fly: 1 } };
  const agents = [{ id: 'tank', at: [4, 0] }, drone];
  const page = await open(room(9, 1, { agents, view: { selected: 'tank' } }));
  await page.getByRole('group', { name: 'Others pass it by' }).getByRole('switch', { name: 'Fly' }).check();
  expect((await reportAt(page, 5)).agents[drone.id].outcome).toBe('arrived');
  await combobox(page, 'Task').selectOption({ label: 'Follow a field' });
  await combobox(page, 'Target').selectOption(drone.id);
  expect((await reportAt(page, 5)).agents.tank.outcome).toBe('caught');
});

test('a refusal is in words, and goes with its scene', async () => {
  const page = await open(room(9, 3, { agents: [walker([0, 1], [8, 1])] }));
  await page.getByRole('spinbutton', { name: 'Speed', exact: true }).fill('-1');
  await page.keyboard.press('Enter');
  const refusal = page.getByText('The speed of “walker” must be');
  await refusal.waitFor();
  await setScene(page, game);
  await refusal.waitFor({ state: 'detached', timeout: 5000 });
});

test('another map leaves a compared agent its own algorithm', async () => {
  const task = { type: 'go', to: [8, 1], algorithm: 'astar' };
  const compare = { agents: ['walker'], setting: 'task.algorithm', values: ['astar', 'bfs'] };
  const page = await open(room(9, 3, { agents: [walker([0, 1], [8, 1], { task })], compare }));
  await onScene(page, (element) => element.stage.editor.focusOn(1));
  await button(page, 'Generate a map').click();
  await button(page, 'Generate').click();
  const { map, agents } = await sceneOf(page);
  expect([map.generator.kind, agents[0].task.algorithm]).toEqual(['maze', 'astar']);
});

test('a graph is stepped beside a walker, on pale nodes, and a long open list unfolds', async () => {
  const page = await site.playground('?scene=graph');
  await pickTool(page, 'Agents', 'Walker');
  await drag(page, [0, 6], [13, 6]);
  await page.locator('headoff-panel-inspector').getByLabel('Algorithm').selectOption('astar');
  await button(page, 'Step through the search').click();
  await button(page, 'On to the end').click();
  const rows = page.getByRole('table', { name: 'Open list' }).locator('tbody tr');
  await page.getByRole('button', { name: /^Show \d+ more/ }).click();
  await expect.poll(() => rows.count()).toBeGreaterThan(6);
  await button(page, 'Show fewer').click();
  await expect.poll(() => rows.count()).toBe(6);

  await combobox(page, 'Search of').selectOption({ label: 'the graph' });
  await button(page, 'Back to the start').click();
  await expect.poll(() => rows.locator('td').first().textContent()).toBe('A');
  const darkestChannel = async () => Math.min(...(await colourAt(page, [1, 3.3])));
  await expect.poll(darkestChannel).toBeLessThan(240);
  expect(await darkestChannel()).toBeGreaterThan(180);
});
