import { describe, expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { faultOfPaths, faultOfPlan, hasMapfFiles, lacam0, readMapf } from './checker.mjs';

const engine = await load();
const errandsOf = (...ends) => ends.map(([x, y, toX, toY]) => ({ from: [x, y], to: [toX, toY] }));
const swapping = errandsOf([0, 1, 4, 1], [4, 1, 0, 1]);

function plan(rows, errands, options) {
  const grid = engine.grid({ rows });
  try {
    return grid.planFleet(errands, options);
  } finally {
    grid.dispose();
  }
}

test('the checker finds each kind of fault', () => {
  const faultOf = (...paths) =>
    faultOfPaths(
      ['...#'],
      paths.map((path) => path.map((x) => [x, 0])),
    );
  expect(faultOf([0, 1], [1, 2])).toBeUndefined();
  expect(faultOf([0, 1], [1, 0])).toMatch('swaps');
  expect(faultOf([0, 1], [1])).toMatch('shares');
  expect(faultOf([0, 2])).toMatch('leaps');
  expect(faultOf([2, 3])).toMatch('off the floor');
});

test('two pass by way of a bay', () => {
  const rows = ['##.##', '.....'];
  const found = plan(rows, swapping, { refine: 50 });
  expect(faultOfPlan(rows, swapping, found)).toBeUndefined();
  expect(found).toMatchObject({ makespan: 6, sumOfCosts: 11, lowerBound: 8, why: '' });
});

test('no plan is a result, with its reason', () => {
  expect(plan(['#####', '.....'], swapping)).toMatchObject({
    status: 'unsolvable',
    paths: [],
    sumOfCosts: Infinity,
    why: expect.stringMatching(/Agents 0 and 1 would have to pass/),
  });
  expect(plan(['##.##', '.....'], swapping, { maxMoves: 1 }).status).toBe('gave-up');
  expect(plan(['.'], [])).toMatchObject({ status: 'found', paths: [], makespan: 0, sumOfCosts: 0 });
});

test('it sees edits and abilities', () => {
  const grid = engine.grid({ rows: ['#####', '.....'] });
  grid.set([2, 0], '_');
  expect(grid.planFleet(swapping).status).toBe('unsolvable');
  expect(grid.planFleet(swapping, { abilities: { fly: 9, jump: 9 } }).status).toBe('found');
  grid.dispose();
  expect(() => grid.planFleet(swapping)).toThrow(/disposed/);
});

test.each([
  ['agents', 7],
  ['agents', Array(50_001).fill(swapping[0])],
  ['agents[0]', [[0, 0]]],
  ['agents[0].to', [{ from: [0, 0] }]],
  ['agents[1].from', [swapping[0], { from: [5, 0], to: [0, 0] }]],
  ['agents[0].speed', [{ ...swapping[0], speed: 2 }]],
  ['options.refine', swapping, { refine: -1 }],
  ['options.refine', swapping, { refine: () => 1 }],
  ['options.maxMoves', swapping, { maxMoves: 0 }],
  ['options.size', swapping, { size: 2 }],
])('bad input names %s', (field, agents, options?) => {
  expect(() => plan(['.....', '.....'], agents, options)).toThrow(
    expect.objectContaining({ name: 'HeadoffError', field }),
  );
});

describe.skipIf(!hasMapfFiles)("Moving AI's MAPF scenarios", () => {
  test.each(Object.keys(lacam0))('%s is solved whole, nearly as cheaply as by lacam0', (name) => {
    const { rows, errands } = readMapf(name);
    const first = plan(rows, errands);
    expect(faultOfPlan(rows, errands, first)).toBeUndefined();
    expect(first.sumOfCosts / first.lowerBound).toBeLessThan(1.1 * lacam0[name].all);

    const hundred = errands.slice(0, 100);
    const refined = plan(rows, hundred, { refine: 100 });
    expect(faultOfPlan(rows, hundred, refined)).toBeUndefined();
    expect(refined.sumOfCosts / refined.lowerBound).toBeLessThan(lacam0[name].hundred);
  });
});
