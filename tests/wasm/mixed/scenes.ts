// Small scenes that mix every feature and every kind of input. A new feature is added here.
import fc from 'fast-check';
import { withBystanders } from '../traffic/scenes.mjs';
import { mixedScript } from './script';

const width = 9;
const height = 6;
const lastInputTick = 120;

const oneOf = fc.constantFrom;
const upTo = (most) => fc.integer({ min: 0, max: most });
const few = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
const rarely = (item, maxLength = 1) =>
  fc.oneof({ arbitrary: fc.constant([]), weight: 3, withCrossShrink: true }, few(item, maxLength, 1));
/** Needs the first record's keys, and may have those of the second. */
const record = (needed, optional = {}) =>
  fc.record({ ...needed, ...optional }, { requiredKeys: Object.keys(needed), noNullPrototype: true });
const typed = (type, needed = {}, optional = {}) => record({ type: fc.constant(type), ...needed }, optional);

const cell = fc.tuple(upTo(width - 1), upTo(height - 1));
const speed = oneOf(4, 1, 2.5, 7);
// Agents are named by number, and toScene turns the numbers into the ids of agents that exist.
const somebody = upTo(3);
const traffic = oneOf('sipp', 'ignore', 'wait', 'replan', 'clip', 'known-route', 'valuation');
const steering = oneOf('arrive', 'seek', 'arrive-each');
const avoidance = oneOf('orca', 'rvo', 'repulsion', 'none');
const disc = { avoidance, radius: oneOf(0.2, 0.45, 0.8), mass: oneOf(3) };
// Few goals, so that some are shared.
const marching = { to: oneOf([7, 2], [1, 4]), steering: oneOf('arrive') };
const formation = oneOf('line', 'column', 'wedge');
const chaseMethod = oneOf(
  ...['earliest', 'sight', 'destination', 'position', 'closing-time', 'known-route', 'scheme', 'team'],
);

const walking = {
  traffic,
  algorithm: oneOf('astar', 'theta', 'greedy', 'polyanya', 'funnel', 'bidirectional', 'ida', 'hpa'),
  partial: fc.boolean(),
};
const exploring = { sight: oneOf(1, 2.5), partial: fc.boolean(), size: oneOf(1, 1, 1, 2) };
const probing = { method: oneOf('blood2', 'bug2', 'hybrid') };
const chasing = { method: chaseMethod, traffic, reach: oneOf(0.5, 0.2, 2) };
const scheming = { traffic, knowsMap: fc.boolean(), leadSeconds: oneOf(0, 1.5) };

// Most cells are near a node or an edge, so most pursuers of its walkers keep to it.
const graph = {
  nodes: Object.entries({ A: [0, 0], B: [8, 0], C: [8, 5], D: [0, 5], E: [4, 2.5] }).map(([id, at]) => ({
    id,
    at,
  })),
  edges: ['AB', 'BC', 'CD', 'EA', 'EB', 'DE', 'EC'].map(([from, to]) => ({ from, to, twoWay: from === 'E' })),
};

const task = fc.oneof(
  { withCrossShrink: true },
  typed('idle'),
  typed('player'),
  typed('route', { through: few(cell, 2, 1), then: oneOf('park', 'vanish', 'loop') }),
  typed('go', { to: cell }, { ...walking, size: oneOf(1, 1, 1, 2) }),
  typed(
    'go',
    { to: cell, steering },
    { algorithm: oneOf('polyanya', 'funnel'), ...disc, partial: fc.boolean() },
  ),
  typed('go', { to: cell, algorithm: oneOf('hpa'), clusterSize: oneOf(2, 3) }, { traffic }),
  typed('go', { to: cell, traffic: oneOf('dstar') }, exploring),
  // Often, so that fleets have several members.
  { arbitrary: typed('go', { to: cell, traffic: oneOf('joint') }), weight: 4 },
  typed('go', marching, { formation, takesTurns: fc.boolean() }),
  typed('field', { to: cell }, { method: oneOf('flow', 'diffusion') }),
  typed('field', { target: somebody }, { method: oneOf('flow', 'diffusion') }),
  typed('chase', { target: somebody }, chasing),
  typed('chase', { target: somebody, steering: oneOf('seek', 'arrive') }, { ...chasing, ...disc }),
  typed('chase', { target: somebody, method: oneOf('scheme') }, scheming),
  typed('go', { to: oneOf('C', 'D', 'E') }),
  fc.oneof(
    typed(
      'go',
      { to: cell, algorithm: oneOf('script') },
      { traffic: oneOf('sipp', 'wait', 'replan', 'valuation'), size: oneOf(1, 2) },
    ),
    typed(
      'go',
      { to: cell, heuristic: oneOf('script') },
      { algorithm: oneOf('greedy', 'theta'), partial: fc.boolean() },
    ),
    typed(
      'chase',
      { target: somebody, method: oneOf('script') },
      { traffic: oneOf('sipp', 'wait'), steering: oneOf('seek') },
    ),
    typed('script', { to: cell }, disc),
  ),
  typed('flee'),
  typed('wander'),
  typed('probe', { to: cell }, probing),
  typed('probe', { target: somebody }, probing),
  typed('mind', { mind: fc.constant('any'), target: somebody, patrol: few(cell, 2, 1) }),
);

