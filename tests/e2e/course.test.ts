import { describe, expect, test } from 'vitest';
import { lessons } from '../../web/learn/lessons';
import { exampleNames } from '../wasm/support/files';
import { accessibilityFaults, drag, phone, ready, useBrowser } from './support/browser';
import { openLesson, scrollsSideways, visit, visitEveryFigure } from './support/course';

const site = useBrowser();

test.each(lessons.map(({ page }) => page))(
  'the lesson %s works on a phone, in words and figures',
  async (name) => {
    const page = await openLesson(site, name, { ...phone, colorScheme: name.length % 2 ? 'dark' : 'light' });
    expect(await visitEveryFigure(page)).toBeGreaterThan(3);
    const blanks = () =>
      page
        .locator('section output')
        .evaluateAll((outputs) => outputs.filter((output) => /^–?$/.test(output.textContent)).length);
    await expect.poll(blanks).toBe(0);
    await expect
      .poll(() => page.locator('[data-challenge] > [role="status"]').textContent())
      .toMatch(/^Not yet/);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await accessibilityFaults(page)).toEqual([]);
  },
);

test('each classic mistake gives a dearer path until it is switched to fixed', async () => {
  const page = await openLesson(site, 'heuristics');
  const sections = await page.locator('section', { hasText: 'Mistake:' }).all();
  expect(sections).toHaveLength(4);
  for (const section of sections) {
    await visit(section);
    const excess = async () => {
      const [cost, best] = await section.locator('output').allTextContents();
      return cost && best ? Number(cost) - Number(best) : Number.NaN;
    };
    await expect.poll(excess).toBeGreaterThan(1);
    await section.getByLabel('Fixed').check();
    await expect.poll(excess).toBe(0);
  }
});

describe('the challenge', () => {
  const solutions = {
    searching: [
      [
        [10, 1],
        [13, 1],
        [13, 7],
        [10, 7],
      ],
      [[13, 0]],
    ],
    heuristics: [
      [
        [4, 3],
        [4, 6],
      ],
    ],
    'big-maps': [
      [[4, 4]],
      [[6, 3]],
      [[6, 5]],
      [[8, 4]],
      [[10, 3]],
      [[10, 5]],
      [[12, 4]],
      [[14, 3]],
      [[14, 5]],
    ],
    traffic: [
      [
        [4, 1],
        [11, 1],
      ],
    ],
    bodies: [
      [
        [5, 2],
        [10, 2],
        [10, 8],
        [5, 8],
      ],
    ],
    meshes: [
      [
        [12, 3],
        [12, 6],
      ],
    ],
    fleets: [
      [
        [7, 2],
        [12, 2],
        [12, 6],
        [7, 6],
      ],
    ],
  };

  async function openChallenge(name) {
    const page = await openLesson(site, name);
    const section = page.locator('[data-challenge]');
    await visit(section);
    // The pointer helpers look for the figure through `locator`, so a section can stand in for the page.
    const within = { locator: (selector) => section.locator(selector), mouse: page.mouse };
    const playFor = (seconds) =>
      section.locator('headoff-scene').evaluate((figure, time) => figure.seek(figure.time + time), seconds);
    return { section, within, playFor, status: () => section.locator('> [role="status"]').textContent() };
  }

  test.each(Object.entries(solutions))(
    'of %s is solved by drawing, and can be started again',
    async (name, strokes) => {
      const { section, within, playFor, status } = await openChallenge(name);
      for (const stroke of strokes) await drag(within, ...stroke);
      if (name === 'traffic') await playFor(8);
      await expect.poll(status).toMatch(/^Solved/);
      await section.getByRole('button', { name: 'Start again' }).click();
      await expect.poll(status).toMatch(/^Not yet/);
    },
  );

  test('of scripts is solved by typing, and can be started again', async () => {
    const { section, status } = await openChallenge('scripts');
    const { keyboard } = section.page();
    await section.getByText('// Can we be').click();
    await keyboard.press('End');
    await keyboard.press('Enter');
    await keyboard.insertText(
      'if (time + map.distance(self.at, [x, y]) / self.speed <= when) return [x, y];',
    );
    await expect.poll(status).toMatch(/^Solved/);
    await section.getByRole('button', { name: 'Start again' }).click();
    await expect.poll(status).toMatch(/^Not yet/);
    await expect.poll(() => section.getByRole('textbox').textContent()).not.toContain('map.distance');
  });

  test('of deciding is solved by dragging the intruder out and back', async () => {
    const { within, playFor, status } = await openChallenge('deciding');
    await drag(within, [17, 6], [6, 8]);
    await playFor(3);
    await expect.poll(status).toMatch(/Now hide/);
    await drag(within, [6, 8], [17, 6]);
    await playFor(10);
    await expect.poll(status).toMatch(/^Solved/);
  });
});

test('one switch sets both walkers to plan jointly, and they set off', async () => {
  const page = await openLesson(site, 'fleets', { reducedMotion: 'no-preference' });
  const section = page.locator('section', { hasText: 'When no order works' });
  await visit(section);
  const verdict = () => section.locator('output').textContent();
  await expect.poll(verdict).toMatch(/^No path/);
  await section.getByLabel('All at once').check();
  await expect.poll(verdict).toMatch(/fleet's cost/);
  await expect.poll(() => section.locator('headoff-scene').evaluate(({ time }) => time)).toBeGreaterThan(0.2);
});

test('the guard’s start is not counted as a change of state', async () => {
  const page = await openLesson(site, 'deciding', { reducedMotion: 'reduce' });
  const section = page.locator('section', { hasText: 'Changes of state so far' });
  await visit(section);
  const count = () => section.locator('[data-events]').textContent();
  await expect.poll(count).toBe('0');
  await section.locator('headoff-scene').evaluate((figure) => figure.seek(1.5));
  await expect.poll(count).toBe('1');
});

test('the front page leads to every lesson, and the gallery to every example', async () => {
  const page = await openLesson(site, 'index', phone);
  await visitEveryFigure(page);
  expect(await page.locator('#lessons a').count()).toBe(lessons.length);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('link', { name: 'Gallery', exact: true }).click();
  await expect.poll(() => page.locator('.card').count()).toBe(exampleNames.length);
  const coloursInFirstThumbnail = () =>
    page
      .locator('canvas')
      .first()
      .evaluate(
        (canvas) =>
          new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 400, 250).data.buffer)).size,
      );
  await expect.poll(coloursInFirstThumbnail).toBeGreaterThan(10);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('link', { name: /Head him off/ }).click();
  await page.waitForURL(/index\.html/);
  await ready(page);
  await expect.poll(() => page.title()).toContain('Head him off');
});
