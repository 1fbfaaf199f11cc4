import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { ladder } from '../../../wasm/challenge/ladder';
import { load } from '../../../wasm/index';
import { answerTo } from '../../wasm/challenges/support';
import { root } from '../../wasm/support/files';
import { scratchFolder } from './support';

const [model, wrong] = [answerTo('breadth-first', 'model'), answerTo('breadth-first', 'wrong')];
const first = ladder.get('breadth-first');
const small = { ...first, scenes: first.scenes.slice(0, 1), seeds: [] };

const bad = {
  'endless.js': 'export function search() { for (;;); }',
  'recursive.js': 'export function search() { return search() + 1; }',
  'hog.js': 'export function search() { const all = []; for (;;) all.push(new Uint8Array(1e7)); }',
  'syntax.js': '\nexport function search( {',
  'nonsense.js': 'export const search = () => "north";',
  'formula.js': 'export function search() { throw new Error("=1+1, \\"x\\"\\nmore"); }',
  'empty.js': '',
  'huge.js': `// ${'x'.repeat(200_000)}`,
  'wide.js': Buffer.from(model, 'utf16le'),
};
const good = { '=HYPERLINK("x"), jo.js': model, '@home/Zoë.js': `\uFEFF${model.replaceAll('\n', '\r\n')}` };
const rest = Array.from({ length: 49 }, (_, index) => [
  `student-${index}.js`,
  `// ${index}\n${index % 2 ? model : wrong}`,
]);
const folder = scratchFolder({
  ...Object.fromEntries([...Object.entries({ ...bad, ...good }), ...rest]),
  '.DS_Store': '',
  'small.json': JSON.stringify(small),
});

const mark = (...args) =>
  spawnSync(join(root, 'dist/package/cli.js'), ['mark', ...args], { cwd: folder, encoding: 'utf8' });

test('sixty submissions give the same CSV twice, in which names and messages stay text', () => {
  const { status, stdout } = mark('small.json', '.', '--csv');
  expect(status).toBe(0);
  expect(mark('small.json', '.', '--csv').stdout).toBe(stdout);
  const { data: rows, errors } = Papa.parse(stdout.trim(), { header: true });
  expect([rows.length, errors]).toEqual([60, []]);
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);

  const rowOf = (file) => rows.find((row) => row.file === file);
  for (const file of Object.keys(good)) expect(rowOf(`'${file}`).marks).toBe('3');
  for (const [file, code] of rest) expect(rowOf(file).marks).toBe(code.includes('stack') ? '1' : '3');
  for (const file of Object.keys(bad))
    expect(rowOf(file)).toMatchObject({ marks: '0', outOf: '3', message: expect.stringMatching(/\w+ \w+/) });
  expect(rowOf('syntax.js').message).toMatch(/line 2/);
  expect(rowOf('formula.js').message).toContain('=1+1, "x"');
  expect(rowOf('wide.js').message).toMatch(/UTF-8/);
});

test('further seeds catch an answer that only knows the given runs, and its link replays the worst', async () => {
  const memorised = model.replace('const pathTo', 'if (String(start) !== "1,1") return null;\nconst pathTo');
  const file = join(scratchFolder({ 'memorised.js': memorised }), 'memorised.js');
  expect(mark('small.json', file).stdout).toMatch(/^3\/3 /);
  const flags = ['--seeds', '901-903', '--base', 'https://example.org/', '--json'];
  const [row, missing] = JSON.parse(mark('small.json', file, 'absent.js', ...flags).stdout);
  expect(row).toMatchObject({ marks: 0, runs: 4, success: 0.25, worstCase: 'Maze, seed 901' });
  expect(missing).toMatchObject({ marks: 0, message: 'There is no such file or folder: absent.js' });
  expect(row.replay).toMatch(/^https:\/\/example.org\/#s1=/);
  const engine = await load({ scripts: true });
  expect(engine.run(await engine.fromLink(row.replay)).agents.walker.outcome).toBe('no-path');
});

test('a challenge of the ladder is named, and a wrong name lists them', () => {
  expect(mark('breadth-first', 'student-1.js').stdout).toMatch(/^3\/3 {2}student-1.js/);
  expect(mark('bfs', 'student-1.js')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('hunt-as-a-team'),
  });
});

test('no model answer is in what is published', () => {
  const squeezed = (text) => text.replace(/\\n|\s/g, '');
  const published = ['dist', 'docs', 'challenges']
    .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((file) => join(root, top, file)))
    .filter((file) => /\.(js|json|html|md|ts)$/.test(file))
    .map((file) => squeezed(readFileSync(file, 'utf8')));
  const isPublished = (code) => published.some((text) => text.includes(squeezed(code)));
  expect(isPublished(first.starter[3])).toBe(true);
  expect([...ladder.keys()].filter((name) => isPublished(answerTo(name, 'model')))).toEqual([]);
});
