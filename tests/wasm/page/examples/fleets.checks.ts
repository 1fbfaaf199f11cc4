import { expect } from 'vitest';
import { setRuleOfAll } from '../../../../web/editor/fleets';

const fleetOf = ({ editor }) => editor.run.askKey('fleet', 'cost');

export default {
  'sliding-puzzle'(open) {
    const reader = open().finish();
    expect(reader.scores('outcome')).toEqual(Array(8).fill('arrived'));
    expect(reader.report().events.some(({ type }) => type === 'push')).toBe(true);
    setRuleOfAll(reader.editor, 'sipp');
    expect(reader.finish().scores('outcome')).toContain('no-path');
    setRuleOfAll(reader.editor, 'joint');
    expect(reader.finish().scores('outcome')).toEqual(Array(8).fill('arrived'));
  },

  'thousand-robots'(open) {
    const reader = open().play(0.5);
    const { agents, failed, costs } = fleetOf(reader);
    expect([agents, failed]).toEqual([1000, 0]);
    expect(costs.at(-1)[1]).toBeLessThan(costs[0][1]);
    expect(fleetOf(reader.use('wall', '18,3'))).toMatchObject({ plannedAt: 0.5, failed: 0 });
    expect(reader.report().events.filter(({ type }) => type === 'collision')).toEqual([]);
  },
};
