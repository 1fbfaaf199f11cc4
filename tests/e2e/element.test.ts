import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import {
  accessibilityFaults,
  drag,
  nextFrame,
  onScene,
  ready,
  reportAt,
  sceneOf,
  serveSite,
  setScene,
  useBrowser,
} from './support/browser';
import { colourAt, isBlue } from './support/canvas';
import { figure, room, walker, wallsOf } from './support/scenes';

const site = useBrowser();
const engine = await load({ scripts: true });
const folder = new URL('../../core/scenes/', import.meta.url);
const example = (name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
const walk = room(9, 3, { agents: [walker([0, 1], [8, 1])] });
const compare = { agents: ['walker'], setting: 'task.algorithm', values: ['dijkstra', 'astar'] };
const longPage = '<p>Text</p>'.repeat(80);

test('every example has the same hash in Chromium as in Node', async () => {
  const page = await site.host(figure(walk, 'panels=""'), { viewport: { width: 300, height: 300 } });
  await ready(page);
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.json'))) {
    const scene = { ...example(name), compare: undefined };
    const until = scene.topic === 'Crowds' ? 2 : 20;
    await setScene(page, scene);
    expect((await reportAt(page, until)).hash, name).toBe(engine.run(scene, { until }).hash);
  }
});

test('twelve figures under a strict policy share one engine', async () => {
  site.server.pages.set('/walk.json', { body: JSON.stringify(walk) });
  const figures = [
    figure(example('head-off.json')),
    figure({ ...walk, compare }),
    figure(walk, 'controls="play speed draw zoom legend" theme="dark"'),
    '<headoff-scene src="/walk.json"></headoff-scene>',
    `<headoff-scene link="${await engine.toLink(walk)}"></headoff-scene>`,
    '<headoff-scene><pre>\n  S.#..\n  ....G\n</pre></headoff-scene>',
  ];
  site.server.served.length = 0;
  const page = await site.host([...figures, ...figures].join(''), { viewport: { width: 420, height: 700 } });
  const agents = await page.evaluate(async () => {
    await customElements.whenDefined('headoff-scene');
    const counts = [];
    for (const element of document.querySelectorAll('headoff-scene')) {
      element.scrollIntoView();
      await element.ready;
      counts.push(element.scene.agents.length);
    }
    return counts;
  });
  expect(agents.filter(Boolean)).toHaveLength(12);
  await page
    .getByRole('row', { name: /Dijkstra/ })
    .first()
    .waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(site.server.served.filter(({ path }) => path.endsWith('.wasm'))).toHaveLength(1);
});

test('it keeps its height, loads when near, rests when hidden, and leaves the host alone', async () => {
  const slow = room(9, 3, { agents: [walker([0, 1], [8, 1], { speed: 0.01 })] });
  site.server.pages.set('/slow.json', { body: JSON.stringify(slow) });
  site.server.served.length = 0;
  const page = await site.host(`${longPage}<headoff-scene src="/slow.json" autoplay></headoff-scene>`);
  const height = () => onScene(page, (element) => element.offsetHeight);
  const time = () => onScene(page, (element) => element.time);
  await nextFrame(page);
  const reserved = await height();
  expect(site.server.served.filter(({ path }) => /\.(wasm|json)$/.test(path))).toEqual([]);

  await page.keyboard.press('End');
  await ready(page);
  await expect.poll(time).toBeGreaterThan(0);
  expect(await height()).toBe(reserved);

  const timeOverFrames = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    const before = await time();
    for (let frame = 0; frame < 5; frame++) await nextFrame(page);
    return (await time()) - before;
  };
  await expect.poll(timeOverFrames).toBe(0);
  expect(
    await page.evaluate(() => [location.hash, document.styleSheets.length, localStorage.length]),
  ).toEqual(['', 0, 0]);
});

test('adding and removing 200 elements leaves the engine’s memory flat', async () => {
  const page = await site.host('', { viewport: { width: 240, height: 240 } });
  const [early, late] = await page.evaluate(async (scene) => {
    await customElements.whenDefined('headoff-scene');
    const used = [];
    for (let round = 0; round < 20; round++) {
      const batch = Array.from({ length: 10 }, () =>
        Object.assign(document.createElement('headoff-scene'), { scene, controls: '' }),
      );
      for (const element of batch) Object.assign(element.style, { position: 'fixed', width: '100px' });
      document.body.append(...batch);
      await Promise.all(batch.map((element) => element.ready));
      const { engine: shared } = batch[0].stage.editor;
      for (const element of batch) element.remove();
      used.push(shared.bytesInUse());
    }
    return [used[0], used.at(-1)];
  }, walk);
  expect(late - early).toBeLessThan(2000);
});

