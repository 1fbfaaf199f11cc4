// node tests/fuzz/import/run.mjs <format> [minutes] [first seed], after a build of the package.
import { load } from '../../../dist/package/index.js';
import { formats } from './levels.mjs';
import { trial } from './trial.mjs';

const [format, minutes = 10, firstSeed = 1] = process.argv.slice(2);
if (!Object.hasOwn(formats, format)) {
  console.error(`Name one of the formats ${Object.keys(formats).join(', ')}.`);
  process.exit(2);
}

const engine = await load();
const end = performance.now() + 60_000 * minutes;
const totals = { tried: 0, read: 0, failed: 0 };
const messages = new Set();
let slowest = { seed: 0, milliseconds: 0 };
for (let seed = Number(firstSeed); performance.now() < end; seed++) {
  const before = process.cpuUsage();
  try {
    const { tried, read } = await trial(engine, format, seed);
    totals.tried += tried;
    totals.read += read;
  } catch (error) {
    totals.failed++;
    const kind = error.message.replace(/\d+/g, '').slice(0, 40);
    if (!messages.has(kind)) console.error(`Seed ${seed}: ${error.stack}`);
    messages.add(kind);
  }
  const milliseconds = Math.round(process.cpuUsage(before).user / 1000);
  if (milliseconds > slowest.milliseconds) slowest = { seed, milliseconds };
}
console.log(
  `${format}: ${minutes} minutes, ${totals.tried} inputs, ${totals.read} read, ${totals.failed} failed.`,
  `The slowest seed, ${slowest.seed}, took ${slowest.milliseconds} ms.`,
);
process.exitCode = Number(totals.failed > 0);
