// How long `headoff mark` takes for a class of 60, and that it says the same twice. Needs `npm run build`.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../../dist/package/cli.js', import.meta.url));
const answer = (kind) =>
  readFileSync(new URL(`../wasm/challenges/answers/breadth-first.${kind}.js`, import.meta.url));
const broken = [
  'export function search() { for (;;); }',
  'export function search() { while (true); }',
  'export function search() { return search() + 1; }',
  'export function search() { const all = []; for (;;) all.push({ x: [all.length] }); }',
  'function search() { return null; }',
  'def search(): pass',
];
const working = Array.from(
  { length: 54 },
  (_, index) => `// ${index}\n${answer(index % 2 ? 'wrong' : 'model')}`,
);

const folder = mkdtempSync(join(tmpdir(), 'headoff-'));
try {
  for (const [index, code] of [...broken, ...working].entries())
    writeFileSync(join(folder, `${index}.js`), code);
  const [first, second] = [1, 2].map(() => {
    const began = performance.now();
    const csv = execFileSync(process.execPath, [command, 'mark', 'breadth-first', folder, '--csv']);
    console.log(`60 files in ${((performance.now() - began) / 1000).toFixed(1)} s`);
    return csv;
  });
  assert(first.equals(second), 'The two CSVs differ.');
} finally {
  rmSync(folder, { recursive: true });
}
