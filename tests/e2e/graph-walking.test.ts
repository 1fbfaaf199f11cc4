import { expect, test } from 'vitest';
import { drag, pickTool, ready, reportAt, sceneOf, setScene, useBrowser } from './support/browser';

const site = useBrowser();

test('a graph drawn by hand is walked and chased on, also in an embed', async () => {
  const page = await site.playground();
  await setScene(page, { format: 1, map: { rows: Array(9).fill('.'.repeat(14)) } });
  await pickTool(page, 'Graph', 'Nodes and edges');
  await drag(page, [1, 7], [6, 1]);
  await drag(page, [6, 1], [12, 7]);
  await pickTool(page, 'Agents', 'Walker');
  await drag(page, [1, 7], [12, 7]);
  await pickTool(page, 'Agents', 'Pursuer');
  await drag(page, [6, 1]);

  const scene = await sceneOf(page);
  expect(scene.agents.map(({ task }) => task.to ?? task.target)).toEqual(['C', 'walker']);
  const report = await reportAt(page, 10);
  expect(report.events.map(({ why }) => why).join()).toContain('Meets walker between B and A');
  expect(report.agents.pursuer.outcome).toBe('caught');

  const embed = await site.host(
    `<headoff-scene><script type="application/json">${JSON.stringify(scene)}</script></headoff-scene>`,
  );
  await ready(embed);
  expect((await reportAt(embed, 10)).hash).toBe(report.hash);
});
