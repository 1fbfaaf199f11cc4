// Finishes a linked engine: whole for the package, and in parts for figures. Each part holds all that its
// modules can reach and the first lacks. They share one memory, so a run carries on when another arrives.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startRawEngine } from './raw-engine.js';
import { zstdProgram } from './toolchain.js';

// What every supported browser has. Left to choose, Binaryen would also use proposals that browsers reject.
export const features = [
  '--mvp-features',
  '--enable-bulk-memory',
  '--enable-exception-handling',
  '--enable-multivalue',
  '--enable-mutable-globals',
  '--enable-nontrapping-float-to-int',
  '--enable-sign-ext',
  '--enable-simd',
];

// Without the levels, Binaryen writes back less compact code than it read. They run no pass by themselves.
const finishing = ['--strip-debug', '--optimize-level=2', '--shrink-level=2'];

/** As cmake/engine.cmake and wasm/engine/part-urls.ts name them. */
export const laterParts = /** @type {const} */ (['bodies', 'rest', 'queries']);

const plainScene = {
  format: 1,
  map: { rows: ['.....', '.....'] },
  agents: [
    { id: 'walker', at: [0, 0], task: { type: 'go', to: [4, 0] } },
    { id: 'chaser', at: [4, 1], task: { type: 'chase', target: 'walker' } },
  ],
};
const withScenery = {
  ...plainScene,
  doors: [{ at: [3, 0], timetable: { closed: 0.1, open: 0.1 } }],
  shapes: [{ type: 'circle', at: [1, 1], radius: 0.5, through: [[2, 1]], speed: 2 }],
};

/** The compiler and Binaryen mark the pieces and copies of a function with a suffix. */
const symbolOf = (/** @type {string} */ name) => name.replace(/\..*/, '');

/**
 * The direct calls of each function, the exported functions, and those that are called through the table.
 * @param {string} text A module in the text format.
 */
function readCallGraph(text) {
  const namesIn = (/** @type {string} */ part, /** @type {RegExp} */ pattern) =>
    [...part.matchAll(pattern)].map(([, name]) => name);
  const [head, ...bodies] = text.split(/^ \(func \$/m);
  return {
    calls: new Map(bodies.map((body) => [body.split(/\s/, 1)[0], namesIn(body, /call \$([^\s)]+)/g)])),
    exported: namesIn(head, /^ \(export .*\(func \$([^\s)]+)/gm),
    table: namesIn(head.match(/^ \(elem .*/gm)?.join('') ?? '', /(?<!elem) \$([^\s)]+)/g),
  };
}

/**
 * @param {string[]} roots
 * @param {Map<string, string[]>} calls
 */
function reachedFrom(roots, calls) {
  const reached = new Set(roots);
  for (const name of reached) for (const callee of calls.get(name) ?? []) reached.add(callee);
  return reached;
}

/**
 * Parts call one another by the names of their functions, so those are made short.
 * @param {string} text A module in the text format.
 */
function withShortNames(text) {
  /** @type {Map<string, string>} */
  const shortNames = new Map();
  const shortened = text.replace(/(?<=\$)_Z[^\s)]+/g, (name) => {
    if (!shortNames.has(name)) shortNames.set(name, `_${shortNames.size.toString(36)}`);
    return shortNames.get(name) ?? name;
  });
  return { shortened, shortNames };
}

/**
 * Plays scenes that need only the first part, and returns the record of the functions that ran.
 * @param {string} glueFile
 * @param {string} instrumentedFile
 */
async function profilePlainScenes(glueFile, instrumentedFile) {
  const { bindings, exports } = await startRawEngine(glueFile, instrumentedFile);
  const { scene: keys } = JSON.parse(bindings.sceneCatalogue());
  for (const scene of [plainScene, withScenery]) {
    const run = bindings.Run.start(JSON.stringify(scene));
    for (const tick of [10, 600, 5]) {
      run.seek(tick);
      run.work(Number.POSITIVE_INFINITY);
      run.draw();
      run.edit(JSON.stringify({ type: 'paint', tile: '#', cells: [[2, 1]] }));
    }
    run.edit(JSON.stringify({ type: 'remove', agent: 'walker' }));
    for (const question of ['report', 'scores', 'baked']) run.ask(question, '', '');
    for (const { name } of keys) run.ask('key', name, '');
    run.revise(JSON.stringify(scene));
    run.delete();
  }
  if (bindings.hasFailed()) throw new Error(bindings.takeFailure());

  const memory = Object.values(exports).find((item) => item instanceof WebAssembly.Memory);
  const { buffer } = /** @type {WebAssembly.Memory} */ (memory);
  const size = /** @type {Function} */ (exports.__write_profile)(0, buffer.byteLength);
  return new Uint8Array(buffer, 0, size);
}

