import { expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { seededRandom } from '../support/random';
import { gap, seeds } from './reference';
import {
  core,
  engine,
  expectRefusal,
  frameLength,
  leastClearance,
  leastGap,
  moveOn,
  pairAt,
} from './support';

const whole = await load();

function packOn(rows, starts, options) {
  const map = engine.grid({ rows });
  const pack = engine.pack({ map, radius: 0.35, maxSpeed: 4, ...options });
  const positions = Float64Array.from(starts.flat());
  const velocities = new Float64Array(positions.length);
  function step(dt, target) {
    const result = pack.step(dt, positions, velocities, target, velocities);
    moveOn(positions, velocities, dt);
    return result;
  }
  /** Until the first catch. */
  function chase(targetAt, limit = 30) {
    for (let frame = 0, time = 0; time < limit; time += frameLength(frame++)) {
      if (step(frameLength(frame), targetAt(time)).caught.length > 0) return time;
    }
    return Infinity;
  }
  return { map, pack, positions, step, chase };
}

const field = Array(15).fill('.'.repeat(60));

test('it heads off a faster runner, whom plain chasing never reaches', () => {
  const runner = (time) => ({ at: [5 * time, 1], velocity: [5, 0] });
  const best = engine
    .grid({ rows: field })
    .intercept({ from: [16, 12], speed: 4, reach: 1, target: runner(0) });
  const { chase, positions } = packOn(field, [[16, 12]]);
  const time = chase(runner, 10);
  expect(time).toBeLessThan(best.time * 1.05 + 0.05);
  expect(positions[0]).toBeGreaterThan(5 * time);
  expect(packOn(field, [[16, 12]], { leadSeconds: 0 }).chase(runner, 10)).toBe(Infinity);
});

test('behind a wall, it takes the doorway that meets the runner', () => {
  const rows = ['.'.repeat(40), `##.${'#'.repeat(17)}.${'#'.repeat(19)}`, '.'.repeat(40), '.'.repeat(40)];
  const { chase, positions } = packOn(rows, [[10, 3]]);
  expect(chase((time) => ({ at: [5 + 4 * time, 0], velocity: [4, 0] }), 8)).toBeLessThan(4);
  expect(positions[0]).toBeGreaterThan(15);
});

test('it takes the other way when a door shuts, waits when both have, and goes on when one opens', () => {
  const { map, pack, chase } = packOn(
    ['....#....', '.........', '....#....', '....#....', '.........'],
    [[0, 1]],
  );
  const target = () => ({ at: [8, 1] });
  chase(target, 0.3);
  map.set([4, 1], '#');
  chase(target, 0.3);
  expect(pack.explain(0).state).toBe('on-path');
  expect(pack.explain(0).shapes[0].points.some(([, y]) => y === 4)).toBe(true);
  map.set([4, 4], '#');
  expect(chase(target, 3)).toBe(Infinity);
  expect(pack.explain(0).why).toBe('Has no way to (8, 1), so goes as near as it can.');
  map.set([4, 1], '.');
  expect(chase(target)).toBeLessThan(1.5);
});

test.each(seeds(6))(
  'in seeded rooms and caves, all reach a standing target, within the budget and apart (%s)',
  (seed) => {
    const { rows } = whole.generateMap({ kind: seed % 2 ? 'rooms' : 'caves', width: 48, height: 36, seed });
    const grid = engine.grid({ rows });
    const open = rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
    const below = seededRandom(seed + 5);
    const at = open[below(open.length)];
    const { cells } = grid.reachable(at);
    const starts = seeds(20).map(() => cells.splice(below(cells.length), 1)[0]);
    const { step, positions } = packOn(rows, starts, { budget: 40 });
    let catches = 0;
    for (let frame = 0; frame < 1500; frame++) {
      const { expanded, caught } = step(frameLength(frame), { at });
      catches = caught.length;
      if (expanded > 40 || leastGap(positions) < 0.699 || leastClearance(rows, positions) < 0.349) {
        expect.unreachable(
          `Frame ${frame}: ${[expanded, leastGap(positions), leastClearance(rows, positions)]}`,
        );
      }
    }
    // They queue behind those who have caught it.
    const ways = starts.map((_, body) => grid.findPath(pairAt(positions, body).map(Math.round), at).cost);
    expect([catches > 0, Math.max(...ways) < 16]).toEqual([true, true]);
  },
);

test('edits in every frame do not keep a long search from ending', () => {
  const { rows } = whole.generateMap({ kind: 'maze', width: 21, height: 21, seed: 3 });
  const { map, chase } = packOn(rows, [[1, 1]], { budget: 2, maxSpeed: 8 });
  function editedTarget() {
    map.set([0, 0], map.get([0, 0]) === '#' ? '.' : '#');
    return { at: [19, 19] };
  }
  expect(chase(editedTarget)).toBeLessThan(map.findPath([1, 1], [19, 19]).cost / 8 + 2);
});

test('pursuers that spawn on one spot come apart on their way', () => {
  const { chase, positions } = packOn(field, Array(30).fill([0, 0]));
  expect(chase(() => ({ at: [40, 7] }))).toBeLessThan(12);
  expect(leastGap(positions)).toBeGreaterThan(0.699);
});

test('a catch stops nobody else, and pursuers may come and go', () => {
  const pack = engine.pack({ map: engine.grid({ rows: field }), cellSize: 32, radius: 10, maxSpeed: 100 });
  const step = (...places) => {
    const out = new Float32Array(places.length);
    return [
      pack.step(0.02, Float32Array.from(places), out, { at: [100, 100] }, out).caught,
      [...out].map(Math.round),
    ];
  };
  expect(step(120, 100, 400, 100)).toEqual([[0], [0, 0, -100, 0]]);
  expect(step()).toEqual([[], []]);
  expect(step(100, 300)).toEqual([[], [0, -100]]);
});

test('over ten minutes with a door and a turning target, memory and searching stay flat', () => {
  const rows = seeds(24).map((y) =>
    y === 12 ? `...${'#'.repeat(16)}.${'#'.repeat(17)}...` : '.'.repeat(40),
  );
  const { map, step, positions } = packOn(
    rows,
    seeds(8).map((body) => [5 + 4 * body, 8]),
    { maxSpeed: 3 },
  );
  const corners = [
    [1, 1],
    [38, 1],
    [38, 22],
    [1, 22],
  ];
  let [at, leg] = [corners[0], 1];
  const minutes = seeds(10).map(() => {
    let nodes = 0;
    for (let frame = 0; frame < 1800; frame++) {
      if (frame % 15 === 0) map.set([19, 12], frame % 30 === 0 ? '#' : '.');
      if (gap(at, corners[leg]) < 0.2) leg = (leg + 1) % 4;
      const velocity = at.map((part, axis) => ((corners[leg][axis] - part) / gap(at, corners[leg])) * 6);
      nodes += step(1 / 30, { at, velocity }).expanded;
      at = at.map((part, axis) => part + velocity[axis] / 30);
    }
    return { nodes, bytes: core.bytesInUse() };
  });
  // The grid and the pack's copy each remember their last 4,096 edits, of 16 bytes each.
  expect(minutes[9].bytes - minutes[1].bytes).toBeLessThan(2 * 4096 * 16);
  expect(minutes[9].bytes - minutes[8].bytes).toBeLessThan(1024);
  expect(minutes[9].nodes).toBeLessThan(1.5 * minutes[1].nodes);
  expect(minutes[9].nodes).toBeGreaterThan(0);
  expect(leastGap(positions)).toBeGreaterThan(0.699);
});

test('bad input is refused', () => {
  const map = engine.grid({ rows: field });
  const options = { map, radius: 0.4, maxSpeed: 1 };
  expectRefusal(() => engine.pack({ ...options, map: map.toMesh() }), 'map');
  expectRefusal(() => whole.pack(options), 'map');
  expectRefusal(() => engine.pack({ ...options, radius: 12 }), 'radius', 'limit');
  expectRefusal(() => engine.pack({ ...options, budget: 0 }), 'budget');
  expectRefusal(() => engine.pack({ ...options, onCatch() {} }), 'options.onCatch');
  const pair = new Float64Array(2);
  expectRefusal(() => engine.pack(options).step(1, pair, pair, { at: [0] }, pair), 'target.at');
});
