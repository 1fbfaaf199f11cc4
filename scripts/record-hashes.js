// Rewrites tests/example-hashes.json from the built engine. Run it after adding or editing an example, or
// after correcting a result. With --release it also freezes the hashes, so that the next change to one must
// raise the simulation version.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runnerImport } from 'vite';
import {
  latestRelease,
  readExample,
  readJson,
  recordedFile,
  releasesFolder,
  snapshotOf,
  untilOf,
  versionFault,
} from './example-hashes.js';
import { startRawEngine } from './raw-engine.js';
import { fail, root } from './shell.js';

/**
 * @param {string} path
 * @param {unknown} value
 */
const writeJson = (path, value) => writeFileSync(join(root, path), `${JSON.stringify(value, null, 2)}\n`);

/** @type {(path: string) => Promise<any>} */
const importTypeScript = async (path) => (await runnerImport(join(root, path))).module;

const { bindings } = await startRawEngine();
await (await importTypeScript('wasm/engine/load-sandbox.ts')).loadSandbox(bindings);
const recorded = readJson(recordedFile);
const names = readdirSync(join(root, 'core/scenes')).map((file) => basename(file, '.json'));
recorded.hashes = {};
for (const name of names.sort()) {
  const report = bindings.runScene(JSON.stringify(readExample(name)), untilOf(recorded, name));
  if (bindings.hasFailed()) fail(`${name}: ${JSON.parse(bindings.takeFailure()).message}`);
  recorded.hashes[name] = JSON.parse(report).hash;
}
writeJson(recordedFile, recorded);

const snapshot = snapshotOf(recorded);
const fault = versionFault(snapshot, latestRelease());
if (fault) fail(`${recordedFile}: ${fault}`);
if (process.argv.includes('--release'))
  writeJson(`${releasesFolder}/simulation-${recorded.simulationVersion}.json`, snapshot);
