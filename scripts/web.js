// The products under dist/, made from the sources and the WebAssembly in wasm/generated.
import { appendFileSync, chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildDeclarations } from './declarations.js';
import { fail, root, runPackage } from './shell.js';
import { writeFileList } from './site/earlier-files.js';
import { writeServiceWorker } from './site/offline.js';

/** @param {string} mode One of the products of vite.config.ts. */
function bundle(mode) {
  runPackage('vite', ['build', '--mode', mode, '--logLevel', 'warn']);
}

/**
 * @param {string} from
 * @param {string} to
 */
function copy(from, to) {
  cpSync(join(root, from), join(root, to), { recursive: true });
}

/** For "Open in playground": only this copy of the script is known to have one beside it. */
const pointerToPlayground = `\nglobalThis[Symbol.for('headoff.playground')]=new URL('../index.html',import.meta.url).href;\n`;

/** @type {Record<string, () => void>} */
const builders = {
  embed() {
    bundle('embed');
    // For pages that pass it to load({ wasmUrl }). Figures fetch its parts.
    copy('wasm/generated/headoff.wasm', 'dist/embed/headoff.wasm');
    bundle('standalone');
    copy('build/standalone/headoff-standalone.js', 'dist/embed/headoff-standalone.js');
  },
  site() {
    bundle('site');
    bundle('guard');
    copy('dist/embed', 'dist/site/embed');
    appendFileSync(join(root, 'dist/site/embed/headoff.js'), pointerToPlayground);
    copy('core/scenes', 'dist/site/scenes');
    writeServiceWorker(join(root, 'dist/site'));
    writeFileList(join(root, 'dist/site'));
  },
  package() {
    bundle('package');
    chmodSync(join(root, 'dist/package/cli.js'), 0o755);
    buildDeclarations();
  },
};

/** @param {string[]} [names] The products to build; without any, all. */
export function buildWeb(names = []) {
  const known = Object.keys(builders);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) fail(`There is no product "${unknown}". Choose from ${known.join(', ')}.`);
  const wanted = new Set(names.length > 0 ? names : known);
  // The site holds a copy of the embed script, for snippets to point at.
  if (wanted.has('site')) wanted.add('embed');
  for (const name of known.filter((name) => wanted.has(name))) {
    console.error(`Building dist/${name}`);
    builders[name]();
  }
}
