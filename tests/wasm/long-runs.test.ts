import { expect, test } from 'vitest';
import { load } from '../../wasm/index';

const engine = await load();
const scene = {
  format: 1,
  map: { rows: Array(8).fill('.'.repeat(12)) },
  agents: [
    { id: 'you', at: [5, 5], task: { type: 'player' } },
    { id: 'rambler', at: [1, 1], speed: 9, task: { type: 'wander', pause: 0 } },
    { id: 'guard', at: [0, 7], task: { type: 'route', through: [[11, 7]], then: 'loop' } },
  ],
};

function playFor(simulation, seconds) {
  const events = [];
  for (let second = 0; second < seconds; second++) {
    events.push(...simulation.step(60));
    simulation.edit([{ type: 'steer', agent: 'you', direction: [second % 2 ? 1 : -1, 0] }]);
  }
  return [...events, ...simulation.step(2000)];
}

test('a run without history plays the same, and gives every event', () => {
  const whole = engine.simulate(scene);
  const light = engine.simulate(scene, { history: false });
  const events = playFor(whole, 400);
  expect(events.length).toBeGreaterThan(400);
  expect(playFor(light, 400)).toEqual(events);
  expect(light.agents()).toEqual(whole.agents());
  expect(light.report().agents.rambler.distance).toBe(whole.report().agents.rambler.distance);
  whole.dispose();
  light.dispose();
});

test('a run without history refuses what needs one, and goes on', () => {
  const light = engine.simulate(scene, { history: false });
  light.seek(2);
  for (const use of [() => light.seek(1), () => light.scene, () => light.scores()]) {
    expect(use).toThrow(/history: false/);
  }
  light.step();
  expect(light.time).toBeCloseTo(2 + 1 / 60);
  light.dispose();
  expect(() => engine.simulate(scene, { histroy: false })).toThrow(/no key but history/);
});

test('a bad edit in a list is named by its place', () => {
  const simulation = engine.simulate(scene);
  const edits = [
    { type: 'paint', tile: '#', cells: [[3, 3]] },
    { type: 'place', agent: 'nobody', at: [0, 0] },
  ];
  expect(() => simulation.edit(edits)).toThrow(/^edit\[1\]\.agent/);
  expect(simulation.scene).toEqual(scene);
  simulation.dispose();
});
