// Seeded scenes for the traffic tests and the benchmark.

export function seeded(seed) {
  let state = Math.imul(seed, 2654435761) | 1;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** A map with walls and some dear ground, and a way to draw cells from its first connected part. */
function randomMap(random, width, height) {
  for (;;) {
    const symbols = random.pick(['.......#', '...#', '......##23']);
    const rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => random.pick(symbols)).join(''),
    );
    const cells = [[random.below(width), random.below(height)]];
    for (const [x, y] of cells) {
      if (rows[y][x] === '#') break;
      for (const next of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ]) {
        const isNew = !cells.some((cell) => cell[0] === next[0] && cell[1] === next[1]);
        if (isNew && (rows[next[1]]?.[next[0]] ?? '#') !== '#') cells.push(next);
      }
    }
    if (cells.length >= (width * height) / 2) return { map: { rows, moves: random.pick([8, 8, 4]) }, cells };
  }
}

const take = (random, cells) => cells.splice(random.below(cells.length), 1)[0];

/** One `go` agent, first in the list, among scripted movers. */
export function amongMovers(seed, { width, height, movers, endings }) {
  const random = seeded(seed);
  const { map, cells } = randomMap(random, width, height);
  const agents = [
    { id: 'S', at: take(random, cells), speed: 2, task: { type: 'go', to: take(random, cells) } },
  ];
  for (let index = 0; index < movers; index++) {
    const at = take(random, cells);
    const through = [{ at: random.pick(cells), pause: random.pick([0, 0, 0.7]) }, random.pick(cells)];
    const task = { type: 'route', through, then: random.pick(endings) };
    agents.push({ id: `M${index}`, at, speed: random.pick([0.7, 1, 1.3, 2, 3]), task });
  }
  return { format: 1, map, agents };
}

/** Only `go` agents, tightly packed, whose goals may be one another's starts. */
export function amongPlanners(seed, { width, height, count, rules }) {
  const random = seeded(seed);
  const { map, cells } = randomMap(random, width, height);
  const goals = [...cells];
  const agents = Array.from({ length: count }, (_, index) => ({
    id: `P${index}`,
    at: take(random, cells),
    speed: random.pick([2, 3, 4]),
    task: { type: 'go', to: take(random, goals), traffic: random.pick(rules) },
  }));
  return { format: 1, map, agents };
}

/** The scene with its first agent's task changed. */
export function withTask(scene, settings) {
  const [first, ...others] = scene.agents;
  return { ...scene, agents: [{ ...first, task: { ...first.task, ...settings } }, ...others] };
}

/** The first problems of a Moving AI scenario, all at once. */
export function mapfScene(map, scenario, count) {
  const rows = scenario
    .trim()
    .split(/\r?\n/)
    .slice(1, count + 1);
  const agents = rows.map((row, index) => {
    const [x, y, goalX, goalY] = row.split(/\s+/).slice(4).map(Number);
    return { id: `P${index}`, at: [x, y], speed: 4, task: { type: 'go', to: [goalX, goalY] } };
  });
  return { format: 1, map, agents };
}

const openGround = (side) => ({ rows: Array(side).fill('.'.repeat(side)) });

/** Draws cells of a square, each only once. */
function cellsOfSquare(random, side) {
  const cells = Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)]);
  return () => take(random, cells);
}

/** Walkers who cross open ground in every direction, at one to 40 cells. */
export function openWalkers(count, traffic, seed = count) {
  const side = Math.round(Math.sqrt(40 * count));
  const draw = cellsOfSquare(seeded(seed), side);
  const agents = Array.from({ length: count }, (_, index) => ({
    id: `W${index}`,
    at: draw(),
    task: { type: 'go', to: draw(), traffic },
  }));
  return { format: 1, map: openGround(side), agents };
}

/** Pursuers of a target that is moved by hand four times a second, on a circle. */
export function draggedTarget(count, traffic, seconds, { side = 100, seed = count, method } = {}) {
  const draw = cellsOfSquare(seeded(seed), side);
  const placeAt = (move) =>
    [Math.cos, Math.sin].map((wave) => Math.round(side * (0.5 + 0.3 * wave(move / 5))));
  const pursuers = Array.from({ length: count }, (_, index) => ({
    id: `P${index}`,
    at: draw(),
    task: { type: 'chase', target: 'T', traffic, method },
  }));
  const inputs = Array.from({ length: 4 * seconds }, (_, move) => ({
    tick: 15 * (move + 1),
    type: 'place',
    agent: 'T',
    at: placeAt(move + 1),
  }));
  return { format: 1, map: openGround(side), agents: [{ id: 'T', at: placeAt(0) }, ...pursuers], inputs };
}

/** The scene with 64 further agents, who stand below its map behind a wall. So large a cast plans more quickly. */
export function withBystanders(scene) {
  const { rows } = scene.map;
  const width = rows[0].length;
  const bystanders = Array.from({ length: 64 }, (_, index) => ({
    id: `bystander${index}`,
    at: [index % width, rows.length + 1 + Math.floor(index / width)],
    task: { type: 'idle' },
  }));
  const stand = ['#'.repeat(width), ...Array(Math.ceil(64 / width)).fill('.'.repeat(width))];
  return {
    ...scene,
    map: { ...scene.map, rows: [...rows, ...stand] },
    agents: [...scene.agents, ...bystanders],
  };
}
