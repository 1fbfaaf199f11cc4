// HEADOFF_SCENES and HEADOFF_SEED run more scenes, or others. A failure prints the smallest scene found.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foundScenes } from './found';
import { faultsOf } from './play';
import { mixedScenes } from './scenes';

const numRuns = Number(process.env.HEADOFF_SCENES ?? 300);
const seed = Number(process.env.HEADOFF_SEED ?? 1);

test('mixed scenes keep to walls and speeds, end truly, and play one way', {
  timeout: numRuns * 600,
}, async () => {
  const isSound = fc.asyncProperty(mixedScenes, async (scene) => {
    expect(await faultsOf(scene)).toEqual([]);
  });
  await fc.assert(isSound, { numRuns, seed });
});

test.each(Object.entries(foundScenes))('so does %s', async (_, scene) => {
  expect(await faultsOf({ format: 1, ...scene })).toEqual([]);
});
