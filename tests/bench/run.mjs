// npm run bench [name]: runs each *.bench.mjs whose name has that text, in a process of its own.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const run = (...parts) => spawnSync(process.execPath, parts, { stdio: 'inherit' }).status === 0;

const [wanted = '', ...rest] = process.argv.slice(2);
const names = readdirSync(pathOf('.'))
  .filter((file) => file.endsWith('.bench.mjs'))
  .map((file) => file.slice(0, -'.bench.mjs'.length));
const chosen = names.includes(wanted) ? [wanted] : names.filter((name) => name.includes(wanted));
if (chosen.length === 0) {
  console.error(`No benchmark is called "${wanted}". There are: ${names.join(', ')}.`);
  process.exit(2);
}
if (!existsSync(pathOf('../../dist/package/index.js')) && !run(pathOf('../../scripts/build.js')))
  process.exit(1);

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
console.log('Timing dist/package, as `npm run build` last left it.');
const failed = chosen.filter((name) => {
  console.log(`\n== ${name} ==`);
  return !run(pathOf(`${name}.bench.mjs`), ...rest);
});
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}`);
  process.exit(1);
}
