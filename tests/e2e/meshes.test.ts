import { expect, test } from 'vitest';
import { drag, pickTool, ready, reportAt, sceneOf, setScene, useBrowser } from './support/browser';

const site = useBrowser();

test('a walker that is set to Polyanya takes the true shortest way, also in an embed', async () => {
  const page = await site.playground();
  const rows = Array.from({ length: 9 }, (_, y) => (y < 6 ? '....#....' : '.........'));
  await setScene(page, { format: 1, map: { rows } });
  await pickTool(page, 'Agents', 'Walker');
  await drag(page, [0, 4], [8, 4]);
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption({ label: 'Polyanya (mesh)' });

  const report = await reportAt(page, 10);
  expect(report.agents.walker.distance).toBeCloseTo(1 + 2 * Math.hypot(3.5, 1.5), 6);
  const scene = JSON.stringify(await sceneOf(page));
  const embed = await site.host(
    `<headoff-scene><script type="application/json">${scene}</script></headoff-scene>`,
  );
  await ready(embed);
  expect((await reportAt(embed, 10)).hash).toBe(report.hash);
});
