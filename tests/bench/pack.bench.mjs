// Packs head off a target on real maps, beside recast-navigation's crowd, which merely chases it.
import { init } from 'recast-navigation';
import { load } from '../../dist/package/game.js';
import { headoffPack, recastCrowd } from './pack/contestants.mjs';
import { dt, framesBetweenDoorMoves, reach, worldOn } from './pack/world.mjs';
import { exitWithoutMaps } from './search/problems.mjs';
import { cpuTime, report, rounded } from './search/timing.mjs';

const maps = ['dao/lak303d', 'dao/brc202d'];
const seeds = [1, 2, 3];
const seconds = 60;

/** Each frame's milliseconds, and when each pursuer first had the target within reach. */
function play(chase, { target }, duration) {
  const [costs, catches] = [[], []];
  for (let frame = 0; frame < duration / dt; frame++) {
    const doorMove = ['shuts', 'opens'][(frame / framesBetweenDoorMoves) % 2];
    chase.untimed(doorMove);
    costs.push(cpuTime(() => chase.step(target[frame], doorMove)));
    const [positions, [x, y]] = [chase.positions(), target[frame].at];
    for (let body = 0; 2 * body < positions.length; body++) {
      const isNear = Math.hypot(positions[2 * body] - x, positions[2 * body + 1] - y) <= reach;
      catches[body] = Math.min(catches[body] ?? Infinity, isNear ? frame * dt : Infinity);
    }
  }
  chase.dispose();
  return { costs, catches };
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const percentile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor(share * numbers.length)];

function summary(runs) {
  const [costs, catches] = [runs.flatMap((run) => run.costs), runs.flatMap((run) => run.catches)];
  return {
    'mean ms': rounded(mean(costs)),
    '99th percentile': rounded(percentile(costs, 0.99)),
    'first catch, s': rounded(mean(runs.map((run) => Math.min(seconds, ...run.catches)))),
    'median catch, s': rounded(percentile(catches, 0.5)),
    '% who catch': rounded((100 * catches.filter(Number.isFinite).length) / catches.length),
  };
}

exitWithoutMaps();
const engine = await load();
await init();

for (const name of maps) {
  const worlds = seeds.map((seed) => worldOn(engine, name, seed));
  for (const count of [20, 200]) {
    const contestants = {
      'Headoff, heading off': (world) => headoffPack(engine, world, count),
      'Headoff, chasing': (world) => headoffPack(engine, world, count, 0),
      'recast-navigation, chasing': (world) => recastCrowd(world, count, name),
    };
    const rows = Object.entries(contestants).map(([title, start]) => {
      play(start(worlds[0]), worlds[0], 5);
      return [title, summary(worlds.map((world) => play(start(world), world, seconds)))];
    });
    console.log(`\n${name}, ${count} pursuers, with a door of ${worlds[0].door.length} cells`);
    console.table(Object.fromEntries(rows));
    for (const key of ['mean ms', '99th percentile'])
      report(key, rows[0][1][key], ' ms', { most: rows[2][1][key] });
  }
}

const world = worldOn(engine, maps[0], 1);
const { costs } = play(headoffPack(engine, world, 200), world, 600);
const minutes = Array.from({ length: 10 }, (_, minute) =>
  mean(costs.slice((60 * minute) / dt, (60 * (minute + 1)) / dt)),
);
console.log(`\n200 pursuers for ten minutes, ms a frame in each: ${minutes.map(rounded).join(' ')}`);
report('The last three minutes ÷ minutes 2 to 4', mean(minutes.slice(7)) / mean(minutes.slice(1, 4)), '×', {
  most: 1.25,
});
