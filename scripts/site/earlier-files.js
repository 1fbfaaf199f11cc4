// Other people's pages hold on to a release's script, and no service worker of ours looks after them. So a
// deployment also holds the hashed files of the releases before it, for a while.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, hashedName } from './files.js';

/** Gives each hashed file the time of the first deployment that did not need it, or null. */
const listName = 'hashed-files.json';
const keptFor = 30 * 24 * 60 * 60 * 1000;

/**
 * @param {string} folder
 * @param {Record<string, number>} [retired]
 */
export function writeFileList(folder, retired = {}) {
  const hashed = filesIn(folder).filter((file) => hashedName.test(file));
  const list = Object.fromEntries(hashed.map((file) => [file, retired[file] ?? null]));
  writeFileSync(join(folder, listName), JSON.stringify(list));
}

/**
 * Undefined if the host has no such file.
 * @param {URL} url
 */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

/**
 * Copies them from the published site into a fresh build.
 * @param {string} folder
 * @param {string} address
 * @returns {Promise<string[]>} The files that it added.
 */
export async function keepEarlierFiles(folder, address, now = Date.now()) {
  const site = address.replace(/\/?$/, '/');
  /** @type {Record<string, number | null>} */
  const published = (await (await download(new URL(listName, site)))?.json()) ?? {};
  /** @type {Record<string, number>} */
  const retired = {};
  for (const [file, time] of Object.entries(published)) {
    const since = time ?? now;
    if (!hashedName.test(file) || existsSync(join(folder, file)) || now - since > keptFor) continue;
    const response = await download(new URL(file, site));
    if (!response) continue;
    writeFileSync(join(folder, file), Buffer.from(await response.arrayBuffer()));
    retired[file] = since;
  }
  writeFileList(folder, retired);
  return Object.keys(retired);
}
