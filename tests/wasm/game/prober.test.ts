import { expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { gap, seededWorld, seeds, spanIn } from './reference';
import { engine, expectRefusal, frameLength } from './support';

const box = (left, top, right, low, bottom = 0, height = 100) => ({
  least: [left, top],
  most: [right, low],
  bottom,
  height,
});
const cellsOf = (rows) =>
  [
    box(-9, -9, 99, -0.5),
    box(-9, -9, -0.5, 99),
    box(-9, rows.length - 0.5, 99, 99),
    box(rows[0].length - 0.5, -9, 99, 99),
  ].concat(
    rows.flatMap((row, y) =>
      [...row].flatMap((tile, x) => (tile === '#' ? [box(x - 0.5, y - 0.5, x + 0.5, y + 0.5)] : [])),
    ),
  );

/** Some engines report nothing for a ray that starts inside a shape. */
function castAmong(boxes, { unit = 1, seesFromInside = true } = {}) {
  const scaled = (point) => point.map((part) => part / unit);
  return (from, to, height) => {
    const level = boxes.filter((solid) => height / unit > solid.bottom && height / unit < solid.height);
    const shares = level.map(
      ({ least, most }) => spanIn(scaled(from), scaled(to), least, most)?.[0] ?? Infinity,
    );
    const share = Math.min(...shares.filter((first) => seesFromInside || first > 0));
    return share === Infinity ? null : share;
  };
}

function probe(boxes, start, end, { unit = 1, grip = 1, seesFromInside, ...options } = {}) {
  const cast = castAmong(boxes, { unit, seesFromInside });
  const prober = engine.prober({ speed: 4 * unit, body: { width: 0.6 * unit }, cast, ...options });
  const goal = end.map((part) => part * unit);
  const journey = { at: start.map((part) => part * unit), walked: 0, actions: new Set(), prober };
  for (let frame = 0; frame < 9000 && !['arrived', 'stuck'].includes(journey.action); frame++) {
    const dt = frameLength(frame);
    const { velocity, action, feet } = prober.update(dt, journey.at, goal);
    journey.at = journey.at.map((part, axis) => part + velocity[axis] * dt * grip);
    journey.walked += (Math.hypot(...velocity) * dt * grip) / unit;
    journey.action = action;
    journey.actions.add(action);
    const half = action === 'squeeze' ? 0.14 : 0.29;
    const [x, y, head] = [
      journey.at[0] / unit,
      journey.at[1] / unit,
      feet / unit + (action === 'crawl' ? 0.9 : 1.8),
    ];
    const isInside = ({ least, most, bottom, height }) =>
      x + half > least[0] &&
      x - half < most[0] &&
      y + half > least[1] &&
      y - half < most[1] &&
      head > bottom &&
      feet / unit < height - 0.02;
    if (boxes.some(isInside)) expect.unreachable(`It is in a box at ${x}, ${y}.`);
  }
  return journey;
}

const block = ['.........', '....#....', '....#....', '.........', '.........'];
const cup = ['.........', '.#####...', '.....#...', '.....#...', '.....#...', '.#####...', '.........'];

test.each([{}, { unit: 32 }, { seesFromInside: false }, { grip: 0.9 }, { grip: 1.1 }])(
  'it goes round a block as in the diary, with %o',
  (options) => {
    const { action, walked, actions } = probe(cellsOf(block), [0, 2], [8, 2], options);
    expect([action, [...actions]]).toEqual(['arrived', ['walk', 'go-around', 'arrived']]);
    expect(Math.abs(walked - 9.3827)).toBeLessThan(0.15);
  },
);

test('it is stuck in a cup, and tries again once the cup has gone', () => {
  const boxes = cellsOf(cup);
  const { action, at, prober } = probe(boxes, [0, 3], [8, 3]);
  expect(prober.update(0.02, at, [8, 3])).toMatchObject({
    action,
    velocity: [0, 0],
    why: expect.stringContaining('obstructed'),
  });
  expect(action).toBe('stuck');
  boxes.length = 0;
  expect(prober.update(0.02, at, [8, 3]).action).toBe('walk');
});

const corridor = cellsOf(['.........']);
test.each([
  ['jump', [box(3.5, -1, 4.5, 1, 0, 0.8)]],
  ['crawl', [box(3.5, -1, 4.5, 1, 0.95, 100)]],
  ['squeeze', [box(3.5, -1, 4.5, -0.2), box(3.5, 0.2, 4.5, 1)]],
])('it can %s only with that ability', (mode, obstacle) => {
  const boxes = [...corridor, ...obstacle];
  for (const unit of [1, 32]) {
    const able = probe(boxes, [0, 0], [8, 0], { abilities: { [mode]: 1 }, unit });
    expect([able.action, able.actions.has(mode)]).toEqual(['arrived', true]);
  }
  expect(probe(boxes, [0, 0], [8, 0]).action).toBe('stuck');
});

test('among separate blocks it arrives, and walks about as far as in a scene', async () => {
  const whole = await load();
  let [own, staged] = [0, 0];
  for (const seed of seeds(12)) {
    const { below } = seededWorld(seed);
    const rows = seeds(13).map(() => Array(22).fill('.'));
    for (const [left, top] of [3, 8, 13, 17].flatMap((x) => [2, 8].map((y) => [x, y]))) {
      const [width, height] = [1 + below(2), 1 + below(3)];
      for (const row of rows.slice(top, top + height)) row.fill('#', left, left + width);
    }
    const map = { rows: rows.map((row) => row.join('')) };
    const [from, to] = [
      [0, below(13)],
      [21, below(13)],
    ];
    const journey = probe(cellsOf(map.rows), from, to);
    expect(gap(journey.at, to), `seed ${seed}`).toBeLessThan(0.06);
    own += journey.walked;
    staged += whole.run({ format: 1, map, agents: [{ id: 'a', at: from, task: { type: 'probe', to } }] })
      .agents.a.distance;
  }
  expect(Math.abs(own / staged - 1)).toBeLessThan(0.03);
});

test('a cast that throws, returns nonsense or meddles changes nothing', () => {
  const plain = castAmong(cellsOf(block));
  let fault = null;
  const [steady, shaken] = [plain, (...ray) => (fault ?? plain)(...ray)].map((cast) =>
    engine.prober({ speed: 4, cast }),
  );
  let at = [3, 2];
  for (let frame = 0; frame < 30; frame++) {
    const update = () => shaken.update(0.02, at, [8, 2]);
    fault = () => JSON.parse('{');
    expect(update).toThrow(SyntaxError);
    for (const nonsense of [2, undefined, true]) {
      fault = () => nonsense;
      expectRefusal(update, 'cast');
    }
    fault = () => shaken.dispose();
    expectRefusal(update, 'prober');
    fault = null;
    const move = steady.update(0.02, at, [8, 2]);
    expect(update()).toEqual(move);
    at = at.map((part, axis) => part + move.velocity[axis] * 0.02);
    if (frame !== 10) continue;
    expect(move.why).toBe('Is obstructed, so it goes round, 1.2 to its right.');
    expect(steady.explain().shapes.map(({ label }) => label)).toEqual([
      'Way round',
      'Probes that hit',
      'Probes that missed',
    ]);
  }
});

test("a grid's rays serve as its cast", () => {
  const grid = engine.grid({ rows: block });
  function cast(from, to) {
    const hit = grid.raycast(from, to);
    return hit && gap(from, hit.at) / gap(from, to);
  }
  expect(probe(cellsOf(block), [0, 2], [8, 2], { cast }).action).toBe('arrived');
});
