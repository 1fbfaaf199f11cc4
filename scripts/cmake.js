// The CMake builds: WebAssembly for the product, and native ones for the tests.
import { copyFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSandbox } from './sandbox.js';
import { findProgram, root, run } from './shell.js';
import { laterParts, packEngine, splitEngine } from './split-engine.js';
import { cmakeProgram, emscripten } from './toolchain.js';

const jobs = String(availableParallelism());
const generator = ['-G', findProgram('ninja') ? 'Ninja' : 'Unix Makefiles', '--log-level=WARNING'];

const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @param {string} file */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * HEADOFF_QUICK=1 trades the engine's size for a much quicker build. All of it is then in its first part,
 * and it serves as `headoff/game` too.
 */
export async function buildWasm() {
  const { emcmake, env } = emscripten();
  const cmake = cmakeProgram();
  const quick = Boolean(process.env.HEADOFF_QUICK);
  const folder = quick ? 'build/wasm-quick' : 'build/wasm-release';
  run(emcmake, [cmake, '-B', folder, ...generator, `-DHEADOFF_QUICK=${quick}`], env);
  run(cmake, ['--build', folder, '--target', 'headoff', ...(quick ? [] : ['headoff-game']), '-j', jobs], env);

  const built = (file = '') => join(root, folder, 'wasm/bindings', file);
  const generated = (/** @type {string} */ file) => join(root, 'wasm/generated', file);
  const sourcesOfSplit = [built('headoff.wasm'), join(root, 'scripts/split-engine.js')];
  const splitAt = Math.min(...laterParts.map((part) => changedAt(built(`${part}.wasm`))));
  if (quick) for (const part of laterParts) writeFileSync(built(`${part}.wasm`), emptyModule);
  else if (sourcesOfSplit.some((file) => changedAt(file) > splitAt)) await splitEngine(built(), env);
  buildSandbox(join(root, folder), env);
  if (!quick) packEngine(built(), 'headoff-game', env);
  copyFileSync(built(quick ? 'headoff.js' : 'headoff-game.js'), generated('headoff-game.js'));
  copyFileSync(built(quick ? 'headoff.wasm' : 'headoff-game.packed'), generated('headoff-game.wasm'));
  copyFileSync(built('headoff.js'), generated('headoff.js'));
  copyFileSync(built(quick ? 'headoff.wasm' : 'whole.wasm'), generated('headoff.wasm'));
  copyFileSync(built(quick ? 'headoff.wasm' : 'first.wasm'), generated('headoff-first.wasm'));
  for (const part of laterParts) copyFileSync(built(`${part}.wasm`), generated(`headoff-${part}.wasm`));
}

export function configureNative() {
  run(cmakeProgram(), ['-B', 'build/native', ...generator, '-DHEADOFF_SANITIZE=ON']);
}

export function testNative() {
  const cmake = cmakeProgram();
  configureNative();
  run(cmake, ['--build', 'build/native', '-j', jobs]);
  // Verbose, so that tests skipped for want of ../shared are seen.
  run(join(dirname(cmake), 'ctest'), ['--test-dir', 'build/native', '-j', jobs, '--verbose']);
}

/** An optimiser may round otherwise than the sanitized build does. Only the core and one program are built. */
export function testOptimisedHashes() {
  const cmake = cmakeProgram();
  run(cmake, ['-B', 'build/optimised', ...generator, '-DCMAKE_BUILD_TYPE=Release']);
  run(cmake, ['--build', 'build/optimised', '--target', 'check_hashes', '-j', jobs]);
  const only = ['-R', '^hashes$', '--no-tests=error', '--output-on-failure'];
  run(join(dirname(cmake), 'ctest'), ['--test-dir', 'build/optimised', ...only]);
}
