// Playwright drives only its own build of Firefox, so the page here tests itself and reports back.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/shell.js';
import recorded from '../example-hashes.json';
import { exampleNames, readExample } from '../wasm/support/files';
import { scratchFolder } from './package/support';
import { serveSite } from './support/browser';

const firefox = findProgram('firefox-esr', 'firefox');
const profile = scratchFolder({});

const cases = exampleNames.map((name) => ({
  name,
  scene: { ...readExample(name), compare: undefined, view: undefined },
  until: recorded.shorter[name] ?? recorded.until,
}));

const selfTest = (
  reportTo,
) => `<!doctype html><iframe src="/site/index.html" width="1000" height="700"></iframe>
<script type="module">
  const pause = () => new Promise((resume) => setTimeout(resume, 50));
  const result = { hashes: {} };
  try {
    const playground = () => frames[0].document.querySelector('headoff-scene');
    while (!(playground()?.time > 0.2)) await pause();
    result.opening = playground().scene.title;
    for (const { name, scene, until } of await (await fetch('/cases.json')).json()) {
      playground().scene = scene;
      playground().pause();
      playground().seek(until);
      result.hashes[name] = playground().report().hash;
      await pause();
    }
  } catch (error) {
    result.error = String(error);
  }
  await fetch('${reportTo}', { method: 'POST', mode: 'no-cors', body: JSON.stringify(result) });
</script>`;

test.skipIf(!firefox)('in Firefox the playground runs, and every example has its recorded hash', async () => {
  const site = await serveSite();
  const inbox = createServer();
  await once(inbox.listen(0, '127.0.0.1'), 'listening');
  site.pages.set('/cases.json', { body: JSON.stringify(cases) });
  site.pages.set('/test.html', { body: selfTest(`http://127.0.0.1:${inbox.address().port}/`) });
  // Offline, it still reaches this machine, but makes none of its own requests.
  const args = ['--headless', '--offline', '--no-remote', '--profile', profile, `${site.origin}/test.html`];
  const browser = spawn(firefox, args, { stdio: 'ignore', env: { ...process.env, HOME: profile } });
  const exited = once(browser, 'exit');
  onTestFinished(async () => {
    browser.kill();
    await exited;
    site.close();
    inbox.close().closeAllConnections();
  });

  const [request] = await once(inbox, 'request');
  expect(JSON.parse(await text(request))).toEqual({ opening: 'Head him off', hashes: recorded.hashes });
});
