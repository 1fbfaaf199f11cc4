// node scripts/check-browsers.js [project]
// Checks that the sources use no API, CSS or HTML that the oldest supported browsers lack.
// Syntax needs no check, since Vite lowers it.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { API } from 'typescript/sync';
import { cssFeatures } from './browsers/css-features.js';
import { htmlFeatures } from './browsers/html-features.js';
import { scriptFeatures } from './browsers/script-features.js';
import { lacking } from './browsers/support.js';
import { fail, root as project } from './shell.js';

const root = process.argv[2] ?? project;
const compiler = new API({ cwd: root });
const snapshot = compiler.createSnapshot({ openProjects: [join(root, 'tsconfig.json')] });
const [{ program, checker }] = snapshot.getProjects();

/** @param {string} file */
function featuresIn(file) {
  if (extname(file) === '.css') return cssFeatures(readFileSync(file, 'utf8'));
  if (extname(file) === '.html') return htmlFeatures(readFileSync(file, 'utf8'));
  const source = program.getSourceFile(file);
  return source ? scriptFeatures(source, checker) : [];
}

/** @param {string} file */
function faultsIn(file) {
  return featuresIn(file).flatMap(({ path, offset }) => {
    const browsers = lacking(path);
    if (browsers.length === 0) return [];
    const line = readFileSync(file, 'utf8').slice(0, offset).split('\n').length;
    return `${relative(root, file)}:${line} uses ${path}, which is not in ${browsers.join(', ')}`;
  });
}

const faults = readdirSync(root)
  .filter((top) => ['wasm', 'web'].includes(top))
  .flatMap((top) => readdirSync(join(root, top), { recursive: true, withFileTypes: true }))
  .map((entry) => join(entry.parentPath, entry.name))
  .filter((file) => /\.(ts|css|html)$/.test(file) && !relative(root, file).startsWith('wasm/cli/'))
  .flatMap(faultsIn);
compiler.close();

if (faults.length > 0)
  fail(`${faults.join('\n')}\nIf the page works without it, say how in scripts/browsers/support.js.`);
console.error('The sources use nothing that the oldest supported browsers lack.');
