import { expect, test } from 'vitest';
import { reportAt, sceneOf, setScene, useBrowser } from './support/browser';

const site = useBrowser();

test('the Mind panel offers probing, and the agent then reaches its target without a search', async () => {
  const page = await site.playground();
  await setScene(page, {
    format: 1,
    map: { rows: ['............', '.....#......', '............'] },
    agents: [
      { id: 'guard', at: [0, 1], task: { type: 'mind', mind: 'it' } },
      { id: 'thief', at: [11, 1] },
    ],
    minds: { it: { type: 'behaviour-tree', root: { do: 'idle' } } },
    view: { selected: 'guard', panels: ['mind'] },
  });
  const panel = page.locator('headoff-panel-mind');
  await panel.locator('[data-path="root"]').click();
  await panel.locator('select:has(option[value="probe"])').selectOption('probe');
  await expect.poll(async () => (await sceneOf(page)).minds.it.root.do).toBe('probe');
  const { guard } = (await reportAt(page, 10)).agents;
  expect(guard).toMatchObject({ outcome: 'caught', searches: 0 });
});
