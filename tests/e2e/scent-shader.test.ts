import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { useBrowser } from './support/browser';
import { openLesson } from './support/course';

const site = useBrowser();

const rows = [
  '.......................',
  '....#######......#.....',
  '..........#......#.....',
  '..........#......#.###.',
  '....#######......#.#.#.',
  '.................#.###.',
  '.#...............#.....',
];
const [width, height, goal] = [rows[0].length, rows.length, [8, 2]];

/** Undoes the scale on which the engine draws a scent, in core/tasks/scenery/field_picture.cpp. */
function scentOfHeat(heat) {
  const halvings = 14 / heat - 14;
  return 2 ** -Math.floor(halvings) * (1 - (halvings % 1) / 2);
}

/** The engine sweeps at the opening, and then in each tick. */
function engineScent(engine, sweeps) {
  const task = { type: 'field', method: 'diffusion', to: goal, sweeps: 1 };
  const run = engine.startRun({
    format: 1,
    map: { rows },
    agents: [{ id: 'a', at: [22, 6], speed: 0.01, task }],
  });
  run.seekTick(sweeps - 1);
  run.work(Infinity);
  const { numbers } = run.frame().shapes.find(({ form }) => form === 'heat');
  const scent = Array(width * height).fill(0);
  for (let at = 0; at < numbers.length; at += 3) {
    scent[numbers[at + 1] * width + numbers[at]] = scentOfHeat(numbers[at + 2]);
  }
  run.dispose();
  return scent;
}

test('the shader’s field is the engine’s, sweep for sweep', async () => {
  const source = readFileSync(new URL('../../web/learn/scent-shader.ts', import.meta.url), 'utf8');
  const { code } = await transformWithOxc(source, 'scent-shader.ts');
  const page = await site.newPage();
  await page.addScriptTag({ type: 'module', content: `${code}\nwindow.ScentShader = ScentShader;` });
  await page.waitForFunction(() => window.ScentShader);
  const engine = await loadEngine();

  for (const sweeps of [6, 40]) {
    const shaded = await page.evaluate(
      ({ rows, width, height, goal, sweeps }) => {
        const walls = Uint8Array.from(rows.join(''), (tile) => (tile === '#' ? 255 : 0));
        const shader = window.ScentShader.on(document.createElement('canvas'), { width, height, walls });
        shader.goal = goal;
        // The engine starts with the goal scented, which takes the shader a sweep.
        shader.sweep(1 + sweeps);
        return shader.read();
      },
      { rows, width, height, goal, sweeps },
    );
    const expected = engineScent(engine, sweeps);
    expect(expected.filter(Boolean).length).toBeGreaterThan(2 * sweeps);
    const errors = expected.map(
      (scent, cell) => Math.abs(shaded[cell] - scent) / (scent || Number.MIN_VALUE),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  }
});

test('lesson 3 sweeps a million cells when played, and can clear them', async () => {
  const section = (await openLesson(site, 'big-maps')).locator('[data-shader]');
  const canvas = section.locator('canvas');
  await canvas.click();
  expect(await canvas.evaluate(({ width, height }) => width * height)).toBeGreaterThan(1e6);
  await section.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => section.locator('output').textContent()).not.toBe('0');
  await section.getByRole('button', { name: 'Pause' }).click();
  await section.getByRole('button', { name: 'Clear the scent' }).click();
  expect(await section.locator('output').textContent()).toBe('0');
});

test('without WebGL, lesson 3 says so in place of the figure', async () => {
  const page = await site.newPage({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(`${site.server.url}learn/big-maps.html`);
  await page.locator('[data-shader]').evaluate((section) => section.scrollIntoView());
  await expect.poll(() => page.getByText('This figure needs WebGL 2').isVisible()).toBe(true);
  expect(await page.locator('[data-shader] canvas').isVisible()).toBe(false);
});
