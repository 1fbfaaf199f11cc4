import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import oldest from '../../web/element/oldest-browsers.json';
import { root } from '../wasm/support/files';
import { scratchFolder } from './package/support';
import { onScene, siteFolder, useBrowser } from './support/browser';

const site = useBrowser();
const project = scratchFolder({
  'tsconfig.json': JSON.stringify({ compilerOptions: { lib: ['ESNext', 'DOM'], types: [] } }),
  'web/page.css':
    'a { color: light-dark(red, blue); }\nb { & i { height: 2rex; } }\ni { color: color-mix(in srgb, red, blue); }',
  'web/page.html': '<search></search>',
  'web/page.ts': `declare const form: HTMLFormElement, context: CanvasRenderingContext2D | null, css: Function;
    context?.reset();
    form.reset(), [1].toSorted(), ({ canParse: 1 }).canParse;
    URL.canParse('a');
    const { withResolvers } = Promise;
    new Map().keys().toArray();
    form.checkVisibility();
    requestIdleCallback(() => {});
    css\`a { \${form} user-select: none; }
      b:state(on) { user-select: none; -webkit-user-select: none; }\`;`,
});

test('the check finds newer APIs, CSS and HTML, and tells a canvas from a form', () => {
  const { status, stderr } = spawnSync('node', [join(root, 'scripts/check-browsers.js'), project], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(
    [...stderr.matchAll(/page\.(\S+) uses ([^,]+)/g)].map(([, place, path]) => `${place} ${path}`),
  ).toEqual([
    'css:1 css.types.color.light-dark',
    'css:2 css.selectors.nesting',
    'css:2 css.types.length.rex',
    'html:1 html.elements.search',
    'ts:2 api.CanvasRenderingContext2D.reset',
    'ts:4 api.URL.canParse_static',
    'ts:5 javascript.builtins.Promise.withResolvers',
    'ts:6 javascript.builtins.Iterator.toArray',
    'ts:7 api.Element.checkVisibility',
    'ts:8 api.Window.requestIdleCallback',
    'ts:9 css.properties.user-select',
    'ts:10 css.selectors.state',
  ]);
});

test('the docs name the oldest browsers', () => {
  for (const doc of ['README.md', 'docs/hosting.md'])
    for (const version of Object.values(oldest))
      expect(readFileSync(join(root, doc), 'utf8')).toContain(` ${version}`);
});

test('an old browser gets a message and the fallback content, on every kind of page', async () => {
  const page = await site.newPage();
  // As in Safari 15.
  await page.addInitScript(() => {
    delete window.CompressionStream;
    for (const name of ['toSorted', 'toSpliced', 'toReversed', 'with']) delete Array.prototype[name];
  });
  const alert = page.getByRole('alert').first();
  site.server.pages.set('/old.html', {
    body: `<script type="module" src="/site/embed/headoff.js"></script>
      <headoff-scene src="a.json"><p>A picture of a chase</p></headoff-scene>`,
  });
  await page.goto(`${site.server.origin}/old.html`);
  expect(await alert.textContent()).toMatch(/too old.*Safari or iOS 16\.4/);
  expect(await page.getByText('A picture of a chase').isVisible()).toBe(true);
  expect(await onScene(page, (element) => element.ready.catch(({ code }) => code))).toBe('load');

  for (const path of ['', 'embed.html', 'learn/chasing.html', 'learn/gallery.html']) {
    await page.goto(site.server.url + path);
    expect(await alert.textContent(), path).toContain('too old');
    expect(await page.getByRole('button', { name: 'Share' }).count()).toBe(0);
  }
});

test('the site says so when WebAssembly is off, or when it is opened from disk', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.server.url);
  expect(await page.getByRole('alert').textContent()).toContain('switched off');
  expect(site.errors).toEqual([]);
  await page.goto(pathToFileURL(join(siteFolder, 'index.html')).href);
  expect(await page.getByRole('alert').textContent()).toContain('Serve its folder');
  site.errors = site.errors.filter((error) => !/CORS|ERR_FAILED/.test(error));
});
