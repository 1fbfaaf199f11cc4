import { expect } from 'vitest';
import { boardOf } from '../../../../web/panels/scoreboard/rows';

export default {
  'navigation-mesh'(open) {
    const [polyanya, ...others] = open().scores('value');
    for (const cost of others) expect(cost).toBeGreaterThan(polyanya + 1);
    const excesses = boardOf(open().editor).groups.map(({ rows }) => rows[0].excess);
    expect(excesses).toEqual(['best', '+4.8%', '+5.0%', '+9.1%']);
    const [dragged, ...rivals] = open().drag('24,9 2,1').scores('value');
    expect(dragged).toBeCloseTo(Math.hypot(1, 6));
    expect(Math.min(...rivals)).toBeGreaterThanOrEqual(dragged - 1e-6);
  },
};
