// What a page of figures fetches. It needs the engine built for size, so not with HEADOFF_QUICK.
// The aims of 250 kB, and of 450 kB for any page, are not met.
// The ceilings lie just above the figures in docs/performance.md, so that any growth is noticed.
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { exampleNames, readExample } from '../wasm/support/files';
import { onScene, ready, useBrowser } from './support/browser';
import { figure } from './support/scenes';

const site = useBrowser();
const engine = await load();
const chase = readExample('head-off');
const guard = readExample('guard-state-machine');

/** A page of these figures, once all are loaded. `blocked` counts its blocking requests. */
async function pageOf(...figures) {
  site.server.served.length = 0;
  const page = await site.host(figures.join(''), {
    reducedMotion: 'reduce',
    viewport: { width: 420, height: 700 },
  });
  const requests = { blocked: 0 };
  page.on('request', (request) => request.resourceType() === 'xhr' && requests.blocked++);
  await page.evaluate(async () => {
    await customElements.whenDefined('headoff-scene');
    for (const element of document.querySelectorAll('headoff-scene')) {
      element.scrollIntoView();
      await element.ready;
    }
  });
  await page.waitForLoadState('networkidle');
  return { page, requests };
}

const partsFetched = () =>
  site.server.served.flatMap(({ path }) => path.match(/headoff-(\w+)-.*\.wasm$/)?.[1] ?? []).sort();

function expectDownloadWithin(limit, what) {
  const sizes = new Map(site.server.served.map(({ path, body }) => [path, gzipSync(body).length / 1000]));
  sizes.delete('/host.html');
  const kilobytes = [...sizes.values()].reduce((total, size) => total + size);
  console.log(`${what} downloads ${kilobytes.toFixed(0)} kB gzipped.`);
  expect(kilobytes, [...sizes].join(' ')).toBeLessThanOrEqual(limit);
}

test('a page that only searches and chases fetches the first part alone', async () => {
  const names = ['astar-steps', 'three-searches', 'head-off', 'chase-methods'];
  await pageOf(...names.map((name) => figure(readExample(name))));
  expect(partsFetched()).toEqual(['first']);
  expectDownloadWithin(405, 'A page that searches and chases');
});

test.each([
  ['minds', ['guard-state-machine', 'stealth'], ['first', 'rest']],
  ['free bodies and meshes', ['navigation-mesh', 'two-streams', 'obstacle-course'], ['bodies', 'first']],
])('a page of %s fetches only their part besides', async (what, names, parts) => {
  await pageOf(...names.map((name) => figure(readExample(name))));
  expect(partsFetched()).toEqual(parts);
  expectDownloadWithin(515, `A page of ${what}`);
});

test('a script fetches the sandbox, and no editor without the Code panel', async () => {
  const { requests } = await pageOf(figure({ ...readExample('own-pursuer'), view: undefined }));
  expect([partsFetched(), requests.blocked]).toEqual([['bodies', 'first', 'sandbox'], 0]);
  expect(site.server.served.filter(({ path }) => path.includes('code-'))).toEqual([]);
  expectDownloadWithin(730, 'A page with a script');
});

test('a page of every example without scripts, and every panel, fetches each part once', async () => {
  const { requests } = await pageOf(
    ...exampleNames.map(readExample).flatMap((scene) => (scene.scripts ? [] : figure(scene))),
    figure(chase, 'controls="tools" panels="inspector scene compare trials generator time-diagram"'),
  );
  expect([partsFetched(), requests.blocked]).toEqual([['bodies', 'first', 'rest'], 0]);
  expectDownloadWithin(690, 'A page of everything');
});

test.each([
  ['a file', () => '<headoff-scene src="/guard.json"></headoff-scene>'],
  ['a link', async () => `<headoff-scene link="${await engine.toLink(guard)}"></headoff-scene>`],
  ['the inspector', () => figure(chase, 'panels="inspector"')],
])('what %s needs is fetched without blocking', async (_, tag) => {
  site.server.pages.set('/guard.json', { body: JSON.stringify(guard) });
  const { requests } = await pageOf(await tag());
  await expect.poll(partsFetched).toContain('rest');
  expect(requests.blocked).toBe(0);
});

test('a scene that replaces a simpler one plays at once', async () => {
  const { page, requests } = await pageOf(figure(chase));
  const hash = await onScene(
    page,
    (element, scene) => {
      element.scene = scene;
      element.seek(2);
      return element.report().hash;
    },
    guard,
  );
  expect(hash).toBe(engine.run(guard, { until: 2 }).hash);
  expect([partsFetched(), requests.blocked]).toEqual([['first', 'rest'], 1]);
});

test('a run that is edited into needing another part carries on', async () => {
  const page = await site.host(figure(chase), { reducedMotion: 'reduce' });
  await ready(page);
  const { hash, scene } = await onScene(page, (element) => {
    const [thief, { id }] = element.scene.agents;
    element.seek(0.5);
    element.edit({ type: 'change', agent: id, fields: { task: { type: 'probe', to: thief.at } } });
    element.seek(1);
    return { hash: element.report().hash, scene: element.scene };
  });
  expect(JSON.stringify(scene)).toContain('"probe"');
  expect(hash).toBe(engine.run(scene, { until: 1 }).hash);
});
