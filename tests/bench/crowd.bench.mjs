// Two crowds walk through each other on an open field, one agent to 4 cells, with avoidance on.
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { load } from '../../dist/package/index.js';

const [warmUpTicks, timedTicks] = [60, 120];
const [radius, speed, acceleration] = [0.4, 4, 20];
const sideFor = (count) => 2 * Math.ceil(Math.sqrt(count));

function millisecondsPerTick(step) {
  for (let tick = 0; tick < warmUpTicks; tick++) step();
  const start = process.cpuUsage();
  for (let tick = 0; tick < timedTicks; tick++) step();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / timedTicks;
}

function timeHeadoff(engine, count) {
  const side = sideFor(count);
  const [last, middle] = [side - 1, side / 2];
  const crowd = (left, right, goalX) => ({
    area: [
      [left, 0],
      [right, last],
    ],
    to: [goalX, middle],
    count: count / 2,
    radius,
    speed,
    reach: 0.5,
  });
  const simulation = engine.simulate({
    format: 1,
    map: { rows: Array(side).fill('.'.repeat(side)) },
    crowds: [crowd(0, middle - 1, last), crowd(middle, last, 0)],
  });
  const time = millisecondsPerTick(() => simulation.step());
  simulation.dispose();
  return time;
}

function timeRecast(count) {
  const side = sideFor(count);
  const [low, high] = [-2, side + 2];
  const corners = [low, 0, low, low, 0, high, high, 0, high, high, 0, low];
  const { navMesh } = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], { cs: 0.5, ch: 0.2 });
  const crowd = new Crowd(navMesh, { maxAgents: count, maxAgentRadius: radius });
  for (let index = 0; index < count; index++) {
    const [x, z] = [(index % (side / 2)) * 2 + 0.5, Math.floor(index / (side / 2)) * 2 + 0.5];
    const settings = {
      radius,
      height: 1,
      maxSpeed: speed,
      maxAcceleration: acceleration,
      collisionQueryRange: 2.5,
    };
    crowd
      .addAgent({ x, y: 0, z }, settings)
      .requestMoveTarget({ x: x < side / 2 ? side - 1 : 0, y: 0, z: side / 2 });
  }
  const time = millisecondsPerTick(() => crowd.update(1 / 60));
  crowd.destroy();
  navMesh.destroy();
  return time;
}

const engine = await load();
await init();
timeHeadoff(engine, 2000);
const [few, many, recast] = [timeHeadoff(engine, 3000), timeHeadoff(engine, 30000), timeRecast(3000)];
const row = (count, time) => ({
  agents: count,
  'ms a tick': +time.toFixed(2),
  'agents in 16 ms': Math.round((16 * count) / time),
});
console.table({
  'recast-navigation': row(3000, recast),
  Headoff: row(3000, few),
  'Headoff, ten times': row(30000, many),
});
console.log(
  `Headoff steps ${(recast / few).toFixed(1)}× as many agents as recast-navigation (target: at least 5×).`,
);
console.log(`Ten times the agents takes ${(many / few).toFixed(1)}× the time (target: at most 15×).`);
