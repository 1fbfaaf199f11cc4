// Making a figure: notes, the host's styles, print, controls, and exports that show what the screen shows.
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { readExample } from '../wasm/support/files';
import {
  accessibilityFaults,
  drag,
  onScene,
  phone,
  pickTool,
  ready,
  sceneOf,
  setScene,
  useBrowser,
} from './support/browser';
import { colourAt } from './support/canvas';
import { compareWithCanvas } from './support/drawings';
import { figure, room, walker } from './support/scenes';

const site = useBrowser();
const engine = await load();

const search = { type: 'go', to: [4, 2], algorithm: 'dijkstra' };
const walk = room(12, 5, { agents: [walker([1, 2], [4, 2], { speed: 12, task: search })] });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function open(body, options = {}) {
  const page = await site.host(body, { reducedMotion: 'reduce', ...options }, '');
  await ready(page);
  return page;
}

test('a note is typed on the map, dragged by its text, and timed in its panel', async () => {
  const page = await site.playground(await engine.toLink(walk));
  await pickTool(page, 'Notes');
  await drag(page, [8, 1], [4, 2]);
  await page.getByLabel('Text of the note').pressSequentially('We go here');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await pickTool(page, 'Move');
  await drag(page, [8.4, 1], [9.4, 3]);
  await page.getByRole('button', { name: 'Notes', expanded: false }).click();
  await page.getByLabel('until').fill('2');
  await page.keyboard.press('Tab');
  const { notes, map } = await sceneOf(page);
  expect([notes, map]).toEqual([[{ text: 'We go here', at: [9, 3], arrowTo: [4, 2], until: 2 }], walk.map]);
  expect(await page.getByRole('application').getAttribute('aria-label')).toContain('Note: We go here');
});

test('an SVG keeps notes and names as text, and follows the zoom, the theme and the legend', async () => {
  const text = '</text><script>alert("&amp;")</script> and enough besides to need a second line';
  const scene = {
    title: '<title>\u0001',
    format: 1,
    map: {
      rows: Array(8).fill('......~~~.......'),
      legend: { '~': { cost: 3, name: '<b>Water', colour: '#39f' } },
    },
    agents: [walker([0, 4], [15, 4], { id: 'a&b' }), { id: '"c"', at: [13, 6] }],
    notes: [
      { text, at: [3, 1], arrowTo: [6, 3] },
      { text: 'Later', at: [9, 1], from: 1 },
    ],
  };
  const page = await open(figure(scene, 'controls="legend zoom" readonly max-width="600"'), {
    deviceScaleFactor: 1.5,
  });
  const whole = await onScene(page, compareWithCanvas);
  expect(whole.words.filter((word) => word !== '3')).toEqual(['<b>Water', text, 'a&b', '"c"']);
  expect(whole.tags.sort()).toEqual(['clipPath', 'g', 'path', 'svg', 'text', 'title', 'tspan']);
  // At this density, a canvas and an image space their letters differently.
  expect(whole.unlike).toBeLessThan(0.015);
  expect(await colourAt(page, [8, 0])).not.toEqual([0x33, 0x99, 0xff]);

  await page.getByRole('switch', { name: 'Visited' }).click();
  await page.getByRole('switch', { name: 'Frontier' }).click();
  await expect.poll(() => colourAt(page, [8, 0])).toEqual([0x33, 0x99, 0xff]);
  await button(page, 'Zoom in').click();
  await onScene(page, (element) => element.setAttribute('theme', 'dark'));
  expect((await onScene(page, compareWithCanvas)).unlike).toBeLessThan(0.015);
});

test('the SVG of a map with more cells than pixels matches too, and stays small', async () => {
  const map = engine.generateMap({ kind: 'city', width: 1100, height: 1100, seed: 1, block: 60 });
  const page = await open(
    figure({ format: 1, map: { generator: map.generator } }, 'controls="" max-width="300"'),
  );
  const { unlike, bytes } = await onScene(page, compareWithCanvas);
  expect(unlike).toBeLessThan(0.002);
  expect(bytes).toBeLessThan(500_000);
});

