import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** A file that Vite has named after its contents. Such a name never stands for anything else. */
export const hashedName = /^(assets|embed)\/[\w.-]+-[\w-]{8}\.\w+$/;

/**
 * Every file below a folder, by its path from there.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();
}
