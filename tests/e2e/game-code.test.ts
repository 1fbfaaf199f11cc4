import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { inCpp } from '../../web/app/game-code/cpp';
import { recipeFor } from '../../web/app/game-code/recipe';
import { exampleNames, readExample, root } from '../wasm/support/files';
import { accessibilityFaults, setScene, useBrowser } from './support/browser';
import { projectUsingHeadoff } from './support/project';

const site = useBrowser();
const project = projectUsingHeadoff({});

test('"Use in my game" copies a program for the chosen agent, which runs', async () => {
  const page = await site.playground('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await setScene(page, {
    format: 1,
    map: { rows: ['........', '........'] },
    agents: [
      { id: 'thief', at: [3, 0], speed: 1, task: { type: 'route', through: [[7, 0]] } },
      { id: 'guard', at: [0, 1], task: { type: 'chase', target: 'thief', method: 'position', lead: 2 } },
    ],
  });
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: 'Use in my game' }).click();
  const dialog = page.getByRole('dialog', { name: 'Use in my game' });
  await dialog.getByLabel('Agent').selectOption('guard');
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await dialog.getByText('Copied.').waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).toContain('method: "position", lead: 2');
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: project,
    encoding: 'utf8',
  });
  expect(output).toMatch(/^Catches it after/);

  await dialog.getByRole('button', { name: 'C++' }).click();
  expect(await dialog.getByLabel('Code').inputValue()).toContain('tactics.method = game::Method::position;');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('the C++ for the agents of the examples compiles', async () => {
  const engine = await loadEngine({ scripts: true });
  const programs = new Map();
  for (const scene of exampleNames.map(readExample)) {
    for (const agent of scene.agents ?? []) {
      const code = inCpp(recipeFor(engine, scene, agent));
      // One of each shape.
      programs.set(code.split('Grid level() {')[0].replace(/\/\/.*|R"\(.*|[-\d.{}, ]/g, ''), code);
    }
  }
  const bodies = [...programs.values()].map(
    (code, index) => `namespace program${index} {\n${code.replace(/^#include.*/gm, '')}}`,
  );
  const input = ['#include <algorithm>\n#include <cstdio>\n#include <headoff.hpp>', ...bodies].join('\n');
  expect(programs.size).toBeGreaterThan(10);
  execFileSync('c++', ['-std=c++20', '-fsyntax-only', `-I${join(root, 'core/include')}`, '-xc++', '-'], {
    input,
  });
});
