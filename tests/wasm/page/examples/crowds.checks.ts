import { expect } from 'vitest';

const outcomesOf = (reader, variant) =>
  Object.values(reader.report(variant).agents).map(({ outcome }) => outcome);
const placeOf = (reader, id) => reader.agent(id).track.at(-1).slice(0, 2);

/** How long and how wide the whole cast stands. */
function extentOf({ editor }) {
  const spread = (values) => Math.max(...values) - Math.min(...values);
  return ['x', 'y'].map((axis) => spread(editor.frame.agents.map((agent) => agent[axis])));
}

export default {
  'arrive-at-each-node'(open) {
    for (const reader of [open().finish(), open().drag('14,5 13,6').finish()]) {
      const [each, last] = [0, 1].map((variant) => reader.agent('body', variant));
      expect([each.outcome, last.outcome]).toEqual(['arrived', 'arrived']);
      expect(each.time).toBeGreaterThan(last.time + 0.5);
      expect(last.distance).toBeLessThan(each.distance);
    }
  },

  formation(open) {
    const reader = open().play(2);
    expect(extentOf(reader)[1]).toBeCloseTo(7.2, 0);
    let narrowest = Number.POSITIVE_INFINITY;
    while (reader.editor.time < 12) narrowest = Math.min(narrowest, extentOf(reader.play(0.5))[1]);
    expect(narrowest).toBeLessThan(3);
    expect(outcomesOf(reader.finish())).toEqual(Array(7).fill('arrived'));
    expect(extentOf(reader)[1]).toBeCloseTo(7.2, 0);
    const moved = open().drag('33,6 14,6').finish();
    for (const { x } of moved.editor.frame.agents) expect(x).toBeLessThan(15);
  },

  'making-room'(open) {
    const reader = open().finish();
    expect(outcomesOf(reader)).toEqual(Array(5).fill('arrived'));
    expect(reader.events('porter', 'give-way')).toHaveLength(1);
    expect(placeOf(reader, 'porter').map(Math.round)).toEqual([9, 2]);
    expect(reader.trail('visitor')).not.toContain('9,6');
    expect(reader.trail('wagon').filter((cell) => /^9,1[01]$/.test(cell))).not.toEqual([]);
    expect(open().drag('9,6 12,12').finish().trail('visitor')).toContain('9,6');
  },

  'one-door'(open) {
    const endOf = (reader) => {
      const progress = reader.play(120).editor.run.askKey('crowds', 'progress');
      expect(progress.map(({ arrived }) => arrived)).toEqual([50, 50]);
      return Math.max(...progress.map(({ time }) => time));
    };
    expect(endOf(open().drag('12,2 12,4'))).toBeLessThan(endOf(open()));
  },

  'rvo-channel'(open) {
    const endsOf = (reader) => [0, 1].map((variant) => reader.agent('walker', variant).outcome);
    const reader = open().finish();
    expect(endsOf(reader)).toEqual(['stuck', 'arrived']);
    expect(reader.trail('walker', 0).at(-1)).toBe('10,4');
    expect(reader.trail('walker', 1)).toContain('9,0');
    expect(endsOf(open().drag('4,3 13,3').finish())).toEqual(['arrived', 'arrived']);
  },

  'taking-turns'(open) {
    const reader = open().finish();
    expect(outcomesOf(reader, 0)).toEqual(Array(4).fill('arrived'));
    expect(outcomesOf(reader, 1)).toContain('stuck');
    expect(reader.report().events.filter(({ type }) => type === 'give-way')).not.toEqual([]);
    expect(open().drag('6,5 9,5').finish().report().time).toBeLessThan(reader.report().time);
  },
};
