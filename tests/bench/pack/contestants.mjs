// Each sets up a chase, and gives: `step`, which is timed; `untimed`, which comes before it; and `positions`.
import { Crowd } from 'recast-navigation';
import { generateTileCache } from 'recast-navigation/generators';
import { dt, radius, reach, speed } from './world.mjs';

export function headoffPack(engine, { map, door, starts }, count, leadSeconds) {
  const grid = engine.grid(map);
  const pack = engine.pack({ map: grid, radius, maxSpeed: speed, reach, leadSeconds });
  const positions = Float64Array.from(starts.slice(0, count).flat());
  const velocities = new Float64Array(2 * count);
  return {
    untimed() {},
    step(target, doorMove) {
      for (const cell of doorMove ? door : []) grid.set(cell, doorMove === 'shuts' ? '#' : '.');
      pack.step(dt, positions, velocities, target, velocities);
      for (let part = 0; part < positions.length; part++) positions[part] += velocities[part] * dt;
    },
    positions: () => positions,
    dispose: () => [pack, grid].map((held) => held.dispose()),
  };
}

/** One quad for each run of open cells in a row. */
function floorOf({ width, height, walls }) {
  const [corners, triangles] = [[], []];
  for (let y = 0; y < height; y++) {
    const row = walls.subarray(y * width, (y + 1) * width).join('');
    for (const { index, 0: run } of row.matchAll(/0+/g)) {
      const [left, right, first] = [index - 0.5, index + run.length - 0.5, corners.length / 3];
      corners.push(left, 0, y - 0.5, left, 0, y + 0.5, right, 0, y + 0.5, right, 0, y - 0.5);
      triangles.push(...[0, 1, 2, 0, 2, 3].map((corner) => first + corner));
    }
  }
  return [corners, triangles];
}

const meshes = new Map();
const framesBetweenOrders = 30;

/** Rebuilding its mesh for the door is left out of its time. */
export function recastCrowd({ map, door, starts }, count, name) {
  const config = { cs: 0.25, ch: 0.2, walkableRadius: 1, tileSize: 48, expectedLayersPerTile: 4 };
  if (!meshes.has(name)) meshes.set(name, generateTileCache(...floorOf(map), config));
  const { navMesh, tileCache, error } = meshes.get(name);
  if (error) throw new Error(error);
  const crowd = new Crowd(navMesh, { maxAgents: count, maxAgentRadius: radius });
  const settings = {
    radius,
    height: 1,
    maxSpeed: speed,
    maxAcceleration: 40,
    collisionQueryRange: 2.5,
    pathOptimizationRange: 10,
  };
  const agents = starts.slice(0, count).map(([x, z]) => crowd.addAgent({ x, y: 0, z }, settings));
  const [first, last] = [door[0], door.at(-1)];
  const centre = { x: (first[0] + last[0]) / 2, y: 0, z: (first[1] + last[1]) / 2 };
  const half = { x: (last[0] - first[0] + 1) / 2, y: 1, z: (last[1] - first[1] + 1) / 2 };
  let [frame, obstacle] = [0, undefined];
  function moveDoor(doorMove) {
    if (obstacle) tileCache.removeObstacle(obstacle);
    obstacle = doorMove === 'shuts' ? tileCache.addBoxObstacle(centre, half, 0).obstacle : undefined;
    while (!tileCache.update(navMesh).upToDate);
  }
  return {
    untimed: (doorMove) => doorMove && moveDoor(doorMove),
    step({ at: [x, z] }) {
      // Each is told where the target is twice a second, and they take turns.
      for (let index = frame++ % framesBetweenOrders; index < count; index += framesBetweenOrders) {
        agents[index].requestMoveTarget({ x, y: 0, z });
      }
      crowd.update(dt);
    },
    positions: () => agents.map((agent) => agent.position()).flatMap(({ x, z }) => [x, z]),
    dispose() {
      moveDoor('opens');
      crowd.destroy();
    },
  };
}
