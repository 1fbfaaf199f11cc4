import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../wasm/cli/serve';

test('the server follows its folder through a rebuild', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'headoff-'));
  writeFileSync(join(folder, 'old.js'), 'first');
  const { url, server } = await serveFolder(folder, 0);
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  });
  const answerTo = (file) =>
    fetch(url + file).then((response) => (response.ok ? response.text() : response.status));

  expect(await answerTo('old.js')).toBe('first');
  renameSync(join(folder, 'old.js'), join(folder, 'new.js'));
  expect([await answerTo('old.js'), await answerTo('new.js')]).toEqual([404, 'first']);
  rmSync(folder, { recursive: true });
  expect(await answerTo('new.js')).toBe(404);
  mkdirSync(folder);
  writeFileSync(join(folder, 'new.js'), 'second, and longer');
  expect(await answerTo('new.js')).toBe('second, and longer');
});
