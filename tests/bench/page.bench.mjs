// Frame times of the built playground in Chromium, without a GPU. "Work" is the processor time of the page's
// thread in each frame, drawing included, so it holds on a busy machine; "interval" is by the clock.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { launchChromium } from '../e2e/support/chromium.mjs';
import { openWalkers } from '../wasm/traffic/scenes.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const paris = pathOf('../../../shared/data/movingai/street/Paris_1_1024.map');
const framesPerTrial = 90;

const server = await preview({
  configFile: false,
  build: { outDir: pathOf('../../dist/site') },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1280, height: 800 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
page.setDefaultTimeout(300_000);
const onScene = (action, argument) => page.locator('headoff-scene').evaluate(action, argument);
const clientOf = (cell) => onScene((element, at) => element.cellToClient(at), cell);
const nextFrame = () => page.evaluate(() => new Promise(requestAnimationFrame));

/** The page thread's tasks, grouped into frames. */
function framesOf(trace) {
  const { traceEvents } = JSON.parse(trace);
  const starts = traceEvents
    .filter(({ name }) => name === 'PageAnimator::serviceScriptedAnimations')
    .sort((a, b) => a.ts - b.ts);
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === starts[0].pid && tid === starts[0].tid,
  );
  return starts.slice(1).map(({ ts: end }, index) => {
    const own = tasks.filter(({ ts, dur }) => ts + dur > starts[index].ts && ts + dur <= end);
    return {
      work: own.reduce((total, { tdur = 0 }) => total + tdur, 0) / 1000,
      interval: (end - starts[index].ts) / 1000,
    };
  });
}

/** `step` is done in each frame, and the frames go on for as long as `isBusy` says. */
async function measure(label, step, isBusy = () => false) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink'] });
  for (let frame = 0; frame < framesPerTrial || (await isBusy()); frame++)
    await Promise.all([step(frame), nextFrame()]);
  const frames = framesOf(await browser.stopTracing());
  const summary = (key) => {
    const sorted = frames.map((frame) => frame[key]).sort((a, b) => a - b);
    return `${key} median ${sorted[sorted.length >> 1].toFixed(1)} ms, worst ${sorted.at(-1).toFixed(1)} ms`;
  };
  console.log(`${label.padEnd(34)} ${summary('work')}; ${summary('interval')}`);
}

async function measureDrag(label, [x, y], button = 'left') {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await measure(label, (frame) => page.mouse.move(x + 60 * Math.sin(frame / 15), y - frame));
  await page.mouse.up({ button });
}

async function chaseInParis() {
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'Paris_1_1024.map'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    readFileSync(paris, 'utf8'),
  );
  await page.waitForFunction(() => document.title.startsWith('Paris'));
  await page.keyboard.press('p');
  await page.mouse.move(...(await clientOf([60, 60])));
  await page.mouse.down();
  await page.mouse.move(...(await clientOf([860, 900])));
  await page.mouse.up();
  await page.keyboard.press('v');
  // Slow enough for the chase to outlast the trials.
  await onScene((element) => element.edit({ type: 'change', agent: 'pursuer', fields: { speed: 15 } }));
  const [target] = await onScene((element) => element.scene.agents);
  await onScene((element) => element.seek(0.1) ?? element.report().time);
  const grip = await clientOf(
    await onScene((element, id) => element.report().agents[id].track.at(-1).slice(0, 2), target.id),
  );
  await onScene((element) => element.play());
  await measureDrag('Paris, dragging the target', grip);
  await measure('Paris, the chase running', () => {});
  await page.keyboard.press('w');
  await measureDrag('Paris, drawing', await clientOf([300, 800]));
  await page.keyboard.press('+');
  await measureDrag('Paris, panning', await clientOf([512, 512]), 'right');
  const { time, agents } = await onScene((element) => element.report());
  console.log(
    `By ${time.toFixed(1)} s the pursuer had made ${agents.pursuer.searches} searches and walked ${agents.pursuer.distance.toFixed(0)} cells.`,
  );
}

async function play(scene) {
  await onScene((element, value) => Object.assign(element, { scene: value }).play(), scene);
  await onScene((element) => element.report().time);
}

