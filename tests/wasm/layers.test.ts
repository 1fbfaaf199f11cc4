import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

function checkLayers(file, included) {
  const root = mkdtempSync(join(tmpdir(), 'headoff-layers-'));
  const files = {
    [file]: `#include "${included}"\n`,
    'core/include/base/json.hpp': '',
    'wasm/a': '',
    'web/a': '',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const result = spawnSync(process.execPath, ['scripts/check-layers.js', root], { encoding: 'utf8' });
  rmSync(root, { recursive: true });
  return result;
}

test.each([
  ['core/pursuit/lead.cpp', 'scene/value.hpp', 'comes after it'],
  ['core/search/flood.cpp', 'base/json.hpp', 'for programs outside'],
  ['core/motion/avoidance/orca.cpp', 'sim/stage.hpp', 'comes after it'],
  ['core/mind/tree.cpp', 'base/text.hpp', 'reasons as data'],
  ['core/include/search/finder.hpp', 'search/terrain.hpp', 'not public'],
])('the layer check refuses %s including %s', (file, included, why) => {
  const { status, stderr } = checkLayers(file, included);
  expect(status).toBe(1);
  expect(stderr).toContain(why);
});

test('the layer check lets a task use an algorithm', () => {
  expect(checkLayers('core/tasks/pursuit/chase.cpp', 'pursuit/lead.hpp').status).toBe(0);
});
