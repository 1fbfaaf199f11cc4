import { expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import { placeOf, Tracer } from '../../../wasm/engine/tracer';
import { narrate } from '../../../web/panels/stepper/narration';
import { hoverPicture, searchPicture } from '../../../web/panels/stepper/picture';
import { Replay } from '../../../web/panels/stepper/replay';

const engine = await loadEngine();

const headOn = (task = {}, rows = ['##.######', '.........']) => ({
  format: 1,
  map: { rows },
  agents: [
    { id: 'walker', at: [0, 1], speed: 1, task: { type: 'go', to: [8, 1], ...task } },
    { id: 'cart', at: [7, 1], speed: 1, task: { type: 'route', through: [[0, 1]], then: 'vanish' } },
  ],
});

function recordingOf(scene, agent = 'walker') {
  const run = engine.startRun(scene);
  run.work(Infinity);
  const tracer = new Tracer(engine.core);
  expect([tracer.follow(run, agent), tracer.follow(run, agent)]).toEqual(['new', 'same']);
  // The recording needs nothing more of the run.
  run.dispose();
  let recording = tracer.advance(7);
  while (!recording) recording = tracer.advance(7);
  tracer.dispose();
  return recording;
}

const plainly = (text) => text.replaceAll('\u00a0', ' ');

test('SIPP is replayed with a node for each safe interval', () => {
  const replay = new Replay(recordingOf(headOn()));
  replay.seek(1);
  expect(plainly(narrate(replay, false))).toBe(
    'Takes (0, 1) until 6 s, the lowest in the open list: f = 0 + 8 = 8. Neighbours: 1 new.',
  );
  replay.seek(Infinity);
  expect(plainly(narrate(replay, false))).toMatch(/^\(8, 1\) is the goal.* arrives at 13 s/);
  const { recording } = replay;
  const path = recording.waypoints.map((node) => placeOf(recording, node).join());
  expect(path.slice(1, 6)).toEqual(['1,1', '2,1', '2,0', '2,1', '3,1']);

  expect(hoverPicture(replay, [2, 1]).map(({ text }) => plainly(text))).toEqual([
    '(2, 1) until 4 s:   g 2   h 6   f 8',
    '(2, 1):   g 7   h 6   f 13',
  ]);
  const { numbers } = searchPicture(replay, 0, 'f', false).find(({ form }) => form === 'numbers');
  const places = [...numbers].flatMap((x, at) => (at % 3 === 0 ? [`${x},${numbers[at + 1]}`] : []));
  expect(new Set(places).size).toBe(places.length);
});

test('a timed search that fails says so', () => {
  const replay = new Replay(recordingOf(headOn({ traffic: 'known-route' })));
  expect(replay.recording.algorithm).toBe('timed-astar');
  replay.seek(Infinity);
  expect(narrate(replay, false)).toMatch(/^The open list is empty .* no way through the traffic/);
});

test('a path that meets nobody shows the plain search', () => {
  const scene = headOn({ algorithm: 'dijkstra' }, ['.........', '.........']);
  scene.agents[0].at = [8, 0];
  scene.agents[0].task.to = [0, 0];
  expect(recordingOf(scene).algorithm).toBe('dijkstra');
});
