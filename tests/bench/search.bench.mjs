// Times the public findPath against a tuned JavaScript A* and four npm packages, checking every answer.
// `npm run bench search ours` leaves out the packages, which take minutes; `… search 10` takes 10 problems a map.
import { load } from '../../dist/package/index.js';
import { BaselineAStar } from './search/baseline-astar.mjs';
import { benchmarkMaps, exitWithoutMaps, matches, readProblems, readWallMap } from './search/problems.mjs';
import { eightWayRivals, l1PathFinder } from './search/rivals.mjs';
import { geometricMean, report, rounded, timePass } from './search/timing.mjs';

const withRivals = !process.argv.includes('ours');
const problemsOnEachMap = Number(process.argv.find((word) => /^[1-9]\d*$/.test(word)) ?? 100);
exitWithoutMaps();
const engine = await load();

/** Milliseconds for one query on each map, and the answers that were not the shortest, by method. */
const results = {};

function measure(method, problems, solve) {
  let wrong = 0;
  const time = timePass(() => {
    wrong = problems.filter(({ from, to, length }) => !matches(solve(from, to), length)).length;
  });
  results[method] ??= { times: [], wrong: 0 };
  results[method].times.push(time / problems.length);
  results[method].wrong += wrong;
}

const solverOn = (grid, options) => (from, to) => {
  const { cost, waypoints } = grid.findPath(from, to, options);
  return waypoints.at(-1)[0] === to[0] ? cost : NaN;
};

function measureEightMoves(map, problems) {
  const baseline = new BaselineAStar(
    map.width,
    map.height,
    map.walls.map((wall) => 1 - wall),
  );
  measure('baseline', problems, (from, to) => baseline.cost(...from, ...to));
  const grid = engine.grid(map);
  measure('astar', problems, solverOn(grid, { algorithm: 'astar' }));
  measure('auto', problems, solverOn(grid));
  grid.prepare();
  measure('auto, prepared', problems, solverOn(grid));
  grid.dispose();
}

function measureFourMoves(map, published) {
  const grid = engine.grid({ ...map, moves: 4 });
  // No lengths are published for 4 moves, so breadth-first search supplies them.
  const problems = published.map(({ from, to }) => ({
    from,
    to,
    length: grid.findPath(from, to, { algorithm: 'bfs' }).cost,
  }));
  measure('4 moves: auto', problems, solverOn(grid));
  grid.prepare();
  measure('4 moves: auto, prepared', problems, solverOn(grid));
  grid.dispose();
  measure('4 moves: l1-path-finder', problems, l1PathFinder(map));
}

const courses = benchmarkMaps.map((name) => [readWallMap(name), readProblems(name, problemsOnEachMap)]);
for (const [map, problems] of courses) measureEightMoves(map, problems);
if (withRivals) {
  for (const [map, problems] of courses) measureFourMoves(map, problems);
  // Last, so that collecting their garbage is not charged to anyone else.
  for (const [name, setUp] of Object.entries(eightWayRivals)) {
    for (const [map, problems] of courses) measure(name, problems, setUp(map));
  }
}

const speedUp = (method, over) =>
  geometricMean(results[method].times.map((time, map) => results[over].times[map] / time));

console.log('Milliseconds of CPU time for one query, and the geometric mean of the speed-ups:');
console.table(
  Object.fromEntries(
    Object.entries(results).map(([method, { times, wrong }]) => [
      method,
      {
        ...Object.fromEntries(times.map((time, map) => [benchmarkMaps[map].split('/')[1], rounded(time)])),
        'speed-up': rounded(speedUp(method, method.startsWith('4') ? '4 moves: l1-path-finder' : 'baseline')),
        'not shortest': wrong,
      },
    ]),
  ),
);
for (const [method, least] of Object.entries({ astar: 2, auto: 35, 'auto, prepared': 200 })) {
  report(`${method} over the baseline`, speedUp(method, 'baseline'), '×', { least });
}
const ours = Object.keys(results).filter((method) => /astar|auto/.test(method));
report(
  'our wrong answers',
  ours.reduce((sum, method) => sum + results[method].wrong, 0),
  '',
  { most: 0 },
);
