import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { mixedScenes } from './scenes';

const engine = await load({ scripts: true });
const numRuns = Number(process.env.HEADOFF_SCENES ?? 25);
const seed = Number(process.env.HEADOFF_SEED ?? 1);
const until = 5;
const cellsOf = ({ map }) => map.rows.join('').length;

function shrunkIfFaulty(scene) {
  try {
    return engine.shrink(scene, { until });
  } catch (error) {
    expect(error.message).toMatch(/nothing to (shrink|score)/);
  }
}

test('mixed scenes shrink to smaller ones that still have a fault, or are said to have none', () => {
  let count = 0;
  for (const scene of fc.sample(mixedScenes, { numRuns, seed })) {
    const shrunk = shrunkIfFaulty(scene);
    if (!shrunk) continue;
    count++;
    expect(cellsOf(shrunk.scene)).toBeLessThan(cellsOf(scene));
    expect(shrunkIfFaulty(shrunk.scene)?.fault).toBeDefined();
  }
  expect(count).toBeGreaterThan(0);
});
