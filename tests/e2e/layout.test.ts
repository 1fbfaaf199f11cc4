import { expect, test } from 'vitest';
import { drag, nextFrame, onScene, ready, setScene, useBrowser } from './support/browser';
import { button, openFromMenu } from './support/drafts';
import { figure, room, walker } from './support/scenes';

const site = useBrowser();
const laptop = { viewport: { width: 1280, height: 800 } };
const sizes = [
  [360, 640],
  [740, 360],
  [768, 1024],
  [1024, 768],
  [1280, 800],
  [1920, 1080],
];

/** Runs in the page. Controls in a scrolling panel are first scrolled to, as a user would. */
function coveredControls() {
  const everything = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? everything(node.shadowRoot) : []),
    ]);
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const lineage = (node) => (node ? [node, ...lineage(parentOf(node))] : []);
  const topmostAt = (root, x, y) => {
    const found = root.elementFromPoint(x, y);
    return found?.shadowRoot && found.shadowRoot !== root ? topmostAt(found.shadowRoot, x, y) : found;
  };
  const centreOf = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const scrollTo = (control) => {
    for (const scroller of lineage(control).slice(1)) {
      const { overflowX, overflowY } = getComputedStyle(scroller);
      const [[x, y], [middleX, middleY]] = [centreOf(control), centreOf(scroller)];
      if (overflowX === 'auto') scroller.scrollLeft += x - middleX;
      if (overflowY === 'auto') scroller.scrollTop += y - middleY;
    }
  };
  const isCovered = (control) => {
    scrollTo(control);
    return !lineage(topmostAt(document, ...centreOf(control))).includes(control);
  };
  return everything(document)
    .filter((node) =>
      node.matches('button, a[href], input, select, textarea, summary, [role=separator], .map > canvas'),
    )
    .filter((node) => node.checkVisibility() && node.getBoundingClientRect().width > 1)
    .filter(isCovered)
    .map((node) => node.ariaLabel ?? (node.textContent.trim() || node.localName));
}

const panelsHaveLoaded = (page) =>
  page.waitForFunction(() =>
    [...document.querySelector('headoff-scene').shadowRoot.querySelectorAll('headoff-panels')]
      .flatMap((host) => [...host.shadowRoot.querySelectorAll('.body')])
      .every((body) => [...body.querySelectorAll('*')].some((node) => node.hasUpdated)),
  );

async function openEachPanel(page, check) {
  const closedSections = page.locator('headoff-panels h2 > [aria-expanded=false]');
  while ((await closedSections.count()) > 0) await closedSections.first().dispatchEvent('click');
  await check('every section');
  for (const tab of await page.locator('headoff-panels .tabs > button').all()) {
    if ((await tab.getAttribute('aria-expanded')) === 'false') await tab.dispatchEvent('click');
    await check(await tab.innerText());
  }
}

const scenes = {
  'an empty scene': (page) => openFromMenu(page, 'New empty scene'),
  'a tall map': (page) => setScene(page, room(8, 40, { agents: [walker([0, 0], [7, 39])] })),
  'a chase with trials and a recording': async (page) => {
    await onScene(page, (element) => element.seek(1));
    await drag(page, [2, 16]);
    await button(page, 'Trials').click();
    await button(page, 'Run trials').dispatchEvent('click');
    await page.getByRole('button', { name: 'worst' }).first().waitFor();
    await button(page, 'Cancel').dispatchEvent('click');
  },
  'a long corridor': (page) => openFromMenu(page, 'Head-on'),
  'a guard’s mind': (page) => openFromMenu(page, 'A guard as a behaviour tree'),
  'a probing body': (page) => openFromMenu(page, 'Obstacle course'),
  'a graph': (page) => openFromMenu(page, 'Searching a graph'),
};

test.each(Object.keys(scenes))('every control is topmost at its centre, with %s', async (name) => {
  const page = await site.playground('?scene=head-off', laptop);
  await scenes[name](page);
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await nextFrame(page);
    await nextFrame(page);
    await openEachPanel(page, async (panel) => {
      await panelsHaveLoaded(page);
      await nextFrame(page);
      const covered = await page.evaluate(coveredControls);
      if (covered.length > 0) faults.push(`${width}×${height}, ${panel}: ${covered.join(', ')}`);
    });
  }
  expect(faults).toEqual([]);
});

test('a figure that is given a low height covers none of its controls', async () => {
  const page = await site.host(figure(room(9, 9, { agents: [walker([0, 0], [8, 8])] })));
  await onScene(page, (element) => element.style.setProperty('height', '300px'));
  await ready(page);
  await nextFrame(page);
  expect(await page.evaluate(coveredControls)).toEqual([]);
});

const mapBox = (page) => page.locator('.map').boundingBox();

test('the map keeps its room beside an open panel, and has it all back in the next scene', async () => {
  const page = await site.playground('?scene=head-off', laptop);
  const whole = (await mapBox(page)).height;
  await button(page, 'Trials').click();
  await button(page, 'Run trials').dispatchEvent('click');
  await page.getByRole('button', { name: 'worst' }).first().waitFor();
  await nextFrame(page);
  expect((await mapBox(page)).height).toBeGreaterThan(320);
  await openFromMenu(page, 'Head him off');
  await expect.poll(async () => (await mapBox(page)).height).toBe(whole);
});

test.each([
  ['side panels', laptop, 'width', [-60, 0]],
  ['panel below', laptop, 'height', [0, -60]],
  ['panel below', { viewport: { width: 360, height: 640 } }, 'height', [0, -60]],
])('a drag resizes the %s, and a double click takes that back', async (name, options, side, [dx, dy]) => {
  const page = await site.playground('?scene=guard-state-machine', options);
  await panelsHaveLoaded(page);
  await page.locator('headoff-panel-mind').waitFor();
  const splitter = page.getByRole('separator', { name });
  await splitter.hover();
  const before = await mapBox(page);
  const { x, y, width, height } = await splitter.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy);
  await page.mouse.up();
  expect((await mapBox(page))[side]).toBeCloseTo(before[side] - 60, -1);
  await splitter.dblclick();
  expect((await mapBox(page))[side]).toBeCloseTo(before[side], -1);
});
