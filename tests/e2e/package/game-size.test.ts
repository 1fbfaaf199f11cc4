// What a game ships for `headoff/game`. It needs the engine built for size, so not with HEADOFF_QUICK.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { projectUsingHeadoff } from '../support/project';

const project = projectUsingHeadoff({
  'game.js': "import * as headoff from 'headoff/game'; globalThis.headoff = headoff;",
});

// The aim of 130 kB is not met. This ceiling only makes sure that growth is noticed.
test('the whole entry is at most 205 kB gzipped', async () => {
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input: join(project, 'game.js') } },
  });
  const sizes = output.map((file) => [file.fileName, gzipSync(file.code ?? file.source).length / 1000]);
  const kilobytes = sizes.reduce((total, [, size]) => total + size, 0);
  console.log(`headoff/game is ${kilobytes.toFixed(1)} kB gzipped: ${sizes.join(' ')}`);
  expect(sizes.filter(([name]) => name.endsWith('.wasm'))).toHaveLength(1);
  expect(kilobytes).toBeLessThanOrEqual(205);
});
