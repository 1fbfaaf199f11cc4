// The Moving AI benchmarks, read without the engine.
import { existsSync, readFileSync } from 'node:fs';

const folder = new URL('../../../../shared/data/movingai/', import.meta.url);
const linesOf = (file) => readFileSync(new URL(file, folder), 'utf8').trim().split(/\r?\n/);

export const benchmarkMaps = [
  'dao/brc202d',
  'sc1/Aftershock',
  'maze/maze512-32-0',
  'room/8room_000',
  'street/Paris_1_1024',
  'random/random512-25-0',
];

export function exitWithoutMaps() {
  if (existsSync(folder)) return;
  console.log('Skipped: the Moving AI maps are not in ../shared/data/movingai.');
  process.exit(0);
}

export function readWallMap(name) {
  const rows = linesOf(`${name}.map`).slice(4);
  const walls = Uint8Array.from(rows.join(''), (symbol) => ('.GS'.includes(symbol) ? 0 : 1));
  return { width: rows[0].length, height: rows.length, walls };
}

/** Evenly spaced through the scenario file, which is sorted by length. */
export function readProblems(name, count) {
  const rows = linesOf(`${name}.map.scen`).slice(1);
  const taken = Math.min(count, rows.length);
  return Array.from({ length: taken }, (_, index) => {
    const row = rows[Math.floor(((index + 0.5) * rows.length) / taken)];
    const [fromX, fromY, toX, toY, length] = row.trim().split(/\s+/).slice(-5).map(Number);
    return { from: [fromX, fromY], to: [toX, toY], length };
  });
}

/** Published lengths are rounded. */
export const matches = (cost, length) => Math.abs(cost - length) <= 0.0051 + 1e-6 * length;
