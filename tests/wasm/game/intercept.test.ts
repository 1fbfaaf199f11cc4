import { expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { gap, isNear, plainCosts, seededWorld, seeds, spanInCell } from './reference';
import { engine, expectRefusal } from './support';

const rule = { corners: 'never' };

test.each([
  [5, [4, 0], [0, 3], { time: 1, point: [4, 3] }],
  [1, [10, 0], [-4, 0], { time: 2, point: [2, 0] }],
  [2, [4, 0], [-2, 0], { time: 1, point: [2, 0] }],
  [2, [8, 0], [3, 0], null],
  [0, [0, 0], [3, 0], { time: 0, point: [0, 0] }],
])('at speed %s, the lead on a target at %s moving %s', (speed, at, velocity, meeting) => {
  expect(engine.lead({ from: [0, 0], speed, target: { at, velocity } })).toEqual(meeting);
});

/** The length of the way at any angle, over a graph of the corners that stand out. */
function plainWays(world, from) {
  const walls = world.cells.filter(world.isWall);
  const isClear = (a, b) => !walls.some((cell) => spanInCell(a, b, cell, 0.5 + 1e-7));
  const out = 0.5 + 2e-7;
  const isOnMap = ([x, y]) => x > -0.5 && y > -0.5 && x < world.width - 0.5 && y < world.height - 0.5;
  const corners = walls.flatMap(([x, y]) =>
    [-out, out].flatMap((dx) => [-out, out].map((dy) => [x + dx, y + dy])),
  );
  const open = corners.filter((at) => isOnMap(at) && isClear(at, at)).map((at) => ({ at, cost: Infinity }));
  const settled = [];
  for (
    let next = { at: from, cost: 0 };
    next?.cost < Infinity;
    next = open.sort((a, b) => b.cost - a.cost).pop()
  ) {
    settled.push(next);
    for (const other of open) {
      const cost = next.cost + gap(next.at, other.at);
      if (cost < other.cost && isClear(next.at, other.at)) other.cost = cost;
    }
  }
  return (to) => {
    const ways = settled
      .map(({ at, cost }) => ({ at, cost: cost + gap(at, to) }))
      .sort((a, b) => a.cost - b.cost);
    return ways.find(({ at }) => isClear(at, to))?.cost ?? Infinity;
  };
}

/** A route along a path, with a point at each cell. */
function routeOn(world, grid) {
  const { path } = grid.findPath(world.anyCell(), world.anyCell());
  const speed = 0.5 + world.below(30) / 10;
  let time = 0;
  return path.map((cell, at) => {
    time += gap(cell, path[at - 1] ?? cell) / speed;
    return [...cell, time];
  });
}

function positionOn(route, time) {
  const next = route.findIndex((point) => point[2] > time);
  if (next <= 0) return route.at(next).slice(0, 2);
  const [a, b] = [route[next - 1], route[next]];
  return [0, 1].map((axis) => a[axis] + ((b[axis] - a[axis]) * (time - a[2])) / (b[2] - a[2]));
}

test('on even ground, the catch is the first time at which the way is short enough', () => {
  let caught = 0;
  for (const seed of seeds(60)) {
    const cost = seed % 2 === 0 ? 1 : 3;
    const world = seededWorld(seed, { tiles: cost === 1 ? '.' : '3', rule });
    const grid = engine.grid(world.map());
    const [from, route] = [world.anyPosition(), routeOn(world, grid)];
    if (route.length === 0) continue;
    const [speed, reach] = [0.5 + world.below(40) / 10, world.below(3) / 2];
    const found = grid.intercept({ from, speed: speed * cost, reach, target: { route } });
    expect(found.status === 'start-blocked').toBe(world.isWall(from.map(Math.round)));
    if (found.status === 'start-blocked') continue;
    const wayTo = plainWays(world, from);
    const excess = (time) => wayTo(positionOn(route, time)) - speed * time - reach;
    // The excess falls no faster than both speeds together, so these steps skip no root.
    let time = 0;
    for (let left = excess(0); left > 1e-5 && time < Infinity; left = excess(time))
      time += left / (speed + 3.5);
    expect(isNear(found.time, time, 2e-3), `seed ${seed}: ${found.time} for ${time}`).toBe(true);
    if (time < Infinity) expect(gap(found.point, positionOn(route, found.time))).toBeLessThan(1e-6);
    caught += Number(time < Infinity);
  }
  expect(caught).toBeGreaterThan(15);
});

test('where costs vary it walks the grid, and is no later than a meeting on any step of the route', () => {
  let caught = 0;
  for (const seed of seeds(150)) {
    const world = seededWorld(seed, { tiles: '..39r', rule });
    const grid = engine.grid(world.map());
    const [from, route, speed] = [world.anyCell(), routeOn(world, grid), 1 + world.below(60) / 10];
    if (route.length === 0 || world.isWall(from)) continue;
    const costTo = plainCosts(world, from);
    const end = route.at(-1).slice(0, 2);
    const standing = grid.intercept({ from, speed, target: { at: end }, anyAngle: false });
    expect(isNear(standing.time, costTo(end) / speed), `seed ${seed}`).toBe(true);

    const found = grid.intercept({ from, speed, target: { route }, anyAngle: false });
    const meetings = route.filter(([x, y, time]) => costTo([x, y]) / speed <= time).map(([, , time]) => time);
    expect(found.time, `seed ${seed}`).toBeLessThanOrEqual(
      Math.min(...meetings, Math.max(standing.time, route.at(-1)[2])) + 1e-6,
    );
    if (found.status !== 'found') continue;
    // It has had the time to get within a step of the catch.
    const near = world.cells.filter((cell) => gap(cell, found.point) < 2.2);
    const soonest = Math.min(...near.map((cell) => costTo(cell) + 0.25 * gap(cell, found.point)));
    expect(found.time * speed, `seed ${seed}`).toBeGreaterThanOrEqual(soonest - 1e-6);
    expect(gap(found.point, positionOn(route, found.time))).toBeLessThan(1e-6);
    expect([found.waypoints[0], found.waypoints.at(-1)]).toEqual([from, found.point]);
    caught++;
  }
  expect(caught).toBeGreaterThan(40);
});

test('it goes round mud, and a target with a velocity stops at the first wall', () => {
  const corridor = engine.grid({ rows: ['..3...#.'] });
  const target = { at: [4, 0], velocity: [1, 0] };
  expect(corridor.intercept({ from: [0, 0], speed: 1, target })).toMatchObject({
    time: expect.closeTo(7.5),
    point: [expect.closeTo(5.5), 0],
  });
  expect(corridor.intercept({ from: [0.25, 0], speed: 1, reach: 1, target }).time).toBeCloseTo(6.25);
  expect(corridor.intercept({ from: [7, 0], speed: 1, target })).toEqual({
    status: 'unreachable',
    time: Infinity,
    point: null,
    waypoints: [],
  });
  const field = engine.grid({ rows: ['.9.', '...'], moves: 4 });
  expect(field.intercept({ from: [0, 0], speed: 2, target: { at: [2, 0] } }).time).toBeCloseTo(2);
});

test('it follows edits', () => {
  const grid = engine.grid({ rows: ['...'] });
  const status = () => grid.intercept({ from: [0, 0], speed: 1, target: { at: [2, 0] } }).status;
  expect(status()).toBe('found');
  grid.set([1, 0], '#');
  expect(status()).toBe('unreachable');
});

const whole = await load();
const rows = ['.............', '.............', '######.#####.', '.............', '.............'];
const settings = [
  { method: 'sight' },
  { method: 'destination' },
  { method: 'destination', junction: true },
  { method: 'position', lead: 3 },
  { method: 'position', leadSeconds: 2 },
  { method: 'closing-time' },
  { method: 'closing-time-paper' },
  { method: 'known-route' },
  { method: 'known-route', rounds: 1 },
  { method: 'scheme' },
  { method: 'team' },
];

test.each(settings)('%o aims where the chase task does', (task) => {
  const agents = [
    { id: 'thief', at: [0, 1], speed: 1, task: { type: 'route', through: [[12, 1]] } },
    { id: 'guard', at: [10, 4], speed: 2, task: { type: 'chase', target: 'thief', ...task } },
  ];
  const { aim } = whole
    .run({ format: 1, map: { rows }, agents }, { until: 0.1 })
    .events.find((event) => event.aim);
  const grid = engine.grid({ rows });
  const found = grid.intercept({
    from: [10, 4],
    speed: 2,
    target: {
      route: [
        [0, 1, 0],
        [12, 1, 12],
      ],
    },
    ...task,
  });
  expect(found.point).toEqual(aim);
  expect(found.time).toBeCloseTo(grid.findPath([10, 4], aim).cost / 2);
});

test.each([{ method: 'earliest' }, { anyAngle: false }, ...settings])(
  'asked in every frame, %o catches a runner',
  (task) => {
    const grid = engine.grid({ rows });
    let from = [10.3, 3.8];
    const mates = task.method === 'team' ? { mates: [[0, 0]] } : {};
    for (let time = 0; gap(from, [Math.min(time, 12), 1]) > 0.75; time += 0.05) {
      expect(time).toBeLessThan(16);
      const target = { at: [Math.min(time, 12), 1], velocity: [time < 12 ? 1 : 0, 0] };
      const next = grid.intercept({ from, speed: 2, target, ...task, ...mates }).waypoints[1] ?? from;
      const share = Math.min(1, 0.1 / gap(from, next));
      from = share === 1 ? next : from.map((part, axis) => part + (next[axis] - part) * share);
    }
  },
);

test('reasons and shapes come only on request', () => {
  const grid = engine.grid({ rows });
  const query = { from: [3, 0], speed: 2, target: { at: [0, 1], velocity: [1, 0] }, method: 'scheme' };
  expect(Object.keys(grid.intercept(query))).toEqual(['status', 'time', 'point', 'waypoints']);
  const { why, shapes } = grid.intercept({ ...query, density: 1, explain: true });
  expect(why).toBe('Aims where the two would meet in the open: (1, 1), after 1.21 s.');
  expect(shapes.map(({ label }) => label)).toEqual(['Path', 'Aim', 'Target', 'Scanned for walls']);
});

test('far-fetched questions are answered or refused', () => {
  const grid = engine.grid({ rows });
  const query = { from: [0, 0], speed: 1, target: { at: [5, 0] } };
  for (const task of [{}, { anyAngle: false }, ...settings]) {
    expect(grid.intercept({ ...query, ...task, from: [-1e9, 0] }).status).toBe('start-blocked');
    expect(grid.intercept({ ...query, ...task, target: { at: [1e9, 1e9] } }).status).toBe('unreachable');
    expect(
      grid.intercept({ ...query, ...task, speed: 1e-9, target: { at: [5, 0], velocity: [1e9, 0] } }).status,
    ).toBe('found');
    expect(
      grid.intercept({
        ...query,
        ...task,
        target: {
          route: [
            [5, 0, 2],
            [6, 0, 2],
            [6, 0, 2],
          ],
        },
      }).status,
    ).toBe('found');
  }
  expectRefusal(() => grid.intercept({ ...query, method: 'psychic' }), 'method');
  expectRefusal(() => grid.intercept({ ...query, lead: 2 }), 'query.lead');
  expectRefusal(() => grid.intercept({ ...query, speed: 0 }), 'speed');
  expectRefusal(() => grid.intercept(query, { smooth: true }), 'options.smooth');
  expectRefusal(() => grid.intercept(), 'query');
  expectRefusal(() => engine.lead({ ...query, target: { at: [0, Number.NaN] } }), 'target.at');
});
