import { expect } from 'vitest';

export default {
  'from-both-ends'(open) {
    const [astar, both] = open().scores('expanded');
    expect(both).toBeLessThan(0.7 * astar);
    const [alone, inTheOpen] = open().drag('12,8 17,1').scores('expanded');
    expect(inTheOpen).toBeGreaterThanOrEqual(alone);
  },

  deepening(open) {
    const [before] = open().scores('expanded');
    expect(open().drag('7,1').drag('7,7').scores('expanded')[0]).toBeGreaterThan(1.5 * before);
  },

  clusters(open) {
    const [astar, hpa] = open().scores('expanded');
    expect(hpa).toBeLessThan(astar / 2);
    const [best, cost] = open().scores('value');
    expect(cost / best).toBeCloseTo(1.07, 2);
    const trail = open().finish().trail('walker', 1);
    const entrance = trail.find((cell) => cell.endsWith(',16'));
    const walled = open().click(entrance).finish();
    expect(walled.agent('walker', 1).outcome).toBe('arrived');
    expect(walled.trail('walker', 1)).not.toContain(entrance);
    expect(open().drag('21,22 4,21').scores('value')).toEqual([2, 2]);
  },

  fog(open) {
    const reader = open().finish();
    const [, ...repairs] = reader.events('scout', 'plan');
    const total = (key) => repairs.reduce((sum, repair) => sum + repair[key], 0);
    expect(reader.agent('scout').outcome).toBe('arrived');
    expect(total('expanded')).toBeLessThan(total('afresh') / 5);
    const ahead = reader.trail('scout')[1];
    const walled = open().click(ahead).finish();
    expect(walled.trail('scout')).not.toContain(ahead);
    expect(walled.agent('scout').outcome).toBe('arrived');
  },
};
