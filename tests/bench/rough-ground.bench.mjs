// Times `auto` against `astar` on the search benchmark's maps, once their ground is no longer all alike.
// `npm run bench rough-ground 10` takes 10 problems a map.
import { load } from '../../dist/package/index.js';
import { benchmarkMaps, exitWithoutMaps, readProblems, readWallMap } from './search/problems.mjs';
import { randomFrom } from './search/random.mjs';
import { geometricMean, report, rounded, timePass } from './search/timing.mjs';

const problemsOnEachMap = Number(process.argv.find((word) => /^[1-9]\d*$/.test(word)) ?? 40);
exitWithoutMaps();
const engine = await load();

function oneSlowCell({ width, walls }) {
  const slow = walls.indexOf(0, walls.length >> 1);
  return (x, y) => (y * width + x === slow ? '3' : '.');
}

function patches() {
  const below = randomFrom(1);
  const tiles = Array.from({ length: 32 * 32 }, () => '.234'[below(4)]);
  return (x, y) => tiles[(y >> 5) * 32 + (x >> 5)];
}

const grounds = [
  { name: 'one slow cell', groundOf: oneSlowCell, least: 10 },
  { name: '32 × 32 patches', groundOf: patches, least: 3 },
];

function rowsOf({ width, height, walls }, tileAt) {
  const row = (y) => Array.from({ length: width }, (_, x) => (walls[y * width + x] ? '#' : tileAt(x, y)));
  return Array.from({ length: height }, (_, y) => row(y).join(''));
}

/** Milliseconds for one query, and the costs of the paths. */
function measure(grid, problems, algorithm) {
  let costs;
  const time = timePass(() => {
    costs = problems.map(({ from, to }) => grid.findPath(from, to, { algorithm }).cost);
  });
  return { time: time / problems.length, costs };
}

let wrong = 0;
for (const { name, groundOf, least } of grounds) {
  const table = { astar: {}, auto: {}, 'speed-up': {} };
  const speedUps = benchmarkMaps.map((file) => {
    const map = readWallMap(file);
    const problems = readProblems(file, problemsOnEachMap);
    const grid = engine.grid({ rows: rowsOf(map, groundOf(map)) });
    const [astar, auto] = ['astar', 'auto'].map((algorithm) => measure(grid, problems, algorithm));
    grid.dispose();
    wrong += auto.costs.filter((cost, at) => !(Math.abs(cost - astar.costs[at]) < 1e-6)).length;
    const column = file.split('/')[1];
    table.astar[column] = rounded(astar.time);
    table.auto[column] = rounded(auto.time);
    table['speed-up'][column] = rounded(astar.time / auto.time);
    return astar.time / auto.time;
  });
  console.log(`Milliseconds of CPU time for one query, with ${name}:`);
  console.table(table);
  report(`auto over astar, with ${name}`, geometricMean(speedUps), '×', { least });
}
report('answers that differ from those of astar', wrong, '', { most: 0 });
