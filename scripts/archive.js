// node scripts/archive.js [folder]
// Writes the built site as a zip, and the package as npm's tarball, to that folder or else build/release.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { root, run } from './shell.js';
import { filesIn } from './site/files.js';

const folder = resolve(process.argv[2] ?? join(root, 'build/release'));
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const site = join(root, 'dist/site');
const name = `headoff-site-${version}`;

mkdirSync(folder, { recursive: true });
const entries = filesIn(site).map((file) => [`${name}/${file}`, readFileSync(join(site, file))]);
writeFileSync(join(folder, `${name}.zip`), zipSync(Object.fromEntries(entries)));
// Without scripts, since dist/ is already built.
run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