/** Follows the scene's link, and measures from there until it has played for a while. */
async function followLink(label, scene) {
  const titled = { format: 1, title: label, ...scene };
  const link = await onScene((element, value) => element.stage.editor.engine.toLink(value), titled);
  const follow = () => page.evaluate((hash) => void Object.assign(location, { hash }), link);
  let framesPlayed = 0;
  const step = async (frame) => {
    // The first frames let the trace begin.
    if (frame === 2) await follow();
    if (!(await page.title()).startsWith(label)) return;
    if (framesPlayed++ === 0) await onScene((element) => element.play());
  };
  await measure(label, step, () => framesPlayed < framesPerTrial);
  const time = await onScene((element) => element.pause() ?? element.time);
  const caption = (await page.locator('.caption').innerText()).trim();
  console.log(`  A link of ${link.length} characters, played to ${time.toFixed(2)} s. ${caption}`);
}

const [only = ''] = process.argv.slice(2);
const field = (width, height) => ({ rows: Array(height).fill('.'.repeat(width)) });
const openField = (side) => ({ generator: { kind: 'scatter', width: side, height: side, fill: 0 } });
const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Short links that ask for a great deal of work. */
const costlyLinks = {
  '16 crowds and a spinning shape': {
    map: openField(512),
    shapes: [{ type: 'rectangle', at: [256, 256], width: 40, height: 2, spin: 90 }],
    crowds: several(16, (index) => ({
      area: [
        [0, 30 * index],
        [4, 30 * index + 4],
      ],
      to: [511, 30 * index],
      count: 10,
    })),
  },
  'A slow chaser of a fast loop': {
    map: field(64, 64),
    agents: [
      {
        id: 'runner',
        at: [10, 10],
        speed: 1000,
        task: {
          type: 'route',
          through: [
            [60, 10],
            [60, 60],
            [10, 60],
          ],
          then: 'loop',
        },
      },
      { id: 'chaser', at: [0, 0], speed: 0.001, task: { type: 'chase', target: 'runner' } },
    ],
  },
  'A fast wanderer on cheap ground': {
    map: { rows: Array(64).fill('c'.repeat(64)), legend: { c: { cost: 0.001 } } },
    agents: [{ id: 'wanderer', at: [32, 32], speed: 1000, task: { type: 'wander' } }],
  },
  '40 diffusion agents on 4096²': {
    map: openField(4096),
    agents: several(40, (index) => ({
      id: `a${index}`,
      at: [index, 0],
      task: { type: 'field', method: 'diffusion', to: [index, 99] },
    })),
  },
};

const trials = {
  async opening() {
    await onScene((element) => element.play());
    await measure('The opening scene', () => {});
  },
  paris: () =>
    existsSync(paris) ? chaseInParis() : console.log('Skipped Paris_1_1024.map, which is not there.'),
  async crowd() {
    await play({
      format: 1,
      map: field(240, 140),
      crowds: [
        {
          area: [
            [0, 0],
            [140, 139],
          ],
          to: [239, 70],
          count: 5000,
        },
      ],
    });
    await measure('A crowd of 5,000', () => {});
  },
  async fleet() {
    await play(JSON.parse(readFileSync(pathOf('../../core/scenes/thousand-robots.json'), 'utf8')));
    await page.getByText(/refining/).waitFor();
    await measure('A fleet of 1,000', () => {});
  },
  async walkers() {
    await play(openWalkers(1000, 'sipp'));
    await measure('1,000 walkers, planning one by one', () => {});
  },
  async largest() {
    const generator = { kind: 'city', width: 4096, height: 4096, seed: 1 };
    await followLink('4096 × 4096, opening', { map: { generator } });
    await page.keyboard.press('+');
    await measureDrag('4096 × 4096, panning', await clientOf([2048, 2048]), 'right');
    await page.mouse.click(...(await clientOf([2048, 2048])));
    await measure('4096 × 4096, saving', () => {});
  },
  async links() {
    for (const [label, scene] of Object.entries(costlyLinks)) await followLink(label, scene);
  },
};

try {
  await page.goto(server.resolvedUrls.local[0]);
  await onScene((element) => element.ready);
  for (const [name, trial] of Object.entries(trials)) if (name.includes(only)) await trial();
} finally {
  await Promise.all([browser.close(), server.close()]);
}
