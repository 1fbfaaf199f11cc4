// npm run bench pursuit [methods|range]: the interception methods over seeded trials, and `earliest` at long range.
import { existsSync, readFileSync } from 'node:fs';
import { load } from '../../dist/package/index.js';

const engine = await load();
const paris = new URL('../../../shared/data/movingai/street/Paris_1_1024.map', import.meta.url);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const floorOf = ({ rows }) =>
  rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
const chaseTask = { type: 'chase', target: 'thief' };

function printTable(head, rows) {
  for (const cells of [head, head.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

function compareMethods(title, thiefTask, values, maps) {
  const trials = Array.from({ length: maps }, (_, index) => {
    const kind = ['scatter', 'rooms', 'caves', 'city'][index % 4];
    const map = engine.generateMap({ kind, width: 40, height: 40, seed: index + 1 });
    const [at] = floorOf(map);
    const agents = [
      { id: 'thief', at, speed: 4, task: thiefTask },
      { id: 'guard', at, speed: 5, task: chaseTask },
    ];
    const compare = { agents: ['guard'], setting: 'task.method', values };
    return engine.trials({ format: 1, map, agents, compare }, { firstSeed: index + 1, count: 1 }).trials;
  }).flat();
  const rows = values.map((method) => {
    const own = trials.filter(({ variant }) => variant === method);
    const caught = own.filter(({ success }) => success);
    const averages = [
      mean(caught.map(({ lateness }) => 1 + lateness)).toFixed(2),
      mean(own.map(({ searches }) => searches)).toFixed(1),
    ];
    return [`\`${method}\``, caught.length, ...averages];
  });
  console.log(`${title}, ${maps} maps of 40×40, pursuer at 1.25×\n`);
  printTable(['Method', 'Caught', 'Time ÷ best possible', 'Searches'], rows);
}

function milliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each problem takes two ticks: the thief gets a route, and then the guard is put down and searches. */
function longRangeScene(map, problems) {
  const floor = floorOf(map);
  let state = 1;
  const anywhere = () => {
    state = (state * 48271) % 2147483647;
    return floor[state % floor.length];
  };
  const inputs = Array.from({ length: problems }, (_, index) => {
    const task = { type: 'route', through: [anywhere()] };
    return [
      { tick: 2 * index + 1, type: 'change', agent: 'guard', fields: { task: { type: 'idle' } } },
      { tick: 2 * index + 1, type: 'change', agent: 'thief', fields: { at: anywhere(), task } },
      { tick: 2 * index + 2, type: 'change', agent: 'guard', fields: { at: anywhere(), task: chaseTask } },
    ];
  }).flat();
  const agents = [
    { id: 'thief', at: anywhere(), speed: 4 },
    { id: 'guard', at: anywhere(), speed: 5 },
  ];
  return { format: 1, map, agents, inputs };
}

function measureLongRange(name, map, problems = 60) {
  const scene = longRangeScene(map, problems);
  const [simulation, grid] = [engine.simulate(scene), engine.grid(map)];
  const samples = [];
  for (let index = 0; index < problems; index++) {
    simulation.step();
    const before = simulation.report().agents.guard.expanded;
    const earliest = milliseconds(() => simulation.step());
    const { agents, events } = simulation.report();
    const { aim } = events.findLast(({ agent }) => agent === 'guard');
    if (!aim) continue; // the two were put down in different parts of the map
    let path;
    const astar = milliseconds(() => {
      path = grid.findPath(scene.inputs[3 * index + 2].fields.at, aim, { algorithm: 'astar' });
    });
    samples.push([earliest, astar, agents.guard.expanded - before, path.expanded]);
  }
  simulation.dispose();
  grid.dispose();
  const [earliest, astar, nodes, astarNodes] = [0, 1, 2, 3].map((column) =>
    mean(samples.map((row) => row[column])),
  );
  const ratios = [earliest / astar, nodes / astarNodes].map((ratio) => ratio.toFixed(ratio < 0.1 ? 3 : 2));
  return [name, earliest.toFixed(2), astar.toFixed(2), ...ratios];
}

async function longRange() {
  const generate = (kind) => engine.generateMap({ kind, width: 1024, height: 1024 });
  const rough = generate('caves');
  const patchy = (tile, x, y) => (tile === '.' && ((x >> 4) * 7 + (y >> 4) * 3) % 5 === 0 ? '3' : tile);
  rough.rows = rough.rows.map((row, y) => [...row].map((tile, x) => patchy(tile, x, y)).join(''));
  const maps = ['city', 'rooms', 'caves', 'maze', 'scatter'].map((kind) => [kind, generate(kind)]);
  if (existsSync(paris)) maps.push(['Paris (Moving AI)', (await engine.importMap(readFileSync(paris))).map]);
  const rows = [...maps, ['caves with rough ground', rough]].map(([name, map]) =>
    measureLongRange(name, map),
  );
  console.log('One earliest search against one astar search to its catch point, on 1024×1024\n');
  printTable(['Map', '`earliest`, ms', '`astar`, ms', 'Time ratio', 'Node ratio'], rows);
}

const [part] = process.argv.slice(2);
if (part !== 'range') {
  const reactive = ['closing-time', 'closing-time-paper', 'position', 'sight'];
  const route = {
    type: 'route',
    through: [
      [0, 0],
      [0, 0],
    ],
    then: 'vanish',
  };
  compareMethods(
    'A thief on a known route',
    route,
    ['earliest', 'known-route', ...reactive, 'destination'],
    400,
  );
  compareMethods(
    'A thief that wanders',
    { type: 'wander', range: 20 },
    ['earliest', 'scheme', ...reactive],
    400,
  );
}
if (part !== 'methods') await longRange();
