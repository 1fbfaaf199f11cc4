import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { placeOf, Tracer } from '../../wasm/engine/tracer';
import { narrate } from '../../web/panels/stepper/narration';
import { Replay } from '../../web/panels/stepper/replay';

const engine = await loadEngine();

const sceneOf = (rows, thief, guard, more = {}) => ({
  format: 1,
  map: { rows },
  agents: [
    { id: 'thief', speed: 1, ...thief },
    { id: 'guard', speed: 1, task: { type: 'chase', target: 'thief' }, ...guard },
  ],
  ...more,
});
const walksTo = (point) => ({ type: 'route', through: [point], then: 'vanish' });

function recordingOf(scene) {
  const run = engine.startRun(scene);
  run.work(Infinity);
  const tracer = new Tracer(engine.core);
  expect([tracer.follow(run, 'guard'), tracer.follow(run, 'guard')]).toEqual(['new', 'same']);
  run.dispose();
  let recording = tracer.advance(7);
  while (!recording) recording = tracer.advance(7);
  tracer.dispose();
  return recording;
}

function storyAt(recording, step) {
  const replay = new Replay(recording);
  replay.seek(step);
  return narrate(replay, false).replaceAll('\u00a0', ' ');
}

const pathOf = (recording) => recording.waypoints.map((node) => placeOf(recording, node).join());

test('the stepper replays the earliest catch', () => {
  const rows = ['.........', '##.######', '##.######', '##.######'];
  const recording = recordingOf(
    sceneOf(rows, { at: [0, 0], task: walksTo([8, 0]) }, { at: [2, 3], speed: 1.3 }),
  );
  expect(recording.algorithm).toBe('earliest');
  expect(pathOf(recording)).toEqual(['2,3', '2,2', '2,1']);
  expect(storyAt(recording, 2)).toMatch(/^Takes \(2, 2\).* Neighbours: 1 new, 1 no better this way\.$/);
  expect(storyAt(recording, Infinity)).toMatch(/^Nothing is left that could beat the catch at 1\.93 s/);
});

test('a cell that is reached sooner is shown as improved, and not as a second node', () => {
  const rows = [
    '............',
    '.########.#.',
    '...3.3....#.',
    '.3...3.3..#.',
    '...3......#.',
    '..........#.',
  ];
  const recording = recordingOf(sceneOf(rows, { at: [11, 5] }, { at: [4, 4] }));
  const offers = recording.steps.flatMap(({ neighbours }) => neighbours);
  const opened = offers
    .filter(({ change }) => change === 'opened')
    .map(({ node }) => placeOf(recording, node).join());
  expect(offers.some(({ change }) => change === 'improved')).toBe(true);
  expect(new Set(opened).size).toBe(opened.length);
});

test('a search that waits for a timed door is replayed over safe intervals', () => {
  const doors = [{ at: [2, 0], timetable: { closed: 5, open: 5 } }];
  const recording = recordingOf(sceneOf(['......'], { at: [5, 0] }, { at: [0, 0] }, { doors }));
  expect(recording.cost).toBeCloseTo(8.5);
  expect(storyAt(recording, 3)).toMatch(/^Takes \(2, 0\) until 10 s/);
});

test('the other methods show the search for the way to their aim', () => {
  const task = { type: 'chase', target: 'thief', method: 'destination', algorithm: 'dijkstra' };
  const recording = recordingOf(
    sceneOf(['......', '......'], { at: [0, 0], task: walksTo([3, 0]) }, { at: [5, 1], task }),
  );
  expect(recording.algorithm).toBe('dijkstra');
  expect(pathOf(recording).at(-1)).toBe('3,0');
});
