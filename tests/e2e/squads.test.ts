import { expect, test } from 'vitest';
import { drag, pickTool, reportAt, sceneOf, setScene, useBrowser } from './support/browser';

const site = useBrowser();

test('a squad is drawn, given another formation, and marches through a gap', async () => {
  const page = await site.playground();
  const rows = Array.from(
    { length: 11 },
    (_, y) => `${'.'.repeat(12)}${y === 5 ? '.' : '#'}${'.'.repeat(12)}`,
  );
  await setScene(page, { format: 1, map: { rows } });
  await pickTool(page, 'Agents', 'Squad');
  await drag(page, [2, 5], [22, 5]);
  await pickTool(page, 'Move');
  await page.getByLabel('Formation').selectOption({ label: 'Line' });
  const formations = async () => (await sceneOf(page)).agents.map(({ task }) => task.formation);
  await expect.poll(formations).toEqual(Array(5).fill('line'));

  const agents = Object.values((await reportAt(page, 30)).agents);
  expect(agents.map(({ outcome }) => outcome)).toEqual(Array(5).fill('arrived'));
  for (const { track } of agents) expect(track.at(-1)[0]).toBeCloseTo(22, 0);
});
