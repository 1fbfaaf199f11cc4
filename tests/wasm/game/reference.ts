// Seeded maps, and the rules of movement and sight written out again.
import { seededRandom } from '../support/random';

const moves = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);
const rules = [{ corners: 'never' }, { corners: 'one' }, { corners: 'always' }, { moves: 4 }];
const legend = { r: { cost: 0.25 }, e: { oneWay: 'right' } };

/** `tiles` are what an open cell may be. */
export function seededWorld(
  seed,
  { tiles = ['.', '..39r', '....e'][seed % 3], rule = rules[(seed >> 2) % 4] } = {},
) {
  const below = seededRandom(seed * 7919 + 1);
  const [width, height, walls] = [3 + below(14), 3 + below(12), below(35)];
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (below(100) < walls ? '#' : tiles[below(tiles.length)])),
  );
  const world = {
    below,
    width,
    height,
    rows,
    rule,
    costs: null,
    cells: rows.flatMap((row, y) => row.map((_, x) => [x, y])),
    map: () => ({ rows: rows.map((row) => row.join('')), legend, ...rule }),
    isWall: ([x, y]) => (rows[y]?.[x] ?? '#') === '#',
    costAt: ([x, y]) => world.costs?.[y * width + x] ?? ({ 3: 3, 9: 9, r: 0.25 }[rows[y][x]] || 1),
    anyCell: () => [below(width), below(height)],
    anyPosition: () => [(below(1e6) / 1e6) * width - 0.5, (below(1e6) / 1e6) * height - 0.5],
  };
  return world;
}

export function stepCost(world, [x, y], [dx, dy], avoid = []) {
  const isShut = (cell) => world.isWall(cell) || avoid.some((other) => `${other}` === `${cell}`);
  const to = [x + dx, y + dy];
  if (isShut(to) || (dx < 0 && [world.rows[y][x], world.rows[to[1]][to[0]]].includes('e'))) return Infinity;
  const mean = (world.costAt([x, y]) + world.costAt(to)) / 2;
  if (dx === 0 || dy === 0) return mean;
  const beside = Number(isShut([x + dx, y])) + Number(isShut([x, y + dy]));
  return beside <= ['never', 'one', 'always'].indexOf(world.rule.corners) ? Math.SQRT2 * mean : Infinity;
}

/** The cost to any cell, by relaxing until nothing changes. */
export function plainCosts(world, from, avoid = []) {
  const costs = new Map(world.isWall(from) ? [] : [[`${from}`, 0]]);
  const costTo = (cell) => costs.get(`${cell}`) ?? Infinity;
  const others = avoid.filter((cell) => `${cell}` !== `${from}`);
  const queue = world.isWall(from) ? [] : [from];
  for (const cell of queue) {
    for (const move of moves) {
      const next = [cell[0] + move[0], cell[1] + move[1]];
      const cost = costTo(cell) + stepCost(world, cell, move, others);
      if (!(cost < costTo(next) - 1e-9)) continue;
      costs.set(`${next}`, cost);
      queue.push(next);
    }
  }
  return costTo;
}

export const walkedCost = (world, { path, directions }) =>
  directions.reduce((sum, step, at) => sum + stepCost(world, path[at], step), path.length > 0 ? 0 : Infinity);

/** The shares of a segment between which it is in a box, or nothing. */
export function spanIn(from, to, least, most) {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1]) {
    const way = to[axis] - from[axis];
    if (way === 0 && (from[axis] < least[axis] || from[axis] > most[axis])) return null;
    if (way === 0) continue;
    const shares = [(least[axis] - from[axis]) / way, (most[axis] - from[axis]) / way];
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  return enters <= leaves ? [enters, leaves] : null;
}

export const spanInCell = (from, to, [x, y], half = 0.5) =>
  spanIn(from, to, [x - half, y - half], [x + half, y + half]);
export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const isNear = (a, b, tolerance = 1e-6) => a === b || Math.abs(a - b) <= tolerance;
export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