test('scripts can drive it, hear from it, and move it about the page', async () => {
  const page = await site.host(figure({ ...walk, compare }, 'overlays="goal"'));
  await ready(page);
  expect(isBlue(await colourAt(page, [4, 1]))).toBe(false);
  const result = await onScene(page, async (element) => {
    const heard = new Set();
    for (const type of ['change', 'event', 'finish'])
      document.addEventListener(`headoff-${type}`, () => heard.add(type));
    element.edit({ type: 'paint', tile: '#', cells: [[4, 1]] });
    const foreseen = element.scores({ until: 60 });
    element.seek(60);
    const { outcome } = element.report().agents.walker;
    const { time } = element;
    let refusal = '';
    try {
      element.scene = { format: 1, map: { rows: ['..', '.'] } };
    } catch (error) {
      refusal = error.field;
    }
    document.body.append(element);
    await element.ready;
    const sameTime = element.time === time;
    return {
      heard: [...heard].sort(),
      foreseen,
      outcome,
      refusal,
      sameTime,
      colour: element.colourOf('walker', 1),
    };
  });
  expect(result).toMatchObject({
    heard: ['change', 'event', 'finish'],
    outcome: 'arrived',
    refusal: 'map.rows[1]',
    sameTime: true,
  });
  expect(result.foreseen).toMatchObject([
    { outcome: 'arrived' },
    { outcome: 'arrived', colour: result.colour },
  ]);
  expect(result.foreseen[1].expanded).toBeLessThan(result.foreseen[0].expanded);
  expect(wallsOf(await sceneOf(page))).toEqual([[4, 1]]);
});

test('“Open in playground” carries the edits', async () => {
  const page = await site.host(figure(walk, 'controls="play draw"'), { reducedMotion: 'reduce' });
  await ready(page);
  await drag(page, [4, 0], [4, 1]);
  const link = page.getByRole('link', { name: 'Open in playground' });
  const edited = await sceneOf(page);
  await expect.poll(async () => engine.fromLink(await link.getAttribute('href'))).toEqual(edited);
  const [playground] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  await ready(playground);
  expect(await sceneOf(playground)).toEqual(edited);
});

test('“Open in playground” works at the first click on an untouched figure', async () => {
  const page = await site.host(figure(walk), { reducedMotion: 'reduce' });
  await ready(page);
  const link = page.getByRole('link', { name: 'Open in playground' });
  const [playground] = await Promise.all([page.context().waitForEvent('page'), link.dispatchEvent('click')]);
  await ready(playground);
  expect(await sceneOf(playground)).toEqual(walk);
});

test('where it cannot run, it says why and shows its fallback content', async () => {
  const tag = figure(walk).replace('</script>', '</script><p>A walker crosses a room.</p>');
  const page = await site.host(tag, {}, "default-src 'self'");
  await expect(ready(page)).rejects.toThrow('could not be loaded');
  await page.getByText('A walker crosses a room.').waitFor();
  expect(await page.getByRole('alert').textContent()).toContain('could not be loaded');
  site.errors.length = 0;
});

test('the script works from a second origin, and the iframe works sandboxed', async () => {
  const other = await serveSite();
  const frame = `<iframe title="Figure" sandbox="allow-scripts" width="340" height="320" src="${site.server.url}embed.html?theme=dark${await engine.toLink(walk)}"></iframe>`;
  const script = `<script type="module" src="${site.server.url}embed/headoff.js"></script>`;
  other.pages.set('/index.html', { body: `<!doctype html>${script}${frame}${figure(walk)}` });
  const page = await site.newPage();
  await page.goto(other.origin);
  for (const holder of [page, page.frames()[1]]) {
    await ready(holder);
    expect((await reportAt(holder, 9)).agents.walker.outcome).toBe('arrived');
  }
  expect(await accessibilityFaults(page.frames()[1])).toEqual([]);
  other.close();
});