test('the picture, the drawing and the animation obey the legend’s switches', async () => {
  const page = await site.playground(await engine.toLink(walk), { viewport: { width: 900, height: 500 } });
  const exported = async (name) => {
    await button(page, 'Export').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name }).click(),
    ]);
    return readFileSync(await download.path());
  };
  const hasAmber = (pixels) =>
    pixels.some((red, at) => at % 4 === 0 && red > 200 && red - pixels[at + 2] > 90);
  const coloursIn = (svg) => Buffer.from(svg.match(/(?<="#)[\da-f]{6}/g).join('ff'), 'hex');
  const frontierShows = async () => {
    const gif = new GifReader(await exported(/Animation/));
    const frame = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(0, frame);
    return [
      hasAmber(decode(await exported(/Picture/)).data),
      hasAmber(coloursIn(String(await exported(/svg/)))),
      hasAmber(frame),
    ];
  };
  expect(await frontierShows()).toEqual([true, true, true]);
  await page.getByRole('switch', { name: 'Frontier' }).click();
  expect(await frontierShows()).toEqual([false, false, false]);
  await button(page, 'Embed').click();
  expect(await page.getByLabel('Snippet').inputValue()).toMatch(/overlays="(?![^"]*frontier)[^"]*visited/);
});

test('the page’s CSS colours the map and the controls, also when it changes', async () => {
  const style = `<style>
    main { --headoff-floor: rgb(250 240 200); --headoff-accent: #008000; --headoff-blue: darkred; --headoff-font: serif }
    .night { --headoff-floor: hsl(240 100% 10%); --headoff-path: color-mix(in srgb, red 60%, blue) }
  </style>`;
  const page = await open(style + figure(walk, 'overlays="path"'));
  expect([await colourAt(page, [10, 2]), await colourAt(page, [3, 2])]).toEqual([
    [250, 240, 200],
    [139, 0, 0],
  ]);
  expect(await onScene(page, (element) => element.colourOf('walker'))).toBe('#8b0000');
  expect(await button(page, 'Play').evaluate((play) => getComputedStyle(play).backgroundColor)).toBe(
    'rgb(0, 128, 0)',
  );
  await page.locator('main').evaluate((main) => main.classList.add('night'));
  await expect.poll(() => colourAt(page, [10, 2])).toEqual([0, 0, 51]);
  expect(await colourAt(page, [3, 2])).toEqual([153, 0, 102]);
  expect(await onScene(page, (element) => element.toSVG())).toMatch(/font-family="serif".*"#990066"/s);
});

test('a frameless figure follows the page and not the system, and every figure prints light', async () => {
  const page = await open(figure(walk, 'frameless'), { colorScheme: 'dark' });
  const isLight = async () => (await colourAt(page, [10, 2]))[0] > 200;
  const styleOf = (name) =>
    page.locator('.frame').evaluate((frame, key) => getComputedStyle(frame)[key], name);
  expect([await isLight(), await styleOf('color'), await styleOf('backgroundColor')]).toEqual([
    true,
    'rgb(35, 38, 47)',
    'rgba(0, 0, 0, 0)',
  ]);
  await page.locator('main').evaluate((main) => main.style.setProperty('color', 'white'));
  await expect.poll(isLight).toBe(false);
  expect(await styleOf('color')).toBe('rgb(233, 234, 238)');
  await page.emulateMedia({ media: 'print' });
  await expect.poll(isLight).toBe(true);
  expect([await styleOf('color'), await button(page, 'Play').count()]).toEqual(['rgb(35, 38, 47)', 0]);
});

test('printing loads a figure that the reader has not scrolled to', async () => {
  const page = await open(`${figure(walk)}<div style="height: 4000px"></div>${figure(walk, 'id="far"')}`);
  const isLoaded = () => page.locator('#far').evaluate((element) => element.scene !== undefined);
  expect(await isLoaded()).toBe(false);
  await page.pdf({ pageRanges: '1' });
  await expect.poll(isLoaded).toBe(true);
});

test('on a phone every ticked control appears, and zooming is told to the page', async () => {
  const page = await open(figure(walk, 'controls="play speed draw zoom"'), phone);
  for (const control of await page.locator('.bar :is(button, select, a, input)').all()) {
    const { x, width } = await control.boundingBox();
    expect([x >= 8, x + width <= 352, width >= 30]).toEqual([true, true, true]);
  }
  await page.evaluate(() => {
    window.views = [];
    addEventListener('headoff-view', ({ detail }) => window.views.push(detail));
  });
  for (const name of ['Zoom out', 'Zoom in', 'Show the whole map']) await button(page, name).click();
  const centre = [expect.closeTo(5.5, 1), expect.closeTo(2, 1)];
  expect(await page.evaluate(() => window.views)).toEqual([
    { zoom: 1.4, centre },
    { zoom: 1, centre },
  ]);

  await onScene(page, (element) => element.setAttribute('controls', 'speed'));
  await page.getByLabel('Playback speed').selectOption('2');
  expect(await button(page, 'Play').count()).toBe(0);
});

test('a stepper starts with A*, and leaves the map its room in a low figure', async () => {
  const page = await open(
    '<headoff-scene panels="stepper" style="width: 720px; height: 540px"><pre>S..#.\n....G</pre></headoff-scene>',
  );
  await page.getByRole('heading', { name: 'A*' }).waitFor();
  await setScene(page, room(9, 5, { agents: [walker([0, 2], [8, 2])] }));
  await page.getByText('No algorithm is chosen').waitFor();
  expect(await page.getByRole('heading').textContent()).toBe('A*');
  await setScene(page, readExample('astar-steps'));
  await expect
    .poll(async () => (await page.getByRole('application').boundingBox()).height)
    .toBeGreaterThan(280);
});

test('the Embed dialog offers a size and panels, and the iframe follows them', async () => {
  const page = await site.playground('?scene=astar-steps');
  await button(page, 'Embed').click();
  await button(page, 'Iframe').click();
  const snippet = () => page.getByLabel('Snippet').inputValue();
  const height = async () => Number((await snippet()).match(/height="(\d+)"/)[1]);
  await expect.poll(height).toBeGreaterThan(700);
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Size').selectOption('420');
  await dialog.getByRole('checkbox', { name: 'Step through the search' }).uncheck();
  await expect.poll(height).toBeLessThan(420);
  expect(await snippet()).toMatch(/panels=&#38;max-width=420/);
});
