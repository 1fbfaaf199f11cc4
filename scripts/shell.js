// Runs before `npm install`, so it may import nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program from the project's root, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  // Progress goes to standard error, since `npm pack --json` owns standard output.
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: ['inherit', 2, 2] });
  if (status !== 0) fail(error?.message ?? `Failed: ${program} ${args.join(' ')}`);
}

/**
 * Runs a command from an installed npm package.
 * @param {string} name
 * @param {string[]} args
 */
export function runPackage(name, args) {
  run(join(root, 'node_modules', '.bin', name), args);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    fail(
      'The browser tests need Chromium. Put it on PATH (on Debian: apt install chromium), or set CHROMIUM.',
    )
  );
}
