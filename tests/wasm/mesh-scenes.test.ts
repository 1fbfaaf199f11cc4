import { expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { Tracer } from '../../wasm/engine/tracer';
import { narrate } from '../../web/panels/stepper/narration';
import { searchPicture } from '../../web/panels/stepper/picture';
import { Replay } from '../../web/panels/stepper/replay';

const engine = await loadEngine();

const open = Array(9).fill('.........');
const walled = open.map((row, y) => (y < 6 ? '....#....' : row));
const sceneOf = (rows, task = {}, more = {}) => ({
  format: 1,
  map: { rows },
  agents: [
    { id: 'w', at: [0, 4], speed: 1, task: { type: 'go', to: [8, 4], algorithm: 'polyanya', ...task } },
  ],
  ...more,
});
const walkerOf = (scene) => engine.run(scene).agents.w;
const reasonsOf = (scene) =>
  engine
    .run(scene)
    .events.map(({ why }) => why)
    .join(' ');
const roundTheWall = 1 + 2 * Math.hypot(3.5, 1.5);

test('a walker takes the true shortest way, at the pace of the ground', () => {
  expect(walkerOf(sceneOf(walled))).toMatchObject({
    outcome: 'arrived',
    time: expect.closeTo(roundTheWall, 6),
  });
  expect(walkerOf(sceneOf(walled.map((row) => row.replaceAll('.', '2')))).time).toBeCloseTo(
    2 * roundTheWall,
    6,
  );
});

test('it keeps its clearance', () => {
  const { track } = walkerOf(sceneOf(walled, { clearance: 0.25 }));
  expect(Math.max(...track.map(([, y]) => y))).toBeCloseTo(5.75, 6);
});

test('a still shape counts with its true outline', () => {
  const diamond = { type: 'rectangle', at: [4, 4], width: 2, height: 2, angle: 45 };
  expect(walkerOf(sceneOf(open, {}, { shapes: [diamond] })).time).toBeCloseTo(2 * Math.sqrt(18), 6);
  const roundTheCircle = 2 * Math.sqrt(12) + (2 * Math.PI) / 3;
  const { time } = walkerOf(sceneOf(open, {}, { shapes: [{ type: 'circle', at: [4, 4], radius: 2 }] }));
  expect(time).toBeGreaterThan(roundTheCircle);
  expect(time).toBeLessThan(1.005 * roundTheCircle);
});

test('a still box counts with its true outline', () => {
  const { time } = walkerOf(sceneOf(open, {}, { boxes: [{ at: [4, 3.75], size: [1, 1.5], top: 3 }] }));
  expect(time).toBeCloseTo(1 + 2 * Math.hypot(3.5, 0.75), 6);
});

test('Theta* can take over wherever it is: along a wall, or in a cell that a shape reaches into', () => {
  const rows = open.map((row, y) => (y > 3 ? '..#####..' : row));
  const shapes = [{ type: 'circle', at: [4, 4], radius: 1.7 }];
  for (let tick = 30; tick < 480; tick += 30) {
    const inputs = [{ tick, type: 'paint', tile: '3', cells: [[0, 0]] }];
    for (const scene of [sceneOf(rows, {}, { inputs }), sceneOf(open, {}, { inputs, shapes })]) {
      expect(walkerOf(scene).outcome, `at tick ${tick}`).toBe('arrived');
    }
  }
});

test('the mesh follows an edit in mid-walk', () => {
  const inputs = [{ tick: 30, type: 'paint', tile: '#', cells: [[4, 4]] }];
  expect(walkerOf(sceneOf(open, {}, { inputs })).time).toBeCloseTo(
    1.5 + Math.hypot(3, 0.5) + Math.hypot(3.5, 0.5),
    6,
  );
});

test.each([
  ['costs vary', sceneOf(['3........', ...open])],
  ['one-way tiles', sceneOf(['>........', ...open])],
  [
    'doors keep timetables',
    sceneOf(open, {}, { doors: [{ at: [4, 4], timetable: { closed: 1, open: 1 } }] }),
  ],
  ['costs vary', sceneOf(['3........', ...open], { steering: 'arrive' })],
  ['costs vary', sceneOf(open, {}, { inputs: [{ tick: 20, type: 'paint', tile: '3', cells: [[4, 4]] }] })],
])('Theta* stands in, and says so: %s', (cause, scene) => {
  expect(reasonsOf(scene)).toMatch(new RegExp(`Theta\\* runs in place of Polyanya, since [^.]*${cause}`));
  expect(walkerOf(scene).outcome).toBe('arrived');
});

test('it names what shuts the way', () => {
  const rows = open.map(() => '....#....');
  expect(reasonsOf(sceneOf(rows))).toMatch(/^No path: the \w+ is walled in/);
});

test.each([
  ['polyanya', /Takes corner \(3.5,\s5.5\)/, 'Root'],
  ['funnel', /sides cross, so the path turns at \(3.5,\s5.5\)/, 'Funnel'],
])('the stepper tells and draws each step of %s', (algorithm, story, legend) => {
  const run = engine.startRun(sceneOf(walled, { algorithm }));
  run.seekTick(1);
  run.work(Infinity);
  const tracer = new Tracer(engine.core);
  expect([tracer.follow(run, 'w'), tracer.follow(run, 'w')]).toEqual(['new', 'same']);
  const replay = new Replay(tracer.advance(1e6));
  const stories = [];
  const legends = [];
  while (!replay.atEnd) {
    replay.stepBy('line', 1);
    stories.push(narrate(replay, true));
    legends.push(...searchPicture(replay, 0, 'f', true).map((shape) => shape.legend));
  }
  expect(replay.recording.cost).toBeCloseTo(roundTheWall, 6);
  expect(stories.join()).toMatch(story);
  expect(stories.at(-1)).toContain('8.62');
  expect(legends).toContain(legend);
  tracer.dispose();
  run.dispose();
});
