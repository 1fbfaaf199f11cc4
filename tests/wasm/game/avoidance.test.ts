import { expect, test } from 'vitest';
import { gap, seeds } from './reference';
import { engine, expectRefusal, frameLength, leastClearance, leastGap, moveOn, pairAt } from './support';

/** Each body wants to go straight to its goal, or through the waypoint that `via` gives. */
function walk(
  options,
  starts,
  goals,
  { Kind = Float64Array, via = (_, goal) => goal, watch = () => {} } = {},
) {
  const crowd = engine.avoidance(options);
  const positions = Kind.from(starts.flat());
  const [velocities, wanted] = [new Kind(positions.length), new Kind(positions.length)];
  let [time, nearest] = [0, Infinity];
  const hasArrived = (goal, body) => gap(pairAt(positions, body), goal) < options.radius / 2;
  for (let frame = 0; time < 60 && !goals.every(hasArrived); frame++) {
    const dt = frameLength(frame);
    for (const [body, goal] of goals.entries()) {
      const at = pairAt(positions, body);
      wanted.set(
        via(at, goal).map((part, axis) => (part - at[axis]) / dt),
        2 * body,
      );
    }
    crowd.step(dt, positions, velocities, wanted, velocities);
    expect(Math.hypot(...pairAt(velocities, 0))).toBeLessThan(options.maxSpeed * 1.00001);
    moveOn(positions, velocities, dt);
    time += dt;
    nearest = Math.min(nearest, leastGap(positions));
    watch(positions);
  }
  crowd.dispose();
  return { time, nearest };
}

test.each([
  [2, 1, Float64Array],
  [8, 1, Float64Array],
  [24, 1, Float64Array],
  [24, 32, Float32Array],
  [12, 0.01, Float64Array],
])('%s bodies cross a ring without touching, in a unit of %s', (count, unit, Kind) => {
  const starts = seeds(count).map((body) =>
    [Math.cos, Math.sin].map((part) => 8 * unit * part((2 * Math.PI * body) / count)),
  );
  const goals = starts.map(([x, y]) => [-x, -y]);
  const { time, nearest } = walk({ radius: 0.4 * unit, maxSpeed: 3 * unit }, starts, goals, { Kind });
  expect(nearest / unit).toBeGreaterThan(0.799);
  expect(time).toBeLessThan((2.5 * 16) / 3);
});

const rooms = ['....#....', '....#....', '.........', '....#....', '....#....'];

test.each([
  ['a grid', (grid) => grid],
  ['a mesh', (grid) => grid.toMesh()],
  ['a mesh with a radius', (grid) => grid.toMesh({ radius: 0.35 })],
])('opposed bodies take turns in a doorway of %s, and keep off its walls', (_, mapOf) => {
  const grid = engine.grid({ rows: rooms });
  const ways = grid.toMesh({ radius: 0.36 });
  const starts = [
    [0, 0],
    [0, 4],
    [8, 1],
    [8, 3],
  ];
  const { time, nearest } = walk(
    { map: mapOf(grid), radius: 0.35, maxSpeed: 3 },
    starts,
    starts.map(([x, y]) => [8 - x, y]),
    {
      via: (at, goal) =>
        ways.findPath(ways.nearest(at), goal).waypoints.find((point) => gap(point, at) > 0.15) ?? goal,
      watch: (positions) => expect(leastClearance(rooms, positions)).toBeGreaterThan(0.345),
    },
  );
  expect(nearest).toBeGreaterThan(0.699);
  expect(time).toBeLessThan(15);
});

const one = (...numbers) => Float64Array.from(numbers);

test('a grid in pixels stops a body at a door that has just shut', () => {
  const map = engine.grid({ rows: ['...'] });
  const crowd = engine.avoidance({ map, cellSize: 32, origin: [100, 0], radius: 10, maxSpeed: 500 });
  const out = one(0, 0);
  const step = () => crowd.step(0.1, one(116, 16), one(0, 0), one(400, 0), out);
  step();
  expect(out[0]).toBeCloseTo(400);
  map.set([1, 0], '#');
  step();
  expect(out[0]).toBeCloseTo(60);
  expect(crowd.explain(0).why).toBe('Goes at (60, 0) in place of (400, 0), for a wall or its top speed.');
  map.dispose();
  expectRefusal(step, 'grid', 'disposed');
});

test('each body may have its own size and speed, and one with none gives way to nobody', () => {
  const crowd = engine.avoidance({ radius: [0.2, 2], maxSpeed: Float32Array.of(3, 0) });
  const [positions, velocities] = [one(-4, 0, 0, 0), one(0, 0, 0, 0)];
  for (let frame = 0; frame < 360; frame++) {
    crowd.step(1 / 60, positions, velocities, one(3, 0, 5, 5), velocities);
    if (frame === 40) expect(crowd.explain(0).why).toContain('bodies near: 1');
    moveOn(positions, velocities, 1 / 60);
    expect(leastGap(positions)).toBeGreaterThan(2.199);
  }
  expect([positions[0] > 3, positions[2], positions[3]]).toEqual([true, 0, 0]);
});

test.each([2, 5, 50])(
  '%s bodies that start on one spot come apart, also after a frame of no length',
  (count) => {
    const crowd = engine.avoidance({ radius: 0.5, maxSpeed: 2 });
    const [positions, velocities] = [new Float64Array(2 * count), new Float64Array(2 * count)];
    for (let frame = 0; frame < 360; frame++) {
      const dt = frame === 0 ? 0 : 1 / 60;
      crowd.step(dt, positions, velocities, new Float64Array(2 * count), velocities);
      moveOn(positions, velocities, dt);
    }
    expect(leastGap(positions)).toBeGreaterThan(0.99);
  },
);

test('bad input is refused, and writes nothing', () => {
  const crowd = engine.avoidance({ radius: [1, 1], maxSpeed: 1 });
  const [good, out] = [one(0, 0, 5, 5), one(7, 7, 7, 7)];
  expectRefusal(() => crowd.step(-1, good, good, good, out), 'dt');
  expectRefusal(() => crowd.step(1, [0, 0, 5, 5], good, good, out), 'positions');
  expectRefusal(() => crowd.step(1, good, one(0, 0), good, out), 'velocities');
  expectRefusal(() => crowd.step(1, good, good, one(0, 0, 0, Number.NaN), out), 'wanted');
  expectRefusal(() => crowd.step(1, one(), one(), one(), one()), 'radius');
  expectRefusal(() => crowd.explain(0), 'body');
  expect([...out]).toEqual([7, 7, 7, 7]);
  expectRefusal(() => engine.avoidance({ radius: 0, maxSpeed: 1 }), 'radius');
  expectRefusal(() => engine.avoidance({ radius: 1, maxSpeed: 1, map: { rows: ['.'] } }), 'map');
  crowd.dispose();
  expectRefusal(() => crowd.step(1, good, good, good, out), 'avoidance', 'disposed');
});
