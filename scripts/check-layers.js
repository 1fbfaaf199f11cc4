// Checks the folders of docs/architecture.md: each uses only those before it, algorithms know nothing of
// scenes, and the public headers stand by themselves.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fail, root as project } from './shell.js';

const root = process.argv[2] ?? project;

/**
 * @param {string} parent
 * @param {string} names
 */
const within = (parent, names) => names.split(' ').map((name) => `${parent}/${name}`);

const algorithms = within('core', 'search mesh traffic fleet pursuit motion mind game');
const layers = [
  ...within('core', 'base space'),
  ...algorithms,
  ...within('core', 'c_api scene sim'),
  ...within('core/tasks', 'scripted scenery traffic pursuit mesh probing steering code exploring mind'),
  ...within('core', 'tasks scenes'),
  ...within('wasm', 'bindings generated engine link import shrink challenge api'),
  ...within('web', 'render player editor panels element site app learn challenges'),
  'wasm/cli',
];
const publicFolder = 'core/include/';
// These only gather or rename other public headers.
const gatherers = /^core\/include\/(headoff\.hpp|base\/json\.hpp|world\/)/;

/** @param {string} path */
function layerOf(path) {
  const inLayer = `${path.replace(publicFolder, 'core/')}/`;
  return layers.findIndex((layer) => inLayer.startsWith(`${layer}/`));
}

/**
 * The project's paths that a source file includes or imports.
 * @param {string} file
 */
function usesOf(file) {
  const text = readFileSync(join(root, file), 'utf8');
  if (file.endsWith('.ts')) {
    const imports = text.matchAll(/(?:from |import ?\(?|import\.meta\.glob(?:<.*?>)?\(\s*)'(\.[^']*)'/g);
    return [...imports].map(([, path]) => join(dirname(file), path));
  }
  const includes = [...text.matchAll(/#include "(\w+\/.+|headoff\.hpp)"/g)].map(([, path]) => path);
  return includes.map((path) => (existsSync(join(root, publicFolder, path)) ? publicFolder : 'core/') + path);
}

/**
 * @param {string} file
 * @param {string} used
 * @returns {string | undefined} What is wrong with that use.
 */
function faultOf(file, used) {
  if (file.startsWith(publicFolder) && !used.startsWith(publicFolder)) return 'which is not public';
  if (gatherers.test(file)) return undefined;
  if (gatherers.test(used)) return 'which is for programs outside';
  if (layerOf(used) > layerOf(file)) return 'which comes after it';
  const isAlgorithm = algorithms.includes(layers[layerOf(file)]);
  if (isAlgorithm && used === 'core/base/text.hpp') return 'but an algorithm gives its reasons as data';
  return undefined;
}

/** @param {string} file */
function faultsIn(file) {
  if (layerOf(file) < 0 && !gatherers.test(file)) return [`${file} is in no layer`];
  return usesOf(file).flatMap((used) => {
    const fault = faultOf(file, used);
    return fault ? [`${file} uses ${used}, ${fault}`] : [];
  });
}

const faults = ['core', 'wasm', 'web']
  .flatMap((top) => readdirSync(join(root, top), { recursive: true, withFileTypes: true }))
  .map((entry) => relative(root, join(entry.parentPath, entry.name)))
  .filter((file) => /\.([ch]pp|ts)$/.test(file) && file.split('/').length > 2)
  .flatMap(faultsIn);

if (faults.length > 0) fail(faults.join('\n'));
console.log('Every folder uses only those before it.');
