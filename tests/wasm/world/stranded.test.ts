// A mind whose action has no way on shares a room with a cart, which crosses the cell that it stands on.
import { expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';

const engine = await loadEngine();

const chase = { do: 'chase' };
const machineOf = (action) => ({ type: 'state-machine', states: [{ name: 'only', ...action }] });
const treeOf = (...children) => ({ type: 'behaviour-tree', root: { type: 'selector', children } });

function play(mind, speed = 4) {
  const scene = {
    format: 1,
    map: { rows: ['.......#.', '.......#.', '.......#.'], moves: 4 },
    agents: [
      { id: 'guard', at: [4, 1], speed, task: { type: 'mind', mind: 'it', target: 'prey' } },
      { id: 'cart', at: [0, 1], speed: 1, task: { type: 'route', through: [[6, 1]] } },
      { id: 'prey', at: [8, 1], task: { type: 'idle' } },
    ],
    minds: { it: mind },
  };
  const { events } = engine.run(scene, { until: 8 });
  const has = (type) => events.some((event) => event.type === type);
  return { stepsAside: has('detour'), isRunOver: has('collision') };
}

test.each([
  ['a chase in a state machine', machineOf(chase)],
  ['a chase in a behaviour tree', treeOf(chase)],
  ['a chase by another method and rule', machineOf({ ...chase, method: 'scheme', traffic: 'wait' })],
  ['a walk', machineOf({ do: 'go', to: [8, 0] })],
  ['a walk that is tried again and again', machineOf({ do: 'go', to: [6, 1], size: 3 })],
])('it steps aside from %s', (_, mind) => {
  for (const speed of [4, 0.5]) expect(play(mind, speed)).toEqual({ stepsAside: true, isRunOver: false });
});

test.each([
  ['ignores traffic', machineOf({ ...chase, traffic: 'ignore' })],
  ['falls back on standing idle', treeOf(chase, { do: 'idle' })],
])('it stays put when it %s', (_, mind) => {
  expect(play(mind).stepsAside).toBe(false);
});
