// The recorded hashes of the examples, and the rule that ties them to the simulation version.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

/**
 * @typedef {{ simulationVersion: number, until: number, shorter: Record<string, number>, hashes: Record<string, string> }} Recorded
 * @typedef {{ simulationVersion: number, runs: Record<string, { input: string, hash: string }> }} Snapshot
 */

export const recordedFile = 'tests/example-hashes.json';
export const releasesFolder = 'tests/released/hashes';

/** @param {string} path */
export const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** @param {string} name */
export const readExample = (name) => readJson(`core/scenes/${name}.json`);

/**
 * @param {Recorded} recorded
 * @param {string} name
 */
export const untilOf = (recorded, name) => recorded.shorter[name] ?? recorded.until;

/**
 * Each hash, beside a digest of all that its run was given.
 * @param {Recorded} recorded
 * @returns {Snapshot}
 */
export function snapshotOf(recorded, sceneOf = readExample) {
  const runs = Object.entries(recorded.hashes).map(([name, hash]) => {
    const played = { ...sceneOf(name), title: '', description: '', topic: '', view: '' };
    const settings = Object.entries(played).sort(([a], [b]) => (a < b ? -1 : 1));
    const digest = createHash('sha256').update(JSON.stringify([settings, untilOf(recorded, name)]));
    return [name, { input: digest.digest('hex').slice(0, 16), hash }];
  });
  return { simulationVersion: recorded.simulationVersion, runs: Object.fromEntries(runs) };
}

/** @returns {Snapshot} */
export function latestRelease() {
  const releases = readdirSync(join(root, releasesFolder)).map((file) =>
    readJson(`${releasesFolder}/${file}`),
  );
  return releases.sort((a, b) => a.simulationVersion - b.simulationVersion).at(-1);
}

/**
 * What is wrong with the present simulation version, if anything.
 * @param {Snapshot} present
 * @param {Snapshot} released
 */
export function versionFault(present, released) {
  const next = released.simulationVersion + 1;
  if (present.simulationVersion === next) return undefined;
  if (present.simulationVersion !== released.simulationVersion)
    return `simulationVersion must be the released ${released.simulationVersion}, or ${next}.`;
  const changed = Object.entries(present.runs)
    .filter(
      ([name, { input, hash }]) => released.runs[name]?.input === input && released.runs[name].hash !== hash,
    )
    .map(([name]) => name);
  if (changed.length === 0) return undefined;
  return `Unedited examples have new hashes: ${changed.join(', ')}. Raise simulationVersion to ${next}.`;
}
