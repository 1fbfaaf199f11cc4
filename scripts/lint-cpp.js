// clang-format and clang-tidy over the C++ in the given folders, or over all of it.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { configureNative } from './cmake.js';
import { fail, root, run } from './shell.js';
import { clangTool, emscripten } from './toolchain.js';

/** @param {string[]} folders */
function sourcesIn(folders) {
  const args = ['ls-files', '--cached', '--others', '--exclude-standard', ...folders];
  const listing = execFileSync('git', args, { cwd: root, encoding: 'utf8' });
  return listing.split('\n').filter((file) => /\.[ch]pp$/.test(file));
}

/** The include folders of the native build, and Embind's headers without the rest of its sysroot. */
function compilerFlags() {
  configureNative();
  const commands = readFileSync(join(root, 'build/native/compile_commands.json'), 'utf8');
  const includes = new Set(commands.match(/-I\S+|-isystem \S+/g));
  const { emcmake, env } = emscripten();
  const home = execFileSync(join(dirname(emcmake), 'em-config'), ['EMSCRIPTEN_ROOT'], {
    env,
    encoding: 'utf8',
  });
  const embind = ['-idirafter', join(home.trim(), 'system', 'include')];
  return ['-std=c++20', '-DHEADOFF_ROOT=""', ...[...includes].flatMap((flag) => flag.split(' ')), ...embind];
}

/**
 * Standard headers take most of clang-tidy's time, so a folder's files are checked as one unit.
 * @param {string} folder
 * @param {string[]} files
 * @param {string[]} flags
 * @returns {Promise<boolean>} Whether the folder is clean.
 */
function tidyFolder(folder, files, flags) {
  const unit = join(root, 'build', 'tidy', `${folder.replaceAll('/', '-')}.cpp`);
  mkdirSync(dirname(unit), { recursive: true });
  const own = files.filter((file) => dirname(file) === folder && file.endsWith('.cpp'));
  writeFileSync(unit, own.map((file) => `#include "${join(root, file)}"\n`).join(''));
  const args = ['--quiet', `--header-filter=${join(root, folder)}/`, unit, '--', ...flags];
  return new Promise((resolve) => {
    execFile(clangTool('clang-tidy'), args, { maxBuffer: 1 << 26 }, (error, findings) => {
      console.log(error ? findings || error.message : `clang-tidy: ${folder} is clean`);
      resolve(!error);
    });
  });
}

const files = sourcesIn(process.argv.slice(2));
run(clangTool('clang-format'), ['--dry-run', '--Werror', ...files]);

const flags = compilerFlags();
const waiting = [...new Set(files.map((file) => dirname(file)))];
let clean = true;
const workers = Array.from({ length: availableParallelism() }, async () => {
  for (let folder = waiting.pop(); folder; folder = waiting.pop()) {
    if (!(await tidyFolder(folder, files, flags))) clean = false;
  }
});
await Promise.all(workers);
if (!clean) fail('clang-tidy found faults.');
