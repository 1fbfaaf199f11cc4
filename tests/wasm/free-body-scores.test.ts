// Free bodies are judged by the true shortest way, which engine.mesh gives independently of any scene.
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { seededRandom } from './support/random';

const engine = await load();

const [from, to, speed] = [[0, 0], [13, 9], 4];

function play(scene) {
  using simulation = engine.simulate({ format: 1, ...scene });
  for (let second = 0; second < 40 && !simulation.finished; second++) simulation.step(60);
  const score = simulation.scores().find(({ agent }) => agent === 'body');
  return { ...score, reasons: simulation.report().events.map(({ why }) => why) };
}

/** Each has a way between the two corners. */
function* maps(count) {
  const below = seededRandom(count);
  for (let made = 0; made < count; ) {
    const tileAt = (x, y) => (below(6) === 0 && x + y > 1 && x + y < 21 ? '#' : '.');
    const rows = Array.from({ length: 10 }, (_, y) =>
      Array.from({ length: 14 }, (_, x) => tileAt(x, y)).join(''),
    );
    using grid = engine.grid({ rows });
    using mesh = grid.toMesh();
    if (mesh.findPath(from, to).status !== 'found') continue;
    made++;
    yield { map: { rows }, mesh };
  }
}

test.each([
  [{ type: 'probe', method: 'hybrid' }, 1],
  [{ type: 'go', steering: 'arrive', radius: 0.1 }, 1 / speed],
  [{ type: 'go', steering: 'arrive', algorithm: 'polyanya' }, 1 / speed],
  [{ type: 'go', steering: 'arrive', algorithm: 'funnel', radius: 0.2 }, 1 / speed],
])('%j arrives, and does not beat the true shortest way', (task, pace) => {
  for (const { map, mesh } of maps(25)) {
    const { outcome, value, best, reasons } = play({
      map,
      agents: [{ id: 'body', at: from, speed, task: { ...task, to } }],
    });
    expect(outcome).toBe('arrived');
    expect(best).toBeCloseTo(mesh.findPath(from, to).cost * pace, 9);
    expect(value).toBeGreaterThan(best);
    expect(reasons.join()).not.toContain('in place of');
  }
});

const chase = (map, pursuer = {}) => ({
  map,
  agents: [
    { id: 'thief', at: to, speed: 2, task: { type: 'route', through: [[13, 0]], then: 'park' } },
    {
      id: 'body',
      at: from,
      speed,
      task: { type: 'chase', target: 'thief', steering: 'seek', method: 'earliest' },
      ...pursuer,
    },
  ],
});

test('a steered pursuer aims for the catch at any angle, and is judged by it', () => {
  const map = { rows: Array.from({ length: 10 }, (_, y) => (y < 5 ? '.....#........' : '..............')) };
  using grid = engine.grid(map);
  using mesh = grid.toMesh();
  const route = [
    [...to, 0],
    [13, 0, 4.5],
  ];
  const { time } = mesh.intercept({ from, speed, reach: 0.5, target: { route } });
  const { outcome, value, best } = play(chase(map));
  const { events } = engine.run({ format: 1, ...chase(map) });
  expect(events.find(({ agent, type }) => agent === 'body' && type === 'plan').catchTime).toBeCloseTo(
    time,
    6,
  );
  expect(outcome).toBe('caught');
  expect(best).toBeCloseTo(time, 6);
  expect(value / best).toBeGreaterThan(1);
  expect(value / best).toBeLessThan(1.25);
});

test.each([
  ['3', 'costs vary'],
  ['>', 'one-way tiles'],
])('with a tile %s, it says what stands in', (tile, cause) => {
  const map = { rows: [...Array(9).fill('..............'), `${tile}.............`] };
  const body = { id: 'body', at: from, task: { type: 'go', to, steering: 'arrive' } };
  expect(play({ map, agents: [body] }).verdict).toMatch(
    new RegExp(`Theta\\* stands in for the best way, since .*${cause}`),
  );
  const { verdict, reasons } = play(chase(map));
  expect(verdict).toMatch(new RegExp(`judged on the grid, since .*${cause}`));
  expect(reasons.join()).toMatch(new RegExp(`reckons on the grid, since .*${cause}`));
});

test('a probe is judged by the true outlines of shapes and boxes, and not by a wall drawn behind it', () => {
  const map = { rows: Array(9).fill('.........') };
  const agents = [{ id: 'body', at: [0, 4], speed, task: { type: 'probe', method: 'hybrid', to: [8, 4] } }];
  const shapes = [{ type: 'rectangle', at: [4, 4], width: 2, height: 2, angle: 45 }];
  expect(play({ map, agents, shapes }).best).toBeCloseTo(2 * Math.sqrt(18), 9);
  const boxes = [{ at: [4, 3.75], size: [1, 1.5], top: 3 }];
  expect(play({ map, agents, boxes }).best).toBeCloseTo(1 + 2 * Math.hypot(3.5, 0.75), 9);
  const inputs = [{ tick: 100, type: 'paint', tile: '#', cells: [[2, 4]] }];
  expect(play({ map, agents, inputs })).toMatchObject({
    value: expect.closeTo(8, 9),
    best: expect.closeTo(8, 9),
  });
});
