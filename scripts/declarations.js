// The package's types: what tsc emits, cut down to the files that the entries reach.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root, runPackage } from './shell.js';

const emitted = join(root, 'build/types');
const published = join(root, 'dist/package/types');
const relativeImport = /(?<=(?:from |import ?\(?)['"])\.\.?(?:\/[^'"]*)?(?=['"])/g;
// Users' own settings may predate Symbol.dispose.
const preamble = '/// <reference lib="esnext.disposable" />\n';

/**
 * Node's module resolution wants each import spelled in full, as ./name.js.
 * @param {string} module A path under the emitted folder, without its extension.
 */
function publish(module) {
  const target = join(published, `${module}.d.ts`);
  if (existsSync(target)) return;
  /** @type {string[]} */
  const imported = [];
  const text = readFileSync(join(emitted, `${module}.d.ts`), 'utf8').replace(relativeImport, (specifier) => {
    const bare = specifier.replace(/\.[jt]s$/, '');
    const file = existsSync(join(emitted, dirname(module), `${bare}.d.ts`)) ? bare : `${bare}/index`;
    imported.push(join(dirname(module), file));
    return `${file}.js`;
  });
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text.includes('Symbol.dispose') ? preamble + text : text);
  imported.forEach(publish);
}

export function buildDeclarations() {
  rmSync(emitted, { recursive: true, force: true });
  runPackage('tsc', ['-p', 'tsconfig.package.json']);
  ['wasm/index', 'wasm/game', 'web/element/index'].forEach(publish);
}
