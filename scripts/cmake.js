// The two CMake builds: WebAssembly for the product, and a sanitized native one for the tests.
import { copyFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram, root, run } from './shell.js';
import { cmakeProgram, emscripten } from './toolchain.js';

const jobs = String(availableParallelism());
const generator = ['-G', findProgram('ninja') ? 'Ninja' : 'Unix Makefiles', '--log-level=WARNING'];

/** HEADOFF_QUICK=1 trades the engine's size for a much quicker build after a small change. */
export function buildWasm() {
  const { emcmake, env } = emscripten();
  const cmake = cmakeProgram();
  const [folder, unity] = process.env.HEADOFF_QUICK ? ['build/wasm', 'OFF'] : ['build/wasm-release', 'ON'];
  run(emcmake, [cmake, '-B', folder, ...generator, `-DHEADOFF_UNITY=${unity}`], env);
  run(cmake, ['--build', folder, '-j', jobs], env);
  for (const file of ['headoff.js', 'headoff.wasm']) {
    copyFileSync(join(root, folder, 'wasm/bindings', file), join(root, 'wasm/generated', file));
  }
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
