// A real map with a door, a target that keeps turning, and where the pursuers start.
import { readWallMap } from '../search/problems.mjs';

export const [radius, speed, targetSpeed, reach] = [0.35, 4, 5, 1];
export const dt = 1 / 60;
export const framesBetweenDoorMoves = 120;

/** The narrow place that most of these paths use, among those that can be shut without cutting any off. */
function busiestDoor(grid, journeys) {
  const isOpen = ([x, y]) =>
    x >= 0 && y >= 0 && x < grid.width && y < grid.height && grid.get([x, y]) === '.';
  function across([x, y], [dx, dy]) {
    const cells = [[x, y]];
    for (const sign of [1, -1]) {
      for (let step = sign; cells.length < 9 && isOpen([x + dx * step, y + dy * step]); step += sign) {
        cells.push([x + dx * step, y + dy * step]);
      }
    }
    return cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  }
  const uses = new Map();
  for (const cell of journeys.flatMap(([from, to]) => grid.findPath(from, to).path)) {
    for (const door of [across(cell, [1, 0]), across(cell, [0, 1])].filter(({ length }) => length < 9)) {
      uses.set(JSON.stringify(door), (uses.get(JSON.stringify(door)) ?? 0) + 1);
    }
  }
  const doors = [...uses].sort((a, b) => b[1] - a[1]).map(([door]) => JSON.parse(door));
  const detours = (avoid) =>
    journeys.map(([from, to]) => grid.findPath(from, to, { avoid }).cost - grid.findPath(from, to).cost);
  return doors.find((door) => Math.max(...detours(door)) > 10 && Math.max(...detours(door)) < Infinity);
}

export function worldOn(engine, name, seed) {
  const map = readWallMap(name);
  const grid = engine.grid(map);
  let state = 1;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const middle = map.walls.indexOf(0, map.walls.length >> 1);
  const { cells } = grid.reachable([middle % map.width, Math.floor(middle / map.width)]);
  const anyCell = () => cells[below(cells.length)];
  const door = busiestDoor(
    grid,
    Array.from({ length: 40 }, () => [anyCell(), anyCell()]),
  );
  state += seed * 7919;
  for (const cell of door) grid.set(cell, '#');

  // All start near the door. The target runs from one random cell to the next, and never through the door.
  const near = grid.reachable(grid.findPath(anyCell(), door[0], { partial: true }).waypoints.at(-1), {
    maxCost: 70,
  }).cells;
  let at = near[below(near.length)];
  const starts = near
    .filter(([x, y]) => Math.hypot(x - at[0], y - at[1]) > 20)
    .map((cell) => [below(1e9), cell]);
  const frames = [];
  while (frames.length < 600 / dt) {
    for (const next of grid.findPath(at, near[below(near.length)], { smooth: true }).waypoints.slice(1)) {
      const steps = Math.ceil(Math.hypot(next[0] - at[0], next[1] - at[1]) / (targetSpeed * dt));
      const velocity = [0, 1].map((axis) => (next[axis] - at[axis]) / (steps * dt));
      for (let step = 0; step < steps; step++) {
        frames.push({ at: [0, 1].map((axis) => at[axis] + velocity[axis] * step * dt), velocity });
      }
      at = next;
    }
  }
  grid.dispose();
  return { map, door, target: frames, starts: starts.sort((a, b) => a[0] - b[0]).map(([, cell]) => cell) };
}
