// What size costs: preparing, editing and failing on 1024², and one long query on 10^8 cells.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { load } from '../../dist/package/index.js';
import { BaselineAStar } from './search/baseline-astar.mjs';
import { exitWithoutMaps, readProblems, readWallMap } from './search/problems.mjs';
import { randomFrom } from './search/random.mjs';
import { cpuTime, report, rounded, timePass } from './search/timing.mjs';

const engine = await load();
const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;

const squareMap = (isWall) => ({
  width: 1024,
  height: 1024,
  walls: Uint8Array.from({ length: 2 ** 20 }, (_, at) => (isWall(at & 1023, at >> 10) ? 1 : 0)),
});

function measurePreparing(name, map) {
  const grid = engine.grid(map);
  const before = process.memoryUsage().rss;
  report(
    `prepare() on ${name}`,
    cpuTime(() => grid.prepare()),
    ' ms',
    { most: 2000 },
  );
  const grown = (process.memoryUsage().rss - before) / 2 ** 20;
  report('  the process grew by', grown, ' MB', { most: 128 });
  return grid;
}

/** Landmarks are measured by a loop of their own, which must beat the common kernel to be worth keeping. */
function compareWithKernel() {
  const landmarksAt1024 = 8;
  // Without corners, all the time of prepare() goes into them.
  const grid = engine.grid(squareMap(() => false));
  const kernel = timePass(() => grid.distancesFrom([300, 400]));
  const landmark = cpuTime(() => grid.prepare()) / landmarksAt1024;
  report("one landmark, against the kernel's flood", kernel / landmark, '×', { least: 1.2 });
  grid.dispose();
}

function measureEdits(grid, problems, allowance) {
  const short = problems.filter(({ length }) => length < 100);
  const below = randomFrom(1);
  // Each cell is flipped, and then flipped back, with a query after both.
  const cells = Array.from({ length: 500 }, () => [below(grid.width), below(grid.height)]);
  const time = timePass(() => {
    for (const [turn, cell] of [...cells, ...cells].entries()) {
      grid.set(cell, grid.get(cell) === '#' ? '.' : '#');
      grid.findPath(short[turn % short.length].from, short[turn % short.length].to);
    }
  });
  report('an edit and a short query', time / (2 * cells.length), ' ms', { most: allowance });
}

function measureFailing(grid, { from, to: [x, y] }, allowance) {
  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ])
    grid.set([x + dx, y + dy], '#');
  const first = cpuTime(() => assert.equal(grid.findPath(from, [x, y]).status, 'unreachable'));
  report('an unreachable goal, just walled in', first, ' ms', { most: allowance });
  const again = timePass(() => {
    for (let query = 0; query < 1000; query++) assert.equal(grid.findPath(from, [x, y]).expanded, 0);
  });
  report('  and again', again / 1000, ' ms', { most: allowance });
}

function measureParis() {
  const name = 'street/Paris_1_1024';
  const map = readWallMap(name);
  const problems = readProblems(name, 100);
  const baseline = new BaselineAStar(
    map.width,
    map.height,
    map.walls.map((wall) => 1 - wall),
  );
  const mean =
    timePass(() => {
      for (const { from, to } of problems) baseline.cost(...from, ...to);
    }) / problems.length;
  console.log(`The baseline's mean query on Paris takes ${rounded(mean)} ms.`);
  const grid = measurePreparing('Paris', map);
  measureEdits(grid, problems, mean / 10);
  measureFailing(grid, problems[50], mean / 10);
  grid.dispose();
}

function measureHuge() {
  const side = 10_000;
  const walls = new Uint8Array(side * side);
  const below = randomFrom(2);
  for (let block = 0; block < 150_000; block++) {
    const [x, y, width, height] = [1 + below(side - 26), 1 + below(side - 26), 1 + below(24), 1 + below(24)];
    for (let row = y; row < y + height; row++) walls.fill(1, row * side + x, row * side + x + width);
  }
  let grid;
  let path;
  const building = cpuTime(() => {
    grid = engine.grid({ width: side, height: side, walls });
  });
  const searching = cpuTime(() => {
    path = grid.findPath([0, 0], [side - 1, side - 1]);
  });
  console.log(
    `10,000 × 10,000: built in ${rounded(building)} ms; corner to corner in ${rounded(searching)} ms, ` +
      `at a cost of ${path.cost.toFixed(3)}, after ${path.expanded} expansions.`,
  );
  report('the peak of the whole process', peakMegabytes(), ' MB', { most: 400 });
  const plain = grid.findPath([0, 0], [side - 1, side - 1], { algorithm: 'astar' });
  assert.ok(Math.abs(plain.cost - path.cost) < 1e-5);
  console.log(
    `A* agrees, after ${plain.expanded} expansions; the peak is then ${rounded(peakMegabytes())} MB.`,
  );
}

const noise = randomFrom(3);
const preparing = (name, isWall) => () => measurePreparing(name, squareMap(isWall));
const parts = {
  paris: measureParis,
  empty: preparing('an empty 1024² map', () => false),
  // The slowest maps that we know of: on one the shortcuts only just fit, and on the other they are given up.
  noisy: preparing('1024², a third of it noise', (x, y) => x < 590 && y < 590 && noise(100) < 25),
  speckled: preparing('1024² with 1% of single walls', () => noise(100) < 1),
  kernel: compareWithKernel,
  huge: measureHuge,
};
const asked = parts[process.argv[2]];
exitWithoutMaps();
if (asked) asked();
else {
  // Each in a process of its own, since memory is never given back and would hide what the next one takes.
  for (const part of Object.keys(parts)) {
    const { status } = spawnSync(process.execPath, [process.argv[1], part], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  }
}
