import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, hashedName } from './files.js';

/** No page needs these, and some hosts turn Markdown into HTML. */
const unneeded = /\.md$|^embed\/headoff\.wasm$|^service-worker\.js$/;

/**
 * Writes the service worker, with the list of files to keep. Its text changes whenever one of them does,
 * which is how browsers learn of a new release.
 * @param {string} folder
 */
export function writeServiceWorker(folder) {
  const files = filesIn(folder).filter((file) => !unneeded.test(file));
  const digest = createHash('sha256');
  for (const file of files) digest.update(readFileSync(join(folder, file)));
  const site = { version: digest.digest('hex').slice(0, 16), hashedName: hashedName.source, files };
  const source = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8');
  writeFileSync(
    join(folder, 'service-worker.js'),
    source.replace("JSON.parse('SITE')", () => JSON.stringify(site)),
  );
}
