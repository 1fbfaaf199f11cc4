// The smallest forms of scenes in which long runs of the generator have found faults.
const room = (...rows) => ({
  rows: Array.from({ length: 6 }, (_, y) => (rows[y] ?? '').padEnd(9, '.')),
  moves: 4,
  legend: { L: { floor: 0.8 } },
});
const agent = (id, at, task = { type: 'idle' }, more = {}) => ({ id, at, task, ...more });
const steersTo = (to) => ({ type: 'go', to, steering: 'arrive' });
const circle = (to, speed) => ({ type: 'circle', at: [1, 1], radius: 1, through: [to], speed });
const alternates = (first, second) => ({
  any: {
    type: 'state-machine',
    states: [
      { name: 'first', do: 'go', ...first, transitions: [{ if: 'timer', seconds: 0.7, to: 'second' }] },
      { name: 'second', do: 'go', ...second, transitions: [{ if: 'timer', seconds: 1.1, to: 'first' }] },
    ],
  },
});

export const foundScenes = {
  'a body under a shape, whose way out somebody stands on': {
    map: room(),
    agents: [agent('a0', [0, 3]), agent('a1', [0, 1], steersTo([1, 4]))],
    shapes: [circle([0, 1], 1)],
  },
  'a steered body under a shape, whose nearest way out is through a wall': {
    map: { ...room('', '', '', '', '', '....#'), moves: 8 },
    agents: [agent('a0', [5, 5])],
    doors: [{ at: [0, 0] }],
    shapes: [{ type: 'circle', at: [6, 5], radius: 1, through: [[0, 0]] }],
    inputs: [{ tick: 21, type: 'change', agent: 'a0', fields: { task: steersTo([7, 2]) } }],
  },
  'a probing body under a shape, beside a wall': {
    map: room('', '', '#'),
    agents: [agent('a0', [0, 1], { type: 'probe', to: [6, 4] })],
    shapes: [circle([1, 5], 3)],
  },
  'a goal that a sliding box leaves for one tick at a time': {
    map: room(),
    agents: [agent('a0', [0, 0], steersTo([1, 4]))],
    boxes: [{ at: [2, 4], through: [[0, 4]], speed: 1 }],
  },
  'a probing body that is given another speed on the edge of a ledge': {
    map: { ...room('', '', '', '', '.L'), moves: 8 },
    agents: [
      agent('a0', [2, 3], { type: 'probe', target: 'a1' }, { speed: 2.5, abilities: { jump: 2 } }),
      agent('a1', [1, 2], { type: 'field', to: [0, 4] }),
    ],
    inputs: [{ tick: 94, type: 'change', agent: 'a0', fields: { speed: 1 } }],
  },
  'a pursuer that is caught just before its own catch': {
    map: { ...room('', '', '', '', '#'), moves: 8 },
    agents: [
      agent('a0', [0, 3], { type: 'chase', target: 'a2', method: 'scheme' }),
      agent('a2', [1, 5], { type: 'wander' }, { speed: 1, abilities: { jump: 2 } }),
      agent(
        'a3',
        [4, 0],
        { type: 'chase', target: 'a0', method: 'closing-time', reach: 0.2 },
        { speed: 7, difficulty: { jump: 2 } },
      ),
    ],
  },
  'a loop that is timed again just past its start': {
    map: room(),
    agents: [agent('a0', [6, 2], { type: 'route', through: [[5, 4]], then: 'loop' })],
    inputs: [
      { tick: 48, type: 'place', agent: 'a0', at: [4, 0] },
      { tick: 109, type: 'change', agent: 'a0', fields: { speed: 7 } },
    ],
  },
  'a chase that ends while its target walks on': {
    map: { ...room(), moves: 8 },
    agents: [
      agent('a1', [0, 5], { type: 'chase', target: 'a2', steering: 'seek', avoidance: 'none' }),
      agent('a2', [2, 0], { type: 'probe', to: [7, 0] }, { speed: 1 }),
      agent('a3', [7, 3], { type: 'chase', target: 'a1', reach: 0.2 }),
    ],
  },
  'a steered chase that is scored before its target is moved': {
    map: room('', '', 'L', '.....#'),
    agents: [
      agent('a0', [1, 2]),
      agent('a1', [6, 3], { type: 'chase', target: 'a0', steering: 'seek', mass: 3 }),
    ],
    inputs: [{ tick: 107, type: 'place', agent: 'a0', at: [8, 4] }],
  },
  'a wide body that gives way to a mind which goes to and fro': {
    map: { ...room('', '', '', '', '......._'), moves: 8 },
    agents: [
      agent('a0', [8, 3], { ...steersTo([4, 5]), radius: 0.8 }, { speed: 1 }),
      agent('a1', [3, 0], { type: 'mind', mind: 'any' }),
    ],
    minds: alternates(
      { to: [5, 5], steering: 'arrive-each', avoidance: 'none', radius: 0.8, mass: 3 },
      { to: [7, 2], steering: 'arrive', formation: 'column' },
    ),
  },
  'a body whose goal a mind keeps setting out for': {
    map: room(),
    agents: [
      agent('a0', [7, 2], { type: 'mind', mind: 'any' }),
      agent('a1', [1, 4], { ...steersTo([1, 4]), formation: 'line' }),
      agent('a2', [0, 4], { type: 'go', to: [1, 3], size: 2 }),
    ],
    minds: alternates(
      { to: [4, 2], traffic: 'clip', partial: true },
      { to: [1, 4], steering: 'arrive', formation: 'wedge' },
    ),
  },
};
