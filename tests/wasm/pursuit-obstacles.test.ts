// Pursuers and fleers, alone and as the actions of minds, against every kind of obstacle.
import { describe, expect, test } from 'vitest';
import { load } from '../../wasm/index';

const engine = await load();

// Two rooms, with a gap between them at (5, 1). The runner starts in the left one.
const rooms = ['.....#......', '............', '.....#......'];
const gap = [5, 1];
const withGap = (tile) => rooms.with(1, `.....${tile}......`);

const asMind = (action) => ({
  task: { type: 'mind', mind: 'only', target: 'other' },
  minds: { only: { type: 'decision-tree', root: action } },
});
const chasing = (settings) => ({ task: { type: 'chase', target: 'other', ...settings } });
const pursuers = {
  earliest: chasing({}),
  sight: chasing({ method: 'sight' }),
  scheme: chasing({ method: 'scheme', traffic: 'valuation' }),
  'a mind that chases': asMind({ do: 'chase' }),
  'a steered pursuer': chasing({ steering: 'seek' }),
  'a steered pursuer by sight': chasing({ steering: 'arrive', method: 'sight' }),
  'a mind that chases as a body': asMind({ do: 'chase', steering: 'seek' }),
};
const fleers = {
  flee: { task: { type: 'flee', from: 'other' } },
  'a mind that flees': asMind({ do: 'flee' }),
};

const timeAtX = (from, to, x) => from[2] + ((to[2] - from[2]) * (x - from[0])) / (to[0] - from[0]);

function play(name, { rows = rooms, legend, cast = [], ...keys }) {
  const { task, minds } = pursuers[name] ?? fleers[name];
  const other = { id: 'other', at: name in pursuers ? [11, 1] : [0, 1], speed: 1 };
  const agents = [other, ...cast, { id: 'runner', at: [2, 1], speed: 2, task }];
  const report = engine.run({ format: 1, map: { rows, legend }, agents, minds, ...keys }, { until: 20 });
  const { track, ...runner } = report.agents.runner;
  const entry = track.findIndex(([x]) => x > 4.5);
  return {
    ...runner,
    track,
    /** When its centre crosses into the gap. */
    entersAt: entry < 0 ? Infinity : timeAtX(track[entry - 1], track[entry], 4.5),
    endsAt: track.at(-1)[0],
    collisions: report.events.filter(({ type }) => type === 'collision'),
  };
}

const atTick = (tick, edit) => ({ inputs: [{ tick, ...edit }] });
const closedDoor = { doors: [{ at: gap }] };

const lasting = {
  'a wall': { rows: withGap('#') },
  'a wall painted on its way': atTick(20, { type: 'paint', tile: '#', cells: [gap] }),
  'a closed door': closedDoor,
  'a shape': { shapes: [{ type: 'circle', at: gap, radius: 0.4 }] },
  'a box': { boxes: [{ at: gap }] },
  'a one-way tile': { rows: withGap('<') },
  'a high ledge': { rows: withGap('L'), legend: { L: { floor: 3 } } },
  'an agent that stands': { cast: [{ id: 'post', at: gap }] },
};

const passing = {
  'a timed door': [4, { doors: [{ at: gap, timetable: { closed: 4, open: 3 } }] }],
  'a door that is clicked': [
    4,
    { ...closedDoor, ...atTick(240, { type: 'signal', key: 'doors', value: { at: gap } }) },
  ],
  'a moving shape': [
    4,
    { shapes: [{ type: 'circle', at: gap, radius: 0.3, through: [[5, 0]], speed: 0.2 }] },
  ],
  'an agent that moves on': [
    4,
    {
      cast: [
        { id: 'cart', at: gap, task: { type: 'route', through: [{ at: gap, pause: 4 }], then: 'vanish' } },
      ],
    },
  ],
};

const cartInTheRoom = {
  id: 'cart',
  at: [0, 1],
  speed: 1,
  task: {
    type: 'route',
    through: [
      [4, 1],
      [4, 2],
    ],
    then: 'loop',
  },
};

test.each(['earliest', 'sight', 'scheme'])('%s steps aside for a mover when it has no way on', (name) => {
  for (const obstacle of [{ rows: withGap('#') }, passing['a moving shape'][1]]) {
    expect(play(name, { ...obstacle, cast: [cartInTheRoom] }).collisions).toEqual([]);
  }
});

