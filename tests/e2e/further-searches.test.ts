import { expect, test } from 'vitest';
import { drag, pickTool, ready, reportAt, sceneOf, setScene, useBrowser } from './support/browser';

const site = useBrowser();

test('a walker that is given D* Lite and a sight explores under fog, also in an embed', async () => {
  const page = await site.playground();
  const rows = Array.from({ length: 9 }, (_, y) => (y < 7 ? '......#..' : '.........'));
  await setScene(page, { format: 1, map: { rows } });
  await pickTool(page, 'Agents', 'Walker');
  await drag(page, [0, 2], [8, 2]);
  await page.getByRole('combobox', { name: 'Traffic rule' }).selectOption({ label: 'Repair (D* Lite)' });
  await page.getByRole('spinbutton', { name: 'Sight', exact: true }).fill('2');
  await page.keyboard.press('Enter');
  await page.getByText('Not yet seen').waitFor();

  const report = await reportAt(page, 10);
  expect(report.agents.walker.outcome).toBe('arrived');
  expect(report.events.map(({ why }) => why).join()).toContain('Finds its way shut at (6, 2)');
  const scene = JSON.stringify(await sceneOf(page));
  const embed = await site.host(
    `<headoff-scene><script type="application/json">${scene}</script></headoff-scene>`,
  );
  await ready(embed);
  expect((await reportAt(embed, 10)).hash).toBe(report.hash);
});
