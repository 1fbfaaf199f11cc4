// What planning by priority costs beside ignoring traffic. The aim is at most 4 times.
import { load } from '../../dist/package/index.js';
import { draggedTarget, openWalkers } from '../wasm/traffic/scenes.mjs';

const engine = await load();
const seeds = [1, 2, 3, 4, 5];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function timed(scene, until) {
  const start = process.cpuUsage();
  const { agents } = engine.run(scene, { until });
  const { user, system } = process.cpuUsage(start);
  const nodes = Object.values(agents).reduce((sum, agent) => sum + agent.expanded, 0);
  return { ms: (user + system) / 1000, nodes };
}

/** The quickest of three runs under each rule, taken in turn. */
function race(sceneWith, until) {
  const scenes = ['ignore', 'sipp'].map(sceneWith);
  const rounds = [1, 2, 3].map(() => scenes.map((scene) => timed(scene, until)));
  const [ignore, sipp] = scenes.map((_, index) => Math.min(...rounds.map((round) => round[index].ms)));
  return { ignore, sipp, nodes: rounds[0][1].nodes };
}

function compare(scene, sceneWith, until) {
  const races = seeds.map((seed) => race((traffic) => sceneWith(traffic, seed), until));
  const [ignore, sipp, nodes] = ['ignore', 'sipp', 'nodes'].map((key) =>
    mean(races.map((each) => each[key])),
  );
  return {
    scene,
    seconds: until,
    'ignore ms': Math.round(ignore),
    'sipp ms': Math.round(sipp),
    ratio: Number((sipp / ignore).toFixed(1)),
    'worst seed': Number(Math.max(...races.map((each) => each.sipp / each.ignore)).toFixed(1)),
    'sipp nodes': Math.round(nodes),
  };
}

const walkers = (count, until) =>
  compare(`${count} walkers`, (traffic, seed) => openWalkers(count, traffic, seed), until);
const pursuers = (side, method) =>
  compare(
    `20 pursuers by ${method}, on ${side}²`,
    (traffic, seed) => draggedTarget(20, traffic, 5, { side, seed, method }),
    5,
  );

// Until the engine has been compiled in full, the first rows would pay for that.
race((traffic) => openWalkers(150, traffic), 30);
race((traffic) => draggedTarget(20, traffic, 5), 5);
console.table([
  walkers(300, 5),
  walkers(1000, 5),
  walkers(300, 60),
  ...['earliest', 'position'].flatMap((method) => [30, 100].map((side) => pursuers(side, method))),
]);