const doing = (name, needed = {}, optional = {}) => record({ do: fc.constant(name), ...needed }, optional);
const action = fc.oneof(
  doing('idle'),
  doing('patrol'),
  doing('search'),
  doing('flee'),
  doing('go', { to: cell }, walking),
  doing('go', { to: cell, steering }, disc),
  doing('go', { to: cell, traffic: oneOf('dstar') }, exploring),
  doing('go', marching, { formation }),
  doing('chase', {}, { ...chasing, steering: oneOf('seek') }),
  fc.oneof(
    doing('go', { to: cell, algorithm: oneOf('script') }),
    doing('chase', { method: oneOf('script') }),
  ),
  doing('probe', {}, { ...probing, to: cell }),
);
const mind = fc.tuple(action, action).map(([first, second]) => ({
  type: 'state-machine',
  states: [
    { name: 'first', ...first, transitions: [{ if: 'timer', seconds: 0.7, to: 'second' }] },
    { name: 'second', ...second, transitions: [{ if: 'timer', seconds: 1.1, to: 'first' }] },
  ],
}));

const agent = record(
  { at: cell, task },
  {
    speed,
    difficulty: oneOf({ jump: 2 }),
    body: oneOf({ height: 0.5, crouched: 0.4 }),
    abilities: oneOf({ jump: 2 }, { crawl: 2, jump: 1 }),
  },
);
const tile = oneOf(...'####3><v_=oL');
const door = record({ at: cell }, { timetable: record({ closed: oneOf(0.5, 1.5), open: oneOf(1, 2) }) });
const sliding = { through: few(cell, 1, 1), speed: oneOf(1, 3) };
const shape = fc.oneof(
  typed('circle', { at: cell, radius: oneOf(0.4, 1) }, sliding),
  typed('rectangle', { at: cell, width: fc.constant(2), height: fc.constant(0.4) }, { spin: oneOf(60) }),
);
const box = record({ at: cell }, { ...sliding, top: oneOf(0.5) });
const crowd = record({ area: fc.tuple(cell, cell), to: cell, count: oneOf(2, 6) }, disc);

const edit = fc.oneof(
  typed('paint', { tile: oneOf(...'#.#3_'), cells: few(cell, 3, 1) }),
  typed('place', { agent: somebody, at: cell }),
  typed('steer', { agent: somebody, direction: fc.tuple(oneOf(1, 0, -1), oneOf(0, 1, -1)) }),
  typed('change', { agent: somebody, fields: fc.oneof(record({ speed }), record({ task })) }),
  typed('remove', { agent: somebody }),
  typed('add', { agent }),
  typed('put', { key: fc.constant('doors'), value: few(door, 1) }),
  fc.oneof(
    typed('put', { key: fc.constant('shapes'), value: few(shape, 1) }),
    typed('put', { key: fc.constant('boxes'), value: few(box, 1) }),
  ),
  typed('signal', { key: fc.constant('doors'), value: record({ at: upTo(1) }) }),
);

const parts = fc.record({
  tiles: few(fc.tuple(cell, tile), 16),
  moves: oneOf(8, 8, 4),
  agents: few(agent, 4, 1),
  mind,
  doors: rarely(door, 2),
  shapes: rarely(shape),
  boxes: rarely(box),
  crowds: rarely(crowd, 2),
  inputs: few(fc.tuple(fc.integer({ min: 1, max: lastInputTick }), edit), 3),
  isLargeCast: oneOf(false, false, false, false, false, false, false, true),
});

const onceInEachCell = (things) => [...new Map(things.map((thing) => [`${thing.at}`, thing])).values()];

function toScene({ tiles, moves, agents, mind, doors, shapes, boxes, crowds, inputs, isLargeCast }) {
  const cast = onceInEachCell(agents);
  const idOf = (number) => `a${number % cast.length}`;
  const withTarget = (task, id) => {
    if (task.target === undefined) return task;
    const target = idOf(task.target) === id ? idOf(task.target + 1) : idOf(task.target);
    return target === id ? { type: 'idle' } : { ...task, target };
  };
  const named = (agent, id) => ({ id, ...agent, task: withTarget(agent.task, id) });
  const toInput = ([tick, edit], index) => {
    if (edit.type === 'add') return { tick, ...edit, agent: named(edit.agent, `added${index}`) };
    if (edit.type === 'signal') return { tick, ...edit, value: { at: doors[edit.value.at]?.at ?? [0, 0] } };
    if (edit.agent === undefined) return { tick, ...edit };
    const id = idOf(edit.agent);
    const fields = edit.fields?.task && { fields: { task: withTarget(edit.fields.task, id) } };
    return { tick, ...edit, agent: id, ...fields };
  };

  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const [[x, y], symbol] of tiles) rows[y][x] = symbol;
  for (const { at } of cast) rows[at[1]][at[0]] = '.';
  const lists = { doors: onceInEachCell(doors), shapes, boxes, crowds, inputs: inputs.map(toInput) };
  const scene = {
    format: 1,
    map: {
      rows: rows.map((row) => row.join('')),
      moves,
      legend: { L: { floor: 0.8, name: 'Ledge', colour: 'brown' } },
    },
    notes: [{ text: 'The first', at: [0, 0], arrowTo: cast[0].at, until: 1 }],
    agents: cast.map((agent, index) => named(agent, idOf(index))),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
  if (/"to":"[A-E]"/.test(JSON.stringify(scene))) scene.graph = graph;
  if (JSON.stringify(scene).includes('"mind"')) scene.minds = { any: mind };
  if (JSON.stringify(scene).includes('"script"')) scene.scripts = { any: mixedScript };
  return isLargeCast ? withBystanders(scene) : scene;
}

export const mixedScenes = parts.map(toScene);
