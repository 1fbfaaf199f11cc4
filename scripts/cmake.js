// The two CMake builds: WebAssembly for the product, and a sanitized native one for the tests.
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram, run } from './shell.js';
import { cmakeProgram, emscripten } from './toolchain.js';

const jobs = String(availableParallelism());
const generator = ['-G', findProgram('ninja') ? 'Ninja' : 'Unix Makefiles', '--log-level=WARNING'];

/** HEADOFF_QUICK=1 trades the engine's size and some speed for a much faster link. */
export function buildWasm() {
  const { emcmake, env } = emscripten();
  const cmake = cmakeProgram();
  const level = `-DHEADOFF_LINK_LEVEL=${process.env.HEADOFF_QUICK ? '-O1' : '-O3'}`;
  run(emcmake, [cmake, '-B', 'build/wasm', ...generator, level], env);
  run(cmake, ['--build', 'build/wasm', '-j', jobs], env);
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
