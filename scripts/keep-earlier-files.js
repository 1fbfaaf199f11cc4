// node scripts/keep-earlier-files.js <address of the published site>
import { join } from 'node:path';
import { fail, root } from './shell.js';
import { keepEarlierFiles } from './site/earlier-files.js';

const address = process.argv[2] ?? fail('Give the address of the published site.');
const files = await keepEarlierFiles(join(root, 'dist/site'), address).catch((error) =>
  fail(`The earlier files could not be fetched from ${address}: ${error.message}`),
);
console.log(`dist/site now also holds ${files.length} files of earlier releases.`);