const onTop = {
  'a wall': { type: 'paint', tile: '#', cells: [[3, 1]] },
  'a door': { type: 'put', key: 'doors', value: [{ at: [3, 1] }] },
  'a shape': { type: 'put', key: 'shapes', value: [{ type: 'circle', at: [3, 1], radius: 0.4 }] },
  'a box': { type: 'put', key: 'boxes', value: [{ at: [3, 1] }] },
};

describe.each([...Object.keys(pursuers), ...Object.keys(fleers)])('%s', (name) => {
  test.each(Object.entries(lasting))('is stopped by %s', (_, obstacle) => {
    const { entersAt, outcome, collisions } = play(name, obstacle);
    expect([entersAt, collisions]).toEqual([Infinity, []]);
    const givesUp = pursuers[name]?.task.type === 'chase';
    expect(outcome).toBe(givesUp ? 'missed' : 'running');
  });

  test.each(Object.entries(passing))('gets past %s, once the gap is free', (_, [freeAt, obstacle]) => {
    const { entersAt, endsAt, collisions } = play(name, obstacle);
    expect(entersAt).toBeGreaterThan(freeAt);
    expect(entersAt).toBeLessThan(freeAt + 3);
    expect(endsAt).toBeGreaterThan(9);
    expect(collisions).toEqual([]);
  });

  test.each(Object.entries(onTop))('carries on when %s is put on top of it', (_, edit) => {
    for (const tick of [24, 30, 36]) expect(play(name, atTick(tick, edit)).endsAt).toBeGreaterThan(10);
  });

  test('turns back from a cell that becomes a wall as it steps towards it', () => {
    const { track } = play(name, atTick(6, onTop['a wall']));
    const crossing = track.findIndex(([x]) => x >= 3);
    expect(Math.abs(track[crossing][1] - 1)).toBeGreaterThan(0.5);
  });
});

test('a wide steered pursuer whose only path is too narrow for it plays on to a catch', () => {
  const heavy = { type: 'chase', mass: 3 };
  const agents = [
    {
      id: 'wide',
      at: [0, 1],
      task: { ...heavy, target: 'other', steering: 'arrive', method: 'position', radius: 0.8 },
    },
    { id: 'other', at: [0, 5], task: { ...heavy, target: 'wide', steering: 'seek' } },
  ];
  const rows = ['>........', '..#......', ...Array(4).fill('.........')];
  const { events } = engine.run({ format: 1, map: { rows }, agents }, { until: 5 });
  expect(events.filter(({ type }) => type === 'catch')).toHaveLength(1);
});

test.each([undefined, 'seek'])(
  'a respawn is in no doorway and on nobody, with the steering %s',
  (steering) => {
    const rows = ['.'.repeat(50), `${'#'.repeat(49)}.`, '.'.repeat(50)];
    const task = { type: 'chase', target: 'other', method: 'scheme', respawn: true, steering };
    const respawnAmong = ({ cast = [], ...keys }) => {
      const agents = [{ id: 'other', at: [45, 2] }, { id: 'runner', at: [0, 0], task }, ...cast];
      const report = engine.run({ format: 1, map: { rows }, agents, ...keys }, { until: 20 });
      expect(report.agents.runner.outcome).toBe('caught');
      return report.events.find(({ type }) => type === 'respawn').at;
    };
    expect(respawnAmong({})).toEqual([43, 0]);
    expect(respawnAmong({ cast: [{ id: 'post', at: [42, 0] }] })).toEqual([44, 0]);
    expect(respawnAmong({ doors: [{ at: [43, 0], timetable: { closed: 1, open: 1 } }] })).toEqual([44, 0]);
  },
);

test('a steered pursuer’s verdict after an edit is the same, whether or not it was asked for before', () => {
  const agents = [
    { id: 'other', at: [11, 1] },
    { id: 'runner', at: [0, 1], ...chasing({ steering: 'seek' }) },
  ];
  const scene = { format: 1, map: { rows: withGap('>') }, agents, ...atTick(30, onTop['a wall']) };
  const scoresAfterAskingAt = (times) => {
    const simulation = engine.simulate(scene);
    const scores = times.map((time) => {
      simulation.seek(time);
      return simulation.scores();
    });
    simulation.dispose();
    return scores.at(-1);
  };
  expect(scoresAfterAskingAt([0.2, 1])).toEqual(scoresAfterAskingAt([1]));
});
