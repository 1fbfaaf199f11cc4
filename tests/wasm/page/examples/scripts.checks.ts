import { expect } from 'vitest';

/** Changes the code of the example's one script, as the Code panel does. */
function retyped(reader, before, after) {
  const { scene } = reader.editor;
  const [[name, code]] = Object.entries(scene.scripts);
  expect(code).toContain(before);
  reader.editor.applyRevision({ ...scene, scripts: { [name]: code.replace(before, after) } });
  return reader.finish();
}

export default {
  'own-heuristic'(open) {
    const [best] = open().scores('best');
    expect(open().events('walker', 'heuristic')[0].overestimates).toBeGreaterThan(0);
    expect(open().scores('value')[0]).toBeGreaterThan(best + 0.5);
    const mended = retyped(open(), 'across + down', 'Math.hypot(across, down)');
    expect(mended.events('walker', 'heuristic')[0].overestimates).toBe(0);
    expect(mended.scores('value')[0]).toBeCloseTo(best);
  },
  'own-search'(open) {
    const [own, astar] = open().scores('value');
    expect(own).toBeGreaterThan(1.5 * astar);
    expect(retyped(open(), '.reverse()', '').events('walker', 'failed')[0].why).toMatch(/backwards/);
  },
  'own-pursuer'(open) {
    const [own, earliest] = open().finish().scores('value');
    expect(own).toBeGreaterThan(earliest + 0.5);
    const mended = retyped(open(), 'distance = asCrowFlies', 'distance = map.distance');
    expect(mended.agent('guard').time).toBeLessThan(earliest + 0.01);
  },
  'own-steering'(open) {
    expect(open().finish().agent('rover').outcome).toBe('arrived');
    const { outcome, track } = retyped(open(), 'whisker = 2.5', 'whisker = 0.1').agent('rover');
    expect([outcome, Math.round(track.at(-1)[0])]).toEqual(['stuck', 6]);
  },
};
