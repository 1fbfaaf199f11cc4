// Bidirectional A*, IDA* and HPA* beside A* on the Moving AI maps, and D* Lite's repairs beside
// searching afresh on generated ones.
// `npm run bench further-searches 10` takes 10 problems a map.
import { load } from '../../dist/package/index.js';
import { exitWithoutMaps, matches, readProblems, readWallMap } from './search/problems.mjs';

const maps = [
  'dao/brc202d',
  'sc1/Aftershock',
  'maze/maze512-32-0',
  'room/8room_000',
  'street/Paris_1_1024',
  'random/random512-25-0',
];
const count = Number(process.argv.find((word) => /^[1-9]\d*$/.test(word)) ?? 100);
// IDA* mostly runs to its limit.
const fewer = Math.ceil(count / 10);
const sight = 4;
const seeds = [1, 2, 3];
exitWithoutMaps();
const engine = await load();

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const times = (ratio) => `${ratio.toPrecision(2)}×`;

function solveAll(grid, problems, algorithm) {
  const before = process.cpuUsage();
  const results = problems.map(({ from, to }) => grid.findPath(from, to, { algorithm }));
  const { user } = process.cpuUsage(before);
  const isWrong = ({ cost }, index) =>
    algorithm === 'hpa' ? cost === Infinity : !matches(cost, problems[index].length);
  if (results.some(isWrong)) throw new Error(`${algorithm} gave a wrong answer.`);
  return { results, time: user, expanded: sum(results.map(({ expanded }) => expanded)) };
}

function compareSearches(grid, name) {
  const problems = readProblems(name, count);
  const [astar, both, cold, warm] = ['astar', 'bidirectional', 'hpa', 'hpa'].map((algorithm) =>
    solveAll(grid, problems, algorithm),
  );
  const excesses = warm.results.map(({ cost }, index) => cost / astar.results[index].cost - 1 || 0);
  const deepened = solveAll(grid, readProblems(name, fewer), 'ida').results;
  return {
    'bidirectional, expansions': times(both.expanded / astar.expanded),
    'HPA*, expansions': times(warm.expanded / astar.expanded),
    'first time': times(cold.time / astar.time),
    'later time': times(warm.time / astar.time),
    'mean excess': percent(sum(excesses) / excesses.length),
    'worst excess': percent(Math.max(...excesses)),
    'IDA* gave up': `${deepened.filter(({ gaveUp }) => gaveUp).length} of ${deepened.length}`,
  };
}

/** From the top-left open cell to the bottom-right one. */
function explore(generator) {
  const { rows } = engine.generateMap(generator);
  const open = rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
  open.sort((a, b) => sum(a) - sum(b));
  const task = { type: 'go', to: open.at(-1), traffic: 'dstar', sight };
  const scene = { format: 1, map: { rows }, agents: [{ id: 'scout', at: open[0], speed: 100, task }] };
  const { agents, events } = engine.run(scene, { until: 600 });
  if (agents.scout.outcome !== 'arrived') throw new Error(`The scout did not arrive: ${events.at(-1).why}`);
  const [first, ...repairs] = events.filter(({ type }) => type === 'plan');
  const total = (key) => sum(repairs.map((repair) => repair[key]));
  return {
    repairs: agents.scout.expanded - first.expanded,
    afresh: total('afresh'),
    own: total('afreshFromWalker'),
  };
}

function compareRepairs(kind, side) {
  const walks = seeds.map((seed) => explore({ kind, width: side, height: side, seed }));
  const [repairs, afresh, own] = ['repairs', 'afresh', 'own'].map((key) =>
    sum(walks.map((walk) => walk[key])),
  );
  return { repairs, 'of afresh': times(repairs / afresh), 'of A* from the walker': times(repairs / own) };
}

const searches = {};
for (const name of maps) {
  const grid = engine.grid(readWallMap(name));
  searches[name] = compareSearches(grid, name);
  grid.dispose();
}
console.log(`Beside A*, over ${count} problems a map; times are processor time:`);
console.table(searches);

const explorations = ['maze', 'rooms', 'scatter'].flatMap((kind) =>
  [31, 121].map((side) => [`${kind}, ${side}²`, compareRepairs(kind, side)]),
);
console.log(
  `D* Lite's expansions after its first search, over ${seeds.length} walks with a sight of ${sight}:`,
);
console.table(Object.fromEntries(explorations));
