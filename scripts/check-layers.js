// Checks that each folder uses only itself and the folders before it in this list.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fail, root } from './shell.js';

const layers = [
  ...['base', 'space', 'search', 'traffic', 'pursuit', 'motion', 'mind', 'scene', 'sim'].map(
    (name) => `core/${name}`,
  ),
  ...['scripted', 'scenery', 'traffic', 'pursuit', 'probing', 'steering', 'mind'].map(
    (name) => `core/tasks/${name}`,
  ),
  ...['core/tasks', 'core/scenes'],
  ...['bindings', 'generated', 'engine', 'link', 'import', 'api', 'cli'].map((name) => `wasm/${name}`),
  ...['render', 'player', 'editor', 'panels', 'element', 'app', 'learn'].map((name) => `web/${name}`),
];

/** @param {string} path */
const layerOf = (path) => layers.findIndex((layer) => `${path}/`.startsWith(`${layer}/`));

/**
 * The project's paths that a source file includes or imports.
 * @param {string} file
 */
function usesOf(file) {
  const text = readFileSync(join(root, file), 'utf8');
  if (/\.[ch]pp$/.test(file))
    return [...text.matchAll(/#include "(\w+\/.+)"/g)].map(([, path]) => `core/${path}`);
  const imports = text.matchAll(/(?:from |import ?\(?|import\.meta\.glob(?:<.*?>)?\(\s*)'(\.[^']*)'/g);
  return [...imports].map(([, path]) => join(dirname(file), path));
}

const faults = ['core', 'wasm', 'web']
  .flatMap((top) => readdirSync(join(root, top), { recursive: true, withFileTypes: true }))
  .map((entry) => relative(root, join(entry.parentPath, entry.name)))
  .filter((file) => /\.([ch]pp|ts)$/.test(file) && file.split('/').length > 2)
  .flatMap((file) => {
    if (layerOf(file) < 0) return [`${file} is in no layer`];
    const later = usesOf(file).filter((used) => layerOf(used) > layerOf(file));
    return later.map((used) => `${file} uses ${used}, which comes after it`);
  });

if (faults.length > 0) fail(faults.join('\n'));
console.log('Every folder uses only those before it.');
