// Makes the sandbox of docs/scripts.md from QuickJS's published WebAssembly.
//
// QuickJS's own count of work leaves out its built-in functions, so an endless loop round `fill` or `indexOf`
// would run for hours. Here every loop of the interpreter itself, and every bulk copy, burns fuel.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fail, root } from './shell.js';
import { features } from './split-engine.js';
import { binaryenFolder, zstdProgram } from './toolchain.js';

// Looked up late, since a fresh checkout loads this file before it installs its packages.
const findPublished = () =>
  createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
const inside = join(root, 'wasm/sandbox/inside.js');
const sandbox = join(root, 'wasm/generated/headoff-sandbox.wasm');

const burn = (/** @type {string} */ amount) => `
  (global.set $fuel (i32.sub (global.get $fuel) ${amount}))
  (if (i32.lt_s (global.get $fuel) (i32.const 0)) (then (unreachable)))`;

const meteredBulk = (/** @type {string} */ operation) => `
  (func $metered.${operation} (param i32 i32 i32)
    ${burn('(i32.shr_u (local.get 2) (i32.const 4))')}
    (memory.${operation} (local.get 0) (local.get 1) (local.get 2)))`;

const additions = `
  (global $fuel (mut i32) (i32.const 1000000))
  (export "fuel" (global $fuel))
  (export "stackPointer" (global $global$0))
  ${meteredBulk('copy')}
  ${meteredBulk('fill')})`;

/**
 * The package's glue is not shipped, but knows what the minified imports and exports are.
 * @param {string} text A module in the text format.
 */
function withReadableNames(text) {
  const glue = readFileSync(join(dirname(findPublished()), 'emscripten-module.browser.mjs'), 'utf8');
  const find = (/** @type {RegExp} */ pattern) =>
    glue.match(pattern)?.[1] ?? fail(`QuickJS's glue has changed: nothing in it matches ${pattern}.`);
  const imports = new Map([
    [find(/,(\w):function\([\w,]*\)\{return c\.callbacks\.callFunction/), 'callHost'],
    [find(/,(\w):function\([\w,]*\)\{return c\.callbacks\.shouldInterrupt/), 'shouldInterrupt'],
    [find(/,(\w):\w=>\{var \w=\w\.length;\w>>>=0/), 'growHeap'],
  ]);
  const exports = new Map(
    [...glue.matchAll(/c\._(\w+)=\s*b\.([\w$]+)/g)].map(([, name, short]) => [short, name]),
  );
  exports.set(find(/\w\.(\w+)\(\);\w\?\.\(c\);c\.onRuntimeInitialized/), 'initialise');
  return text
    .replace(/\(import "a" "\w+" \(memory/, '(import "host" "memory" (memory')
    .replace(/\(import "a" "(\w+)"/g, (_, short) => `(import "host" "${imports.get(short) ?? short}"`)
    .replace(/\(export "([\w$]+)"/g, (_, short) => `(export "${exports.get(short) ?? short}"`);
}

/** @param {string} text */
function metered(text) {
  return text
    .replace(/^ *\(loop.*$/gm, (line) => line + burn('(i32.const 1)'))
    .replace(/^ *\(memory\.(copy|fill)$/gm, (_, operation) => `(call $metered.${operation}`)
    .replace(/\)\s*$/, () => additions);
}

/**
 * A custom section, with its length spelt in five bytes.
 * @param {string} name
 * @param {Buffer} content
 */
function customSection(name, content) {
  const length = 1 + name.length + content.length;
  const lengthBytes = [0, 7, 14, 21, 28].map((shift) => ((length >> shift) & 127) | (shift < 28 ? 128 : 0));
  return Buffer.concat([Buffer.of(0, ...lengthBytes, name.length), Buffer.from(name), content]);
}

/**
 * Writes wasm/generated/headoff-sandbox.wasm, packed with Zstandard.
 * @param {string} folder For files on the way.
 * @param {NodeJS.ProcessEnv} env Emscripten's.
 */
export function buildSandbox(folder, env) {
  const builtAt = statSync(sandbox, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const published = findPublished();
  const sources = [published, inside, fileURLToPath(import.meta.url)];
  if (sources.every((file) => statSync(file).mtimeMs < builtAt)) return;
  const tools = binaryenFolder(env);
  const binaryen = (/** @type {string} */ tool, /** @type {string[]} */ args) =>
    execFileSync(join(tools, tool), [...features, ...args], { cwd: folder, env, maxBuffer: 1 << 30 });

  const text = metered(withReadableNames(String(binaryen('wasm-dis', [published]))));
  writeFileSync(join(folder, 'sandbox.wat'), text);
  binaryen('wasm-as', ['sandbox.wat', '-o', 'sandbox.plain']);
  const module = readFileSync(join(folder, 'sandbox.plain'));
  const input = Buffer.concat([module, customSection('inside', readFileSync(inside))]);
  writeFileSync(sandbox, execFileSync(zstdProgram(), ['-19', '-qc'], { input }));
}
