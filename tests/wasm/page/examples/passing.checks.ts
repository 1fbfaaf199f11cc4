import { expect } from 'vitest';

export default {
  'passable-units'(open) {
    const before = open().finish();
    expect(before.events('drone', 'fly')).not.toEqual([]);
    expect(before.events('drone', 'collision')).toEqual([]);
    expect(before.agent('drone').time).toBeGreaterThan(17 / 3 + 0.3);
    expect(before.agent('drone').time).toBeLessThan(before.agent('jeep').time - 3);
    expect(before.agent('scout').outcome).toBe('arrived');
    expect(before.events('scout', 'jump')).not.toEqual([]);
    const taller = open().set('crawler', { body: { height: 1.8 } });
    expect(taller.finish().agent('scout').outcome).toBe('stuck');
  },

  'scent-trail'(open) {
    const before = open().finish();
    expect(before.agent('hound')).toMatchObject({ outcome: 'caught', searches: 0 });
    for (const reader of [open().drag('12,1 12,5'), open().use('wall', '10,0 10,8')]) {
      expect(reader.finish().agent('hound').outcome).toBe('caught');
      expect(reader.trail('hound')).not.toEqual(before.trail('hound'));
    }
  },
};
