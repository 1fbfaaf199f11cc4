import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

/**
 * Writes the service worker, with the list of files to keep. Its text changes whenever one of them does,
 * which is how browsers learn of a new release.
 * @param {string} folder
 */
export function writeServiceWorker(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();
  const digest = createHash('sha256');
  for (const file of files) digest.update(readFileSync(join(folder, file)));
  const site = JSON.stringify({ version: digest.digest('hex').slice(0, 16), files });
  const source = readFileSync(join(root, 'scripts/service-worker.js'), 'utf8');
  writeFileSync(
    join(folder, 'service-worker.js'),
    source.replace("JSON.parse('SITE')", () => site),
  );
}
