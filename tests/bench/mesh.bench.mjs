// Paths on a real level's mesh, beside yuka and recast-navigation; and the meshing of a large grid.
import assert from 'node:assert/strict';
import { load } from '../../dist/package/index.js';
import { readLevel } from './mesh/level.mjs';
import { recast, yuka } from './mesh/rivals.mjs';
import { exitWithoutMaps, readProblems, readWallMap } from './search/problems.mjs';
import { cpuTime, report, rounded, timePass } from './search/timing.mjs';

const engine = await load();
const batchSize = 250;

const lengthOf = (points) =>
  points.slice(1).reduce((sum, [x, y], leg) => sum + Math.hypot(x - points[leg][0], y - points[leg][1]), 0);

function headoff({ text, problems }, isPrepared) {
  let mesh;
  const building = cpuTime(() => {
    mesh = engine.mesh({ file: text });
  });
  if (isPrepared) {
    const preparing = cpuTime(() => mesh.prepare());
    console.log(
      `The level is read and meshed in ${rounded(building)} ms, and prepared in ${rounded(preparing)} ms.`,
    );
  }
  for (const { from, to, length } of problems)
    assert.ok(Math.abs(mesh.findPath(from, to).cost - length) < 1e-6);
  return { find: (from, to) => mesh.findPath(from, to).waypoints, pointsOf: (path) => path };
}

/** A path that stops short of its goal has no excess. */
function judge({ find, pointsOf }, problems) {
  const excesses = problems.flatMap(({ from, to, length }) => {
    const points = pointsOf(find(from, to));
    const arrives = points.length > 0 && lengthOf([points.at(-1), to]) < 0.5;
    return arrives ? [lengthOf([from, ...points, to]) / length - 1] : [];
  });
  const percent = (share) => Number((100 * share).toFixed(1)) + 0;
  return {
    arrived: excesses.length,
    shortest: excesses.filter((excess) => Math.abs(excess) < 1e-5).length,
    'mean excess, %': percent(excesses.reduce((sum, excess) => sum + excess) / excesses.length),
    'worst, %': percent(Math.max(...excesses)),
  };
}

async function measureLevel() {
  const level = readLevel('scene_mp_2p_01');
  const { problems } = level;
  const contestants = {
    Headoff: headoff(level, false),
    'Headoff, prepared': headoff(level, true),
    yuka: yuka(level),
    'recast-navigation': await recast(level),
  };
  const rows = {};
  for (const [name, contestant] of Object.entries(contestants)) {
    rows[name] = { ms: 0, backwards: 0, ...judge(contestant, problems) };
  }
  // The published problems are the harder way round for A*, so they are timed backwards too.
  const backwards = problems.map(({ from, to }) => ({ from: to, to: from }));
  const columns = Object.entries({ ms: problems, backwards });
  // They take turns in small batches, so that a busy spell slows all alike.
  for (const [column, questions] of columns) {
    for (let first = 0; first < questions.length; first += batchSize) {
      const batch = questions.slice(first, first + batchSize);
      for (const [name, { find }] of Object.entries(contestants)) {
        const pass = () => {
          for (const { from, to } of batch) find(from, to);
        };
        rows[name][column] += Math.min(cpuTime(pass), cpuTime(pass)) / questions.length;
      }
    }
    for (const row of Object.values(rows)) row[column] = rounded(row[column]);
  }
  console.table(rows);
  const speedUps = (rival) => ['Headoff', 'Headoff, prepared'].map((name) => rows[rival].ms / rows[name].ms);
  const [plain, prepared] = speedUps('yuka');
  report('against yuka', plain, '×', { least: 2 });
  report('  after prepare()', prepared, '×', { least: 5 });
  console.log(
    `Against recast-navigation: ${speedUps('recast-navigation').map(rounded).join('×, and prepared ')}×.`,
  );
}

function measureCatches() {
  const { text, problems } = readLevel('scene_mp_2p_01');
  const mesh = engine.mesh({ file: text });
  const queries = problems
    .filter((_, index) => index % 10 === 0)
    .map(({ from, to }, index) => {
      const { waypoints } = mesh.findPath(from, to);
      const route = waypoints.map((at, leg) => [...at, lengthOf(waypoints.slice(0, leg + 1))]);
      return { from: problems[(index * 7 + 3) % problems.length].from, speed: 0.8, target: { route } };
    });
  const time = timePass(() => {
    for (const query of queries) mesh.intercept(query);
  });
  console.log(`The catch of a faster target on a route takes ${rounded(time / queries.length)} ms.`);
}

function measureParis() {
  const name = 'street/Paris_1_1024';
  const grid = engine.grid(readWallMap(name));
  const problems = readProblems(name, 100);
  const search = ({ from, to }) => grid.findPath(from, to, { algorithm: 'polyanya' });
  const meshing = timePass(() => grid.toMesh().dispose());
  const withRadius = timePass(() => grid.toMesh({ radius: 0.4 }).dispose());
  console.log(`Paris is meshed in ${rounded(meshing)} ms, and with a radius in ${rounded(withRadius)} ms.`);
  for (const problem of problems) assert.ok(search(problem).cost <= problem.length + 0.01);
  const mesh = grid.toMesh();
  const timeQuery = () =>
    timePass(() => problems.map(({ from, to }) => mesh.findPath(from, to))) / problems.length;
  const [plain, preparing, prepared] = [timeQuery(), cpuTime(() => mesh.prepare()), timeQuery()].map(rounded);
  console.log(`A query there takes ${plain} ms, and ${prepared} ms after ${preparing} ms of prepare().`);
  const cell = problems[50].from;
  const editing = timePass(() => {
    grid.set(cell, grid.get(cell) === '#' ? '.' : '#');
    search(problems[0]);
  });
  console.log(`A one-cell edit and a short query take ${rounded(editing)} ms.`);
}

exitWithoutMaps();
await measureLevel();
measureCatches();
measureParis();
