// Finds the build tools on PATH, or installs pinned versions from conda-forge into a per-user cache.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fail, findProgram, root, run } from './shell.js';

// cmake/libraries.cmake uses the same folder.
const cache =
  process.env.HEADOFF_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'headoff');

export function installPackages() {
  const installed = statSync(join(root, 'node_modules', '.package-lock.json'), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs) return;
  run('npm', ['install', '--include=dev', '--ignore-scripts', '--no-save']);
}

/**
 * @param {string} name
 * @param {string} version
 * @param {string} [notice] Shown when the package has to be installed.
 * @returns {string} The prefix that holds the package.
 */
function condaPackage(name, version, notice = '') {
  const prefix = join(cache, `${name}-${version}`);
  const finished = join(prefix, '.headoff-installed');
  if (existsSync(finished)) return prefix;
  const conda =
    findProgram('micromamba', 'mamba', 'conda') ??
    fail(`Headoff needs ${name} ${version}. Put it on PATH, or install micromamba, mamba or conda.`);
  console.error(`Installing ${name} ${version} from conda-forge into ${prefix}. ${notice}`);
  rmSync(prefix, { recursive: true, force: true });
  run(conda, [
    'create',
    '-y',
    '-q',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    `${name}=${version}`,
  ]);
  writeFileSync(finished, '');
  return prefix;
}

/**
 * The program's path, if it is on PATH with a version from `least` up to, but not including, `below`.
 * @param {string} name
 * @param {string} least
 * @param {string} [below]
 */
function suitable(name, least, below = '9999') {
  const program = findProgram(name);
  const version =
    program && spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout?.match(/\d+\.\d+/)?.[0];
  const { compare } = new Intl.Collator('en', { numeric: true });
  return version && compare(version, least) >= 0 && compare(version, below) < 0 ? program : undefined;
}

export function cmakeProgram() {
  return suitable('cmake', '3.21') ?? join(condaPackage('cmake', '3.31'), 'bin', 'cmake');
}

export function zstdProgram() {
  return findProgram('zstd') ?? join(condaPackage('zstd', '1.5'), 'bin', 'zstd');
}

export function actionlint() {
  return suitable('actionlint', '1.7') ?? join(condaPackage('actionlint', '1.7'), 'bin', 'actionlint');
}

/** Layout changes between major versions, so the version is fixed. */
export function clangFormat() {
  return suitable('clang-format', '14', '15') ?? join(condaPackage('clang-format', '14'), 'bin/clang-format');
}

/** Fixed, as findings change too. Debian's version 14 cannot read Embind's headers. */
export function clangTidy() {
  return suitable('clang-tidy', '22', '23') ?? join(condaPackage('clang-tools', '22.1'), 'bin/clang-tidy');
}

/** Emscripten's CMake wrapper and its environment, which holds another Node and so is for builds alone. */
export function emscripten() {
  const compiler = suitable('em++', '4.0');
  if (compiler) return { emcmake: join(dirname(compiler), 'emcmake'), env: process.env };
  const notice = 'The first link then builds its system libraries, for about two minutes.';
  const bin = join(condaPackage('emscripten', '4.0.9', notice), 'bin');
  const env = {
    ...process.env,
    PATH: `${bin}${delimiter}${process.env.PATH}`,
    // The binaryen that comes with this package fails an -O3 link.
    EM_BINARYEN_ROOT: condaPackage('binaryen', '121'),
  };
  return { emcmake: join(bin, 'emcmake'), env };
}

/**
 * The folder of Binaryen's programs.
 * @param {NodeJS.ProcessEnv} env Emscripten's.
 */
export function binaryenFolder(env) {
  const prefix = spawnSync('em-config', ['BINARYEN_ROOT'], { env, encoding: 'utf8' }).stdout;
  return join(prefix?.trim() || fail("Emscripten's em-config does not say where Binaryen is."), 'bin');
}
