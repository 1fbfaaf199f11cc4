// Bidirectional A*, IDA* and HPA* as callers and the stepper see them. tests/core/search has the sweeps.
import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { Tracer } from '../../wasm/engine/tracer';
import { load } from '../../wasm/index';
import { storyOf } from '../../web/panels/stepper/further-narration';
import { searchPicture } from '../../web/panels/stepper/picture';
import { pseudoCode } from '../../web/panels/stepper/pseudo-code';
import { Replay } from '../../web/panels/stepper/replay';
import { readProblems, readWallMap } from '../bench/search/problems.mjs';
import { hasSharedData, readExample } from './support/files';
import { goTo } from './support/runs';

const engine = await load();
const internals = await loadEngine();
const algorithms = ['bidirectional', 'ida', 'hpa'];

const walking = (rows, at, task, more = {}) => ({
  format: 1,
  map: { rows },
  agents: [{ id: 'walker', at, task: { type: 'go', ...task } }],
  ...more,
});

test.each(algorithms)('%s serves findPath, beginPath and a heuristic of your own alike', (algorithm) => {
  const grid = engine.grid({ rows: ['..#....', '..#.#..', '..3.#..', '.......'] });
  const whole = grid.findPath([0, 0], [6, 0], { algorithm });
  expect(whole.cost).toBeCloseTo(10.2426, 4);
  expect(whole).not.toHaveProperty('gaveUp');
  const search = grid.beginPath([0, 0], [6, 0], { algorithm });
  let result = search.advance(2);
  while (!result) result = search.advance(2);
  expect([result.path, result.expanded]).toEqual([whole.path, whole.expanded]);

  const failing = () => {
    throw new Error('mine');
  };
  expect(() => grid.findPath([0, 0], [6, 0], { algorithm, heuristic: failing })).toThrow('mine');
  expect(grid.findPath([0, 0], [6, 0], { algorithm, heuristic: () => 0 }).cost).toBeCloseTo(whole.cost);
  expect(grid.findPath([0, 0], [6, 0], { algorithm, smooth: true }).cost).toBeLessThan(whole.cost);
  expect(grid.whyInexact({ algorithm }) !== null).toBe(algorithm === 'hpa');
  grid.dispose();
});

test('a cluster size is refused where it means nothing, or is out of range', () => {
  const grid = engine.grid({ rows: ['...'] });
  for (const options of [{ clusterSize: 4 }, { algorithm: 'hpa', clusterSize: 1 }]) {
    expect(() => grid.findPath([0, 0], [2, 0], options)).toThrow(/clusterSize/);
  }
  grid.dispose();
});

test('bidirectional A* goes on past a first meeting that is not the cheapest', () => {
  const { steps, cost } = engine.trace({ rows: ['.9.', '...'], moves: 4 }, [0, 0], [2, 0], {
    algorithm: 'bidirectional',
    heuristic: 'chebyshev',
  });
  expect(cost).toBe(4);
  const meetings = steps.flatMap(({ neighbours }) => neighbours.flatMap(({ meeting }) => meeting ?? []));
  expect(meetings).toEqual([10, 4]);
});

test("each of IDA*'s bounds is the lowest f that passed the one before", () => {
  const { map, agents } = readExample('deepening');
  const { steps, cost } = engine.trace(map, agents[0].at, agents[0].task.to, { algorithm: 'ida' });
  let [bound, next] = [0, steps[0].f];
  for (const step of steps) {
    if (step.bound !== undefined) {
      expect(step.bound).toBe(next);
      [bound, next] = [step.bound, Infinity];
    }
    expect(step.f).toBeLessThanOrEqual(bound);
    next = Math.min(next, ...step.neighbours.flatMap(({ beyondBound }) => beyondBound ?? []));
  }
  expect(bound).toBeCloseTo(cost);
});