/**
 * Writes <name>.packed, with Zstandard, beside a linked engine that is not split.
 * @param {string} folder
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env Emscripten's.
 */
export function packEngine(folder, name, env) {
  const { binaryen } = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  const args = [`${name}.wasm`, '-o', `${name}.plain`, '--reorder-functions-by-name', ...finishing];
  execFileSync(join(binaryen, 'wasm-opt'), [...features, ...args], { cwd: folder, env });
  execFileSync(zstdProgram(), ['-19', '-qf', `${name}.plain`, '-o', `${name}.packed`], { cwd: folder, env });
}

/**
 * Writes whole.wasm, and a file for each part packed with Zstandard, beside the linked engine.
 * @param {string} folder Holds headoff.js, headoff.wasm, and the headoff.json of cmake/engine.cmake.
 * @param {NodeJS.ProcessEnv} env Emscripten's.
 */
export async function splitEngine(folder, env) {
  /** @type {Record<'binaryen' | 'nm' | 'first' | (typeof laterParts)[number], string>} */
  const build = JSON.parse(readFileSync(join(folder, 'headoff.json'), 'utf8'));
  const output = (/** @type {string} */ program, /** @type {string[]} */ args) =>
    execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', maxBuffer: 1 << 30 });
  const binaryen = (/** @type {string} */ tool, /** @type {string} */ args) =>
    output(join(build.binaryen, tool), [...features, ...args.split(' ')]);
  const symbolsIn = (/** @type {string} */ objects) =>
    new Set(
      output(build.nm, ['--defined-only', '-j', ...objects.split(';')])
        .split('\n')
        .map(symbolOf),
    );

  // In order of name, functions lie beside their likes, which gzip rewards.
  binaryen('wasm-opt', 'headoff.wasm -o named.wasm -g --reorder-functions-by-name');
  binaryen('wasm-opt', `named.wasm -o whole.wasm ${finishing.join(' ')}`);

  const text = binaryen('wasm-dis', 'named.wasm');
  const { calls, exported, table } = readCallGraph(text);
  const inFirst = symbolsIn(build.first);
  const [bodies, rest, queries] = laterParts.map((part) => {
    const defined = symbolsIn(build[part]);
    return table.filter((name) => defined.has(symbolOf(name)) && !inFirst.has(symbolOf(name)));
  });
  const laterEntries = new Set([...bodies, ...rest, ...queries]);
  const kept = reachedFrom([...exported, ...table.filter((name) => !laterEntries.has(name))], calls);
  // Equal functions have been merged under one of their names, so these may stand for anybody's.
  const isMerged = (/** @type {string} */ name) => table.indexOf(name) !== table.lastIndexOf(name);
  for (const name of table.filter(isMerged)) kept.add(name);
  // A function without a name goes by its number, which each split changes.
  for (const name of calls.keys()) if (/^\d+$/.test(name)) kept.add(name);
  const reached = {
    bodies: reachedFrom(bodies, calls),
    rest: reachedFrom(rest, calls),
    queries: reachedFrom(queries, calls),
  };
  // Either of these two must work without the other.
  for (const name of reached.bodies) if (reached.rest.has(name)) kept.add(name);

  // Every module declares its settings at the start, and has idle systems in every run.
  binaryen('wasm-split', '--instrument named.wasm -o instrumented.wasm');
  const profile = await profilePlainScenes(join(folder, 'headoff.js'), join(folder, 'instrumented.wasm'));
  writeFileSync(join(folder, 'profile.data'), profile);
  const listing = binaryen('wasm-split', 'named.wasm --print-profile=profile.data');
  for (const [, name] of listing.matchAll(/^\+ (\S+)/gm)) kept.add(name);

  const { shortened, shortNames } = withShortNames(text);
  writeFileSync(join(folder, 'first.wat'), shortened);
  binaryen('wasm-as', 'first.wat -g -o first.named');
  const placed = new Set(kept);
  for (const part of laterParts) {
    const own = [...reached[part]].filter((name) => calls.has(name) && !placed.has(name));
    for (const name of own) placed.add(name);
    writeFileSync(join(folder, `${part}.txt`), own.map((name) => shortNames.get(name) ?? name).join('\n'));
    const outputs = `-o1 first.named -o2 ${part}.named`;
    binaryen(
      'wasm-split',
      `first.named -g --split-funcs @${part}.txt --placeholder-namespace ${part} ${outputs}`,
    );
  }
  for (const part of ['first', ...laterParts]) {
    binaryen('wasm-opt', `${part}.named -o ${part}.plain ${finishing.join(' ')}`);
    // An eighth smaller than gzip makes it, and small too on the many hosts that do not compress WebAssembly.
    output(zstdProgram(), ['-19', '-qf', `${part}.plain`, '-o', `${part}.wasm`]);
  }
}
