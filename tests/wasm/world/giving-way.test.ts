// Field and mesh walkers among idle and route agents, beyond the one meeting of the pairs' tables.
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';

const engine = await loadEngine();

const hall = Array(3).fill('.'.repeat(11));
const corridor = [hall[0]];
const corridorWithBay = ['###.#######', hall[0], '###########'];
const route = (at, through, then = 'park') => ({ at, speed: 2, task: { type: 'route', through, then } });

/** "it" walks along the middle row, from end to end. */
function play(task, rows, other, more = {}) {
  const y = Math.floor(rows.length / 2);
  const agents = [
    { id: 'it', at: [0, y], task: { ...task, to: [10, y] }, ...more },
    { id: 'other', ...other },
  ];
  const report = engine.run({ format: 1, map: { rows }, agents }, { until: 20 });
  const own = report.events.filter(({ agent }) => agent === 'it');
  return {
    outcome: report.agents.it.outcome,
    collides: report.events.some(({ type }) => type === 'collision'),
    reasons: own.map(({ why }) => why).join(' '),
  };
}

describe.each([
  ['flow', { type: 'field' }],
  ['diffusion', { type: 'field', method: 'diffusion' }],
  ['polyanya', { type: 'go', algorithm: 'polyanya' }],
  ['funnel', { type: 'go', algorithm: 'funnel' }],
])('%s', (_, task) => {
  test.each([
    ['goes round one who comes head-on', hall, route([9, 1], [[0, 1]])],
    ['goes round one who has parked', hall, route([6, 0], [[6, 1]])],
    ['lets one pass from a bay', corridorWithBay, route([9, 1], [[0, 1]], 'vanish')],
    ['gets past a patrol', hall, route([8, 1], [[2, 1]], 'loop')],
  ])('%s, and says so', (_, rows, other) => {
    const { reasons, ...result } = play(task, rows, other);
    expect(result).toEqual({ outcome: 'arrived', collides: false });
    expect(reasons).toContain('"other"');
  });

  test.each([
    ['stands', { at: [5, 0] }],
    ['will park', route([3, 0], [[7, 0]])],
  ])('gives up on one who %s in a corridor, and names it', (_, other) => {
    const { reasons, ...result } = play(task, corridor, other);
    expect(result).toEqual({ outcome: 'no-path', collides: false });
    expect(reasons).toContain('"other"');
  });

  test('is not held up by one on its goal, or by one that it can pass', () => {
    expect(play(task, corridor, { at: [10, 0] }).outcome).toBe('arrived');
    const low = { at: [5, 0], difficulty: { jump: 1 } };
    expect(play(task, corridor, low, { abilities: { jump: 1 } }).outcome).toBe('arrived');
  });

  test('ends its task even with no room to avoid anybody', () => {
    expect(play(task, corridor, route([9, 0], [[0, 0]])).outcome).not.toBe('running');
  });
});

test('a mesh walker that ignores traffic keeps to its mesh', () => {
  const task = { type: 'go', algorithm: 'polyanya', traffic: 'ignore' };
  const { outcome, reasons } = play(task, corridor, { at: [5, 0] });
  expect(outcome).toBe('arrived');
  expect(reasons).not.toContain('Theta*');
});
