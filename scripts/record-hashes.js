// Rewrites tests/example-hashes.json from the built package. Run it after adding or editing an example, or
// after correcting a result; in the last case, raise `simulationVersion` there too.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './shell.js';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** @type {typeof import('../wasm/index')} */
const { load } = await import(new URL('../dist/package/index.js', import.meta.url).href);
const engine = await load();
const path = 'tests/example-hashes.json';
const recorded = readJson(path);
const names = readdirSync(join(root, 'core/scenes')).map((file) => basename(file, '.json'));
recorded.hashes = {};
for (const name of names.sort()) {
  const until = recorded.shorter[name] ?? recorded.until;
  recorded.hashes[name] = engine.run(readJson(`core/scenes/${name}.json`), { until }).hash;
}
writeFileSync(join(root, path), `${JSON.stringify(recorded, null, 2)}\n`);
