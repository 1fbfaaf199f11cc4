import { expect } from 'vitest';

const collisions = (reader, variant) =>
  reader.report(variant).events.filter(({ type }) => type === 'collision');

export default {
  'head-on'(open) {
    const reader = open().finish();
    expect([0, 1].map((variant) => collisions(reader, variant).length)).toEqual([1, 0]);
    expect(reader.trail('walker', 1)).toContain('4,1');
    expect(open().use('wall', '4,1').finish().agent('walker', 1).outcome).toBe('no-path');
    expect(open().use('wall', '4,1').drag('5,1').finish().trail('walker', 1)).toContain('5,1');
  },

  overtaking(open) {
    const slow = open().finish();
    expect(slow.scores('value')[1]).toBeGreaterThan(slow.scores('value')[0]);
    const fast = open().set('cart', { speed: 2.8 }).finish();
    expect(fast.scores('value')[1]).toBeCloseTo(Math.min(...fast.scores('value')));
  },

  'red-and-blue'(open) {
    const choices = (reader) =>
      ['overtake', 'detour'].filter((type) => reader.finish().events('blue', type).length > 0);
    const reader = open();
    expect(choices(reader)).toEqual(['overtake']);
    expect(reader.agent('blue').time).toBeLessThan(reader.agent('red').time);
    expect(reader.agent('red').distance).toBe(27);
    expect(choices(open().use('wall', '8,8 16,8'))).toEqual(['detour']);
    expect(choices(open().set('lower cart', { speed: 2.9 }))).toEqual([]);
  },

  'timed-doors'(open) {
    const before = open().finish();
    expect(before.events('courier', 'wait').length).toBeGreaterThan(0);
    expect(before.trail('courier')).not.toContain('14,5');
    const after = open().click('7,11 14,5').finish();
    expect(after.trail('courier')).toContain('14,5');
    expect(after.agent('courier').time).toBeLessThan(before.agent('courier').time);
  },

  warehouse(open) {
    const [before, after] = [open(), open().play(1).use('wall', '15,7')].map((reader) => reader.finish());
    for (const reader of [before, after]) {
      expect(reader.scores('outcome')).toEqual(Array(16).fill('arrived'));
      expect(collisions(reader)).toEqual([]);
    }
    const uses = (reader) => reader.scores('agent').some((id) => reader.trail(id).includes('15,7'));
    expect([uses(before), uses(after)]).toEqual([true, false]);
  },
};
