// Seeded maps for judging the probing methods. Each gives a scene's `map`, a start and a goal.

const width = 41;
const height = 25;

/** Park and Miller's generator. Returns whole numbers from `least` to `most`. */
function randomFrom(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

/** Rectangles with at least two free cells between them, and between them and the edge. */
function separatePlots(between, count, shortest, longest) {
  const plots = [];
  for (let tries = 0; tries < 200 && plots.length < count; tries++) {
    const [w, h] = [between(shortest, longest), between(shortest, longest)];
    const [x, y] = [between(3, width - 3 - w), between(2, height - 2 - h)];
    const apart = (o) => x >= o.x + o.w + 2 || o.x >= x + w + 2 || y >= o.y + o.h + 2 || o.y >= y + h + 2;
    if (plots.every(apart)) plots.push({ x, y, w, h });
  }
  return plots;
}

function crossing(between, isWall) {
  const row = (y) => Array.from({ length: width }, (_, x) => (isWall(x, y) ? '#' : '.')).join('');
  const rows = Array.from({ length: height }, (_, y) => row(y));
  return { map: { rows }, from: [0, between(2, height - 3)], to: [width - 1, between(2, height - 3)] };
}

const holds = (plot, x, y) => x >= plot.x && x < plot.x + plot.w && y >= plot.y && y < plot.y + plot.h;

export function blocks(seed, longest = 6) {
  const between = randomFrom(seed);
  const plots = separatePlots(between, 20, 1, longest);
  return crossing(between, (x, y) => plots.some((plot) => holds(plot, x, y)));
}

export function cups(seed) {
  const between = randomFrom(seed);
  const plots = separatePlots(between, 8, 4, 8).map((plot) => ({ ...plot, open: between(0, 3) }));
  const onRim = (plot, x, y) =>
    [x === plot.x, y === plot.y, x === plot.x + plot.w - 1, y === plot.y + plot.h - 1].some(
      (onSide, side) => onSide && side !== plot.open,
    );
  return crossing(between, (x, y) => plots.some((plot) => holds(plot, x, y) && onRim(plot, x, y)));
}

/** Loose walls, so thick that most goals cannot be reached. */
export function rubble(seed, tiles = '#') {
  const between = randomFrom(seed);
  const { map, from, to } = crossing(between, (x) => x > 0 && x < width - 1 && between(0, 99) < 42);
  const rows = map.rows.map((row) => row.replaceAll('#', () => tiles[between(0, tiles.length - 1)]));
  return { map: { rows }, from, to };
}

/** One of the engine's generators, from a floor cell on the left to one on the right. */
function generated(engine, kind, seed) {
  const { rows } = engine.generateMap({ kind, width, height, seed });
  const floor = rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
  floor.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const between = randomFrom(seed);
  const quarter = Math.floor(floor.length / 4);
  return { map: { rows }, from: floor[between(0, quarter)], to: floor.at(-1 - between(0, quarter)) };
}

export const mapKinds = (engine) => ({
  blocks,
  cups,
  rooms: (seed) => generated(engine, 'rooms', seed),
  mazes: (seed) => generated(engine, 'maze', seed),
  rubble,
});

/** The agent's report, with the cost of A*'s path as `best`. */
export function probeAcross(engine, { map, from, to }, method, more = {}) {
  const agent = { id: 'a', at: from, speed: 20, task: { type: 'probe', to, method }, ...more };
  const report = engine.run({ format: 1, map, agents: [agent] }, { until: 600 }).agents.a;
  const grid = engine.grid(map);
  const best = grid.findPath(from, to, { abilities: more.abilities }).cost;
  grid.dispose();
  return { ...report, best };
}