test('IDA* gives up at its limit and says so, and A* answers', () => {
  const rows = Array.from({ length: 100 }, (_, y) => `${'.'.repeat(97)}${y < 99 ? '#' : '.'}..`);
  const grid = engine.grid({ rows });
  const { status, cost, gaveUp, expanded } = grid.findPath([50, 0], [99, 0], { algorithm: 'ida' });
  expect({ status, cost, gaveUp }).toEqual({
    status: 'found',
    cost: grid.findPath([50, 0], [99, 0]).cost,
    gaveUp: true,
  });
  expect(expanded).toBeLessThan(1_010_000);
  grid.dispose();
  const report = engine.run(walking(rows, [50, 0], { to: [99, 0], algorithm: 'ida' }), { until: 0.1 });
  expect(report.events[0].why).toContain('IDA* gave up');
});

test.each(algorithms)('%s waits for a timed door, and goes round a closed one', (algorithm) => {
  const rows = ['...#...', '.......', '...#...', '.......'];
  const distanceWith = (door) => {
    const scene = walking(rows, [0, 1], { to: [6, 1], algorithm }, { doors: [{ at: [3, 1], ...door }] });
    return engine.run(scene).agents.walker.distance;
  };
  expect(distanceWith({ timetable: { closed: 0.7, open: 5 } })).toBeCloseTo(6);
  expect(distanceWith({})).toBeCloseTo(2 + 4 * Math.SQRT2);
});

test.skipIf(!hasSharedData)('HPA* is within a few per cent on a real map', () => {
  const grid = engine.grid(readWallMap('dao/brc202d'));
  const excesses = readProblems('dao/brc202d', 20).map(
    ({ from, to, length }) => grid.findPath(from, to, { algorithm: 'hpa' }).cost / length - 1,
  );
  expect(Math.min(...excesses)).toBeGreaterThan(-1e-4);
  expect(excesses.reduce((sum, excess) => sum + excess) / excesses.length).toBeLessThan(0.06);
  grid.dispose();
});

function recordingsOf(name, ticks) {
  const scene = { ...readExample(name), compare: undefined };
  const run = internals.startRun(scene);
  const tracer = new Tracer(internals.core);
  const recordings = ticks.flatMap((tick) => {
    goTo(run, tick);
    return tracer.follow(run, scene.agents[0].id) === 'new' ? [tracer.advance(1e6)] : [];
  });
  tracer.dispose();
  run.dispose();
  return recordings;
}

test.each([
  ['from-both-ends', 'bidirectional', [0]],
  ['deepening', 'ida', [0]],
  ['clusters', 'hpa', [0]],
  ['fog', 'dstar', [0, 30, 60, 90, 120, 150]],
])(
  'in the stepper, %s lights each line of its code, and takes what its list shows first',
  (name, algorithm, ticks) => {
    const recordings = recordingsOf(name, ticks);
    const lit = new Set();
    for (const recording of recordings) {
      expect(recording.algorithm).toBe(algorithm);
      const replay = new Replay(recording);
      for (lit.add('start'); !replay.atEnd; replay.stepBy('line', 1)) {
        const next = recording.steps[replay.step];
        if (replay.stepIsDone && next && next.bound === undefined)
          expect(replay.openList()[0].node).toBe(next.node);
        if (/undefined|NaN|Infinity/.test(storyOf(replay, true) + storyOf(replay, false)))
          expect.fail(storyOf(replay, true));
        lit.add(replay.beats[replay.beat].type);
      }
      lit.add(replay.beats[replay.beat].type);
      expect(storyOf(replay, false)).toContain(`a path of cost ${Number(recording.cost.toFixed(2))}`);
      expect(searchPicture(replay, 0, 'f', false).map(({ legend }) => legend)).toContain('Path');
    }
    // IDA* returns from inside its loop.
    if (algorithm === 'ida') lit.add('empty');
    expect(lit).toEqual(new Set(pseudoCode(recordings[0]).flatMap(({ beat }) => beat ?? [])));
  },
);
