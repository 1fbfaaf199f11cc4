// The playground, a lesson and an embed in Firefox and WebKit. One page tests them in frames, and reports back.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/shell.js';
import { load } from '../../wasm/index';
import recorded from '../example-hashes.json';
import { exampleNames, readExample } from '../wasm/support/files';
import { scratchFolder } from './package/support';
import { serveSite } from './support/browser';
import { hasWebKit, startProgram, startWebKit } from './support/webkit';

const engine = await load();
const firefox = findProgram('firefox-esr', 'firefox');
const home = scratchFolder({});

const cases = exampleNames.map((name) => ({
  name,
  scene: { ...readExample(name), compare: undefined, view: undefined },
  until: recorded.shorter[name] ?? recorded.until,
}));
const embedded = readExample('guard-state-machine');

/** Runs in the browser. */
async function selfTest({ cases, link, reportTo }) {
  const pause = () => new Promise((resume) => setTimeout(resume, 20));
  const frame = document.querySelector('iframe');
  const result = { errors: [], hashes: {} };

  async function figureAt(path) {
    await new Promise((loaded) => Object.assign(frame, { onload: loaded, src: `/site/${path}` }));
    frame.contentWindow.addEventListener('error', ({ message }) => result.errors.push(message));
    frame.contentWindow.addEventListener('unhandledrejection', ({ reason }) =>
      result.errors.push(`${reason}`),
    );
    await frame.contentWindow.customElements.whenDefined('headoff-scene');
    const figure = frame.contentDocument.querySelector('headoff-scene');
    figure.scrollIntoView();
    await figure.ready;
    return figure;
  }

  function hashAt(figure, time) {
    figure.pause();
    figure.seek(time);
    return figure.report().hash;
  }

  function isDrawn(figure) {
    const canvas = figure.shadowRoot.querySelector('.map > canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 50;
  }

  try {
    const playground = await figureAt('index.html');
    while (playground.time < 0.2) await pause();
    result.playground = { title: playground.scene.title, isDrawn: isDrawn(playground) };
    for (const { name, scene, until } of cases) {
      playground.scene = scene;
      result.hashes[name] = hashAt(playground, until);
      await pause();
    }

    const lesson = await figureAt('learn/chasing.html');
    const output = lesson.closest('section').querySelector('output');
    while (output && !output.textContent) await pause();
    const source = lesson.scene;
    result.lesson = { scene: source, hash: hashAt(lesson, 2), isDrawn: isDrawn(lesson) };

    const embed = await figureAt(`embed.html${link}`);
    result.embed = { hash: hashAt(embed, 2), isDrawn: isDrawn(embed) };
  } catch (error) {
    result.errors.push(String(error));
  }
  frame.remove();
  await fetch(reportTo, { method: 'POST', mode: 'no-cors', body: JSON.stringify(result) });
}

/** `open` shows an address in the browser. */
async function expectSameResults(open) {
  const site = await serveSite();
  const inbox = createServer();
  await once(inbox.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    site.close();
    inbox.close().closeAllConnections();
  });
  const input = {
    cases,
    link: await engine.toLink(embedded),
    reportTo: `http://127.0.0.1:${inbox.address().port}/`,
  };
  site.pages.set('/test.js', { body: `(${selfTest})(${JSON.stringify(input)})` });
  site.pages.set('/test.html', {
    body: '<!doctype html><iframe width="800" height="500"></iframe><script type="module" src="test.js"></script>',
  });
  const [[request, response]] = await Promise.all([once(inbox, 'request'), open(`${site.origin}/test.html`)]);
  const result = JSON.parse(await text(request));
  response.end();

  expect(result.errors).toEqual([]);
  expect(result.playground).toEqual({ title: 'Head him off', isDrawn: true });
  expect(result.hashes).toEqual(recorded.hashes);
  expect(result.lesson).toMatchObject({
    hash: engine.run(result.lesson.scene, { until: 2 }).hash,
    isDrawn: true,
  });
  expect(result.embed).toEqual({ hash: engine.run(embedded, { until: 2 }).hash, isDrawn: true });
  return site;
}

test('Firefox reaches the same hashes', async ({ skip }) => {
  skip(!firefox, 'Firefox is not installed');
  // Offline, it still reaches this machine, but makes none of its own requests.
  const args = ['--headless', '--offline', '--no-remote', '--profile', home];
  const options = { stdio: 'ignore', env: { ...process.env, HOME: home } };
  await expectSameResults((url) => startProgram(firefox, [...args, url], options));
});

test('WebKit reaches the same hashes, copies a link, and has menus without popovers', async ({ skip }) => {
  skip(!hasWebKit, 'WebKitWebDriver or Xvfb is not installed');
  // As in Safari 16.4.
  const command = await startWebKit(home, ['--features=-PopoverAttribute']);
  const site = await expectSameResults((url) => command('url', { url }));

  const evaluate = (expression) => command('execute/sync', { script: `return ${expression}`, args: [] });
  const inside = (host, selector) =>
    `document.querySelector('${host}').shadowRoot?.querySelector('${selector}')`;
  async function click(selector) {
    const { x, y } = await evaluate(`${inside('headoff-header', selector)}.getBoundingClientRect().toJSON()`);
    const actions = [
      { type: 'pointerMove', x: Math.round(x + 8), y: Math.round(y + 8) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }
  const isMenuShown = () => evaluate(`${inside('headoff-header', '#scenes')}.offsetHeight > 0`);

  await command('url', { url: `${site.url}?scene=astar-steps` });
  await expect.poll(() => evaluate(`${inside('headoff-header', 'input')}?.value`)).toBeTruthy();
  expect(await evaluate('String(HTMLElement.prototype.showPopover)')).not.toContain('native code');
  expect(await isMenuShown()).toBe(false);
  await click('.caret');
  await expect.poll(isMenuShown).toBe(true);
  await click('.primary');
  await expect
    .poll(() => evaluate(`${inside('headoff-scene', '.toast')}?.textContent`))
    .toContain('Link copied');
  expect(await isMenuShown()).toBe(false);
});
