import { describe, expect, test } from 'vitest';
import {
  clientOf,
  drag,
  nextFrame,
  onScene,
  phone,
  ready,
  sceneOf,
  setScene,
  touch,
  useBrowser,
} from './support/browser';
import { colourAt, isBlue } from './support/canvas';
import { figure, room, walker, wallsOf } from './support/scenes';

const site = useBrowser();
const longPage = '<p>Text</p>'.repeat(80);

async function host(scene, options = {}) {
  const page = await site.host(figure(scene, 'controls="play draw"') + longPage, options);
  await ready(page);
  return page;
}

const cellWidth = async (page) => (await clientOf(page, [1, 0]))[0] - (await clientOf(page, [0, 0]))[0];
const scrolled = (page) => page.evaluate(() => scrollY);

describe('with a mouse', () => {
  test('strokes leave no gaps, never toggle, end outside, and follow a page that shifts', async () => {
    const page = await host(room(24, 6));
    const walls = async () => wallsOf(await sceneOf(page));
    await drag(page, [1, 1], [7, 1], [14, 1], [20, 1]);
    expect(await walls()).toHaveLength(20);

    await setScene(page, room(24, 6));
    await drag(page, [1, 1], [10, 1], [1, 1]);
    expect(await walls()).toHaveLength(10);

    await setScene(page, room(24, 6));
    await drag(page, [3, 4], [3, 9]);
    await page.mouse.move(...(await clientOf(page, [9, 2])));
    expect(await walls()).toEqual([
      [3, 4],
      [3, 5],
    ]);

    await setScene(page, room(24, 6));
    const [x, y] = await clientOf(page, [2, 1]);
    await page.evaluate(() => {
      const banner = document.createElement('div');
      banner.style.height = '130px';
      document.querySelector('main').prepend(banner);
    });
    await page.mouse.click(x, y + 130);
    expect(await walls()).toEqual([[2, 1]]);
  });

  test.each(['paused', 'playing'])(
    'the old path is gone in the frame after an edit, while %s',
    async (state) => {
      const page = await host(room(12, 3, { agents: [walker([0, 1], [11, 1], { speed: 0.01 })] }));
      if (state === 'playing') await onScene(page, (element) => element.play());
      await expect.poll(() => onScene(page, (element) => element.time > 0)).toBe(state === 'playing');
      expect(isBlue(await colourAt(page, [7, 1]))).toBe(true);
      await drag(page, [6, 0], [6, 1]);
      await nextFrame(page);
      expect(isBlue(await colourAt(page, [7, 1]))).toBe(false);
      expect(isBlue(await colourAt(page, [6, 2]))).toBe(true);
    },
  );

  test('the wheel scrolls the page, and zooms only with Ctrl', async () => {
    const page = await host(room(24, 12));
    const before = await cellWidth(page);
    await page.mouse.move(...(await clientOf(page, [12, 8])));
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(() => cellWidth(page)).toBeGreaterThan(before);
    const zoomed = await cellWidth(page);
    expect(await scrolled(page)).toBe(0);
    await page.mouse.wheel(0, 60);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    expect(await cellWidth(page)).toBeCloseTo(zoomed);
  });
});

describe('on a dense touch screen', () => {
  test('the canvas is sharp, a marker drags without scrolling, a tap draws, and a swipe scrolls', async () => {
    const page = await host(room(10, 10, { agents: [walker([1, 8], [8, 8])] }), {
      ...phone,
      deviceScaleFactor: 3,
    });
    const density = await onScene(page, ({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector('canvas');
      return canvas.width / canvas.getBoundingClientRect().width;
    });
    expect(density).toBeCloseTo(3, 1);

    const swipe = async (...cells) =>
      touch(page, ...(await Promise.all(cells.map(async (cell) => [await clientOf(page, cell)]))));
    await swipe([8, 8], [8, 6], [8, 4], [8, 2]);
    expect(await sceneOf(page)).toEqual(room(10, 10, { agents: [walker([1, 8], [8, 2])] }));
    expect(await scrolled(page)).toBe(0);
    await swipe([2, 2]);
    await swipe([4, 9], [4, 7], [4, 4], [4, 1]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    expect(wallsOf(await sceneOf(page))).toEqual([[2, 2]]);
  });

  test('in the playground, one finger draws and two zoom', async () => {
    const page = await site.playground('', phone);
    await setScene(page, room(12, 8));
    await nextFrame(page);
    const at = (...cells) => Promise.all(cells.map((cell) => clientOf(page, cell)));
    await touch(page, await at([1, 1]), await at([1, 4]));
    const before = await cellWidth(page);
    await touch(page, await at([5, 4], [7, 4]), await at([3, 4], [9, 4]));
    expect(await cellWidth(page)).toBeGreaterThan(2 * before);
    expect(wallsOf(await sceneOf(page))).toHaveLength(4);
  });
});
