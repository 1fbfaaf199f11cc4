// Chromium and the built site, shared by the tests of one file. Build first: node scripts/build-web.js site
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './chromium.mjs';

export const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const siteFolder = fileURLToPath(new URL('../../../dist/site', import.meta.url));
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const types = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** Serves the site under /site/, as from a sub-folder, and whatever a test puts in `pages`. */
export async function serveSite() {
  const pages = new Map();
  const served = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = join(siteFolder, path.replace(/^\/site/, ''));
    const page = pages.get(path) ?? {
      body: path.startsWith('/site/') && existsSync(file) ? readFileSync(file) : undefined,
    };
    if (page.body === undefined) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    served.push({ path, body: page.body });
    const headers = {
      'Content-Type': types[extname(path)] ?? 'text/plain',
      'Access-Control-Allow-Origin': '*',
    };
    response.writeHead(200, { ...headers, ...page.headers }).end(page.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  return { origin, url: `${origin}/site/`, pages, served, close };
}

/** Call once at the top of a test file. Any error that a page logs or throws fails the test. */
export function useBrowser() {
  let browser: Browser;
  let contexts = [];
  const site = {
    /** { origin, url, pages, served } */
    server: undefined,
    /** Take out the ones that a test expects. */
    errors: [],

    /** A page in a new profile, with Playwright's context options. */
    async newPage(options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1200, height: 760 },
        serviceWorkers: 'block',
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(60_000);
      context.on('weberror', (failure) => site.errors.push(failure.error().message));
      context.on('console', (message) => message.type() === 'error' && site.errors.push(message.text()));
      return context.newPage();
    },

    /** The playground, paused at the start by reduced motion. `address` is a query or a fragment. */
    async playground(address = '', options = {}) {
      const page = await site.newPage({ reducedMotion: 'reduce', ...options });
      await page.goto(site.server.url + address);
      await ready(page);
      return page;
    },

    /** A plain page with this body and the embed script, under the strict policy. */
    async host(body, options = {}, policy = strictPolicy) {
      const head = '<meta name="viewport" content="width=device-width"><title>Host</title>';
      const script = '<script type="module" src="/site/embed/headoff.js"></script>';
      const headers = policy ? { 'Content-Security-Policy': policy } : {};
      site.server.pages.set('/host.html', {
        headers,
        body: `<!doctype html><html lang="en">${head}${script}<main>${body}</main>`,
      });
      const page = await site.newPage(options);
      await page.goto(`${site.server.origin}/host.html`);
      return page;
    },
  };

  beforeAll(async () => {
    [browser, site.server] = await Promise.all([launchChromium(), serveSite()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    contexts = [];
    expect(site.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    site.server?.close();
  });
  return site;
}

/** Runs a function on the page's first `<headoff-scene>`. */
export const onScene = (page, action, argument?) =>
  page.locator('headoff-scene').first().evaluate(action, argument);

export const ready = (page) =>
  onScene(page, async (element) => {
    await customElements.whenDefined('headoff-scene');
    await element.ready;
  });

export const sceneOf = (page) => onScene(page, (element) => element.scene);
export const setScene = (page, scene) =>
  onScene(page, (element, value) => void Object.assign(element, { scene: value }), scene);
export const clientOf = (page, cell) => onScene(page, (element, at) => element.cellToClient(at), cell);
export const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The report after seeking to a time. */
export const reportAt = (page, seconds) =>
  onScene(
    page,
    (element, time) => {
      element.pause();
      element.seek(time);
      return element.report();
    },
    seconds,
  );

/** Presses on the first cell, makes one mouse move to each of the others, and releases. One cell is a click. */
export async function drag(page, first, ...others) {
  await page.mouse.move(...(await clientOf(page, first)));
  await page.mouse.down();
  for (const cell of others) await page.mouse.move(...(await clientOf(page, cell)));
  await page.mouse.up();
}

/** Moves fingers; each stop lists the [x, y] of every finger. */
export async function touch(page, ...stops) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of stops.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Presses the toolbar's button for a group, such as "Walls", and then one of that group's tools. */
export async function pickTool(page, group, title?) {
  await page.getByRole('group', { name: 'Tools' }).getByRole('button', { name: group }).click();
  if (title) await page.locator('.choices').getByRole('button', { name: title, exact: true }).click();
}

export function dropFile(page, name, text) {
  return page.evaluate(
    ([fileName, contents]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

/** Serious and critical faults that axe-core finds. */
export async function accessibilityFaults(page) {
  await page.evaluate(
    readFileSync(new URL('../../../node_modules/axe-core/axe.min.js', import.meta.url), 'utf8'),
  );
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], preload: false }),
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.replace(/<!--.*?-->/g, '').slice(0, 160)}`),
    );
}
