import { describe, expect, test } from 'vitest';
import { latestRelease, snapshotOf, versionFault } from '../../scripts/example-hashes.js';
import recorded from '../example-hashes.json';

test('the simulation version accounts for every hash that has changed since the last release', () => {
  expect(versionFault(snapshotOf(recorded), latestRelease())).toBeUndefined();
});

describe('after a release', () => {
  const scene = { format: 1, title: 'Walk', map: { rows: ['..'] } };
  const before = { simulationVersion: 3, until: 15, shorter: {}, hashes: { walk: 'old' } };
  const faultAfter = (changes, edits = {}) =>
    versionFault(
      snapshotOf({ ...before, ...changes }, () => ({ ...scene, ...edits })),
      snapshotOf(before, () => scene),
    );
  const changed = { hashes: { walk: 'new' } };

  test('a changed hash needs the next version, whatever happens to the caption', () => {
    expect(faultAfter(changed)).toMatch(/walk\. Raise simulationVersion to 4/);
    expect(faultAfter(changed, { title: 'Stroll', view: { speed: 2 } })).toMatch(/Raise/);
    expect(faultAfter({ ...changed, simulationVersion: 4 })).toBeUndefined();
  });

  test('the version neither falls nor skips', () => {
    for (const simulationVersion of [2, 5]) expect(faultAfter({ simulationVersion })).toMatch(/3, or 4/);
  });

  test('examples may be added, edited, shortened and removed', () => {
    expect(faultAfter({ hashes: { walk: 'old', run: 'new' } })).toBeUndefined();
    expect(faultAfter(changed, { map: { rows: ['...'] } })).toBeUndefined();
    expect(faultAfter({ ...changed, shorter: { walk: 5 } })).toBeUndefined();
    expect(faultAfter({ hashes: {} })).toBeUndefined();
  });
});
