// clang-format and clang-tidy over the C++ in the given folders, or over all of it.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { configureNative } from './cmake.js';
import { fail, root, run } from './shell.js';
import { clangFormat, clangTidy, emscripten } from './toolchain.js';

/** @param {string[]} folders */
function sourcesIn(folders) {
  const args = ['ls-files', '--cached', '--others', '--exclude-standard', ...folders];
  const listing = execFileSync('git', args, { cwd: root, encoding: 'utf8' });
  return listing.split('\n').filter((file) => /\.[ch]pp$/.test(file));
}

/** @param {string[]} args */
function askEmscripten(...args) {
  const { emcmake, env } = emscripten();
  return execFileSync(join(dirname(emcmake), 'em++'), args, { env, encoding: 'utf8' }).trim();
}

function compilerFlags() {
  configureNative();
  const commands = readFileSync(join(root, 'build/native/compile_commands.json'), 'utf8');
  const includes = [...new Set(commands.match(/-I\S+|-isystem \S+/g))].flatMap((flag) => flag.split(' '));
  // conda-forge's clang-tidy comes without Clang's own headers, such as stddef.h.
  const common = ['-std=c++20', `-resource-dir=${askEmscripten('-print-resource-dir')}`];
  return {
    native: [...common, '-DHEADOFF_ROOT=""', ...includes],
    wasm: [
      ...common,
      `-I${join(root, 'core')}`,
      `-I${join(root, 'core/include')}`,
      ...askEmscripten('--cflags', '-fwasm-exceptions').split(' '),
    ],
  };
}

/**
 * Standard headers take most of clang-tidy's time, so a folder's files are checked as one unit.
 * Fuzz targets all define the same function, so each is a unit by itself.
 * @param {string} file
 */
const unitOf = (file) => (file.startsWith('tests/fuzz/') ? file : dirname(file));

/**
 * @param {string} name
 * @param {string[]} files
 * @param {string[]} flags
 * @returns {Promise<boolean>} Whether the unit is clean.
 */
function tidyUnit(name, files, flags) {
  const unit = join(root, 'build', 'tidy', `${name.replaceAll('/', '-')}.cpp`);
  mkdirSync(dirname(unit), { recursive: true });
  writeFileSync(unit, files.map((file) => `#include "${join(root, file)}"\n`).join(''));
  const args = ['--quiet', `--header-filter=^${join(root, name)}`, unit, '--', ...flags];
  return new Promise((resolve) => {
    execFile(clangTidy(), args, { maxBuffer: 1 << 26 }, (error, findings) => {
      console.log(error ? findings || error.message : `clang-tidy: ${name} is clean`);
      resolve(!error);
    });
  });
}

const files = sourcesIn(process.argv.slice(2));
run(clangFormat(), ['--dry-run', '--Werror', ...files]);

const { native, wasm } = compilerFlags();
const waiting = [...new Set(files.map(unitOf))];
let clean = true;
const workers = Array.from({ length: availableParallelism() }, async () => {
  for (let name = waiting.pop(); name; name = waiting.pop()) {
    const own = files.filter((file) => unitOf(file) === name);
    if (!(await tidyUnit(name, own, name.startsWith('wasm/') ? wasm : native))) clean = false;
  }
});
await Promise.all(workers);
if (!clean) fail('clang-tidy found faults.');
