import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { root } from '../../wasm/support/files';

/** A folder outside the checkout that holds these files, until the test file ends. */
export function scratchFolder(files) {
  const folder = mkdtempSync(join(tmpdir(), 'headoff-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Settings that `npm test` hands down would point an inner npm at the checkout. */
export const envOutsideNpm = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)),
);

/** Packs the built package, and installs the tarball in that folder. */
export function installPacked(project) {
  const npm = (cwd, ...args) =>
    execFileSync('npm', args, { cwd, env: envOutsideNpm, encoding: 'utf8' }).trim();
  // Without scripts, since dist/ is already built.
  const tarball = npm(root, 'pack', '--ignore-scripts', '--silent', '--pack-destination', project);
  npm(project, 'install', '--offline', '--no-audit', '--loglevel=error', `./${tarball}`);
}

/** Starts a copy of the command as a server on a free port. */
export async function startServing(command) {
  const server = spawn(command, ['--port', '0', '--json'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(server.stdout, 'data');
  return { url: JSON.parse(line).url, stop: () => server.kill() };
}
