// Every kind of mover and of obstacle, as parts of a scene. A new kind is added here, and to the docs' tables.

const agent = (task, more = {}) => {
  return (id, at, to) => ({ agents: [{ id, at, task: { ...task, to }, ...more }] });
};
const hunter = (task) => (id, at, to) => ({
  agents: [
    { id, at, task: { ...task, target: `${id}'s target` } },
    { id: `${id}'s target`, at: to },
  ],
});
const crowd = (_id, at, to) => ({ crowds: [{ area: [at, at], to, count: 1, reach: 0.5 }] });

/** The same agent, with its task as a mind's only action. */
const inMind = (mover) => (id, at, to) => {
  const [{ task }, ...others] = mover(id, at, to).agents;
  const { type, target, ...settings } = task;
  return {
    agents: [{ id, at, task: { type: 'mind', mind: id, ...(target && { target }) } }, ...others],
    minds: { [id]: { type: 'behaviour-tree', root: { do: type, ...settings } } },
  };
};
const alsoInMind = (name, mover) => ({ [name]: mover, [`${name}, in a mind`]: inMind(mover) });

/** By the row of the docs' table. All of a row's forms must behave alike. */
export const movers = {
  'Grid walker': {
    ...alsoInMind('sipp', agent({ type: 'go' })),
    ...Object.fromEntries(
      ['replan', 'clip', 'valuation'].map((traffic) => [traffic, agent({ type: 'go', traffic })]),
    ),
  },
  Explorer: alsoInMind('dstar', agent({ type: 'go', traffic: 'dstar', sight: 3 })),
  'Mesh walker': {
    ...alsoInMind('polyanya', agent({ type: 'go', algorithm: 'polyanya' })),
    funnel: agent({ type: 'go', algorithm: 'funnel' }),
  },
  'Field walker': {
    flow: agent({ type: 'field' }),
    diffusion: agent({ type: 'field', method: 'diffusion' }),
    'flow to a target': hunter({ type: 'field' }),
    'diffusion to a target': hunter({ type: 'field', method: 'diffusion' }),
  },
  Pursuer: {
    ...alsoInMind('earliest', hunter({ type: 'chase' })),
    sight: hunter({ type: 'chase', method: 'sight' }),
    scheme: hunter({ type: 'chase', method: 'scheme' }),
  },
  'Steered body': {
    ...alsoInMind('arrive', agent({ type: 'go', steering: 'arrive' })),
    'arrive-each': agent({ type: 'go', steering: 'arrive-each' }),
    ...alsoInMind('chasing', hunter({ type: 'chase', steering: 'arrive' })),
  },
  'Probing body': {
    ...alsoInMind('blood2', agent({ type: 'probe', method: 'blood2' })),
    bug2: agent({ type: 'probe', method: 'bug2' }),
    hybrid: agent({ type: 'probe', method: 'hybrid' }),
  },
  Crowd: { crowd },
};

/** Those that leave are still in the middle of their cell after this many seconds. */
export const staysAtLeast = 1.5;
const slidingFrom = ([x, y]) => ({ at: [x, y], through: [[x, y + 2]], speed: 0.25 });
const square = { type: 'rectangle', width: 1, height: 1 };
const painted = (tile) => (at) => ({ type: 'paint', tile, cells: [at] });
const put = (key, thingAt) => (at) => ({ type: 'put', key, value: [thingAt(at)] });
const added = (more) => (at) => ({ type: 'add', agent: { id: 'other', at, ...more(at) } });

/** The edit that puts each on a cell. */
export const obstacles = {
  Wall: painted('#'),
  Ledge: painted('L'),
  'One-way tile': painted('<'),
  'Clicked door': put('doors', (at) => ({ at })),
  'Timed door': put('doors', (at) => ({ at, timetable: { closed: 3, open: 3 } })),
  Shape: put('shapes', (at) => ({ ...square, at })),
  'Moving shape': put('shapes', (at) => ({ ...square, ...slidingFrom(at) })),
  Box: put('boxes', (at) => ({ at })),
  'Sliding box': put('boxes', slidingFrom),
  'Idle agent': added(() => ({})),
  'Route agent': added(([x, y]) => ({
    speed: 0.25,
    task: {
      type: 'route',
      through: [
        [x + 1, y],
        [x + 1, y + 2],
      ],
    },
  })),
};
export const legend = { L: { floor: 0.8 } };
