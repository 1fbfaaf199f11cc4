import { expect } from 'vitest';

export default {
  expressway(open) {
    const lateness = (reader, variant) => {
      const scores = reader.editor.player.variants[variant].run.scores();
      const { value, best } = scores.find(({ agent }) => agent === 'guard');
      return value - best;
    };
    const before = open().finish();
    expect(before.events('guard', 'plan')[0].why).toMatch(/^Heads for C, the next junction/);
    expect(lateness(before, 0)).toBeLessThan(0.05);
    expect(lateness(before, 1)).toBeGreaterThan(4);

    const diverted = open().drag('20,9 5,9').finish();
    expect(diverted.events('thief', 'plan')[0].path).toEqual(['A', 'G']);
    const dearer = open().drag('8,1 8,-9').finish();
    expect(dearer.events('thief', 'plan')[0].path).toEqual(['A', 'G', 'H', 'I', 'F']);

    const erased = open().click('20,9', 'erase');
    expect(erased.editor.scene.graph.nodes).toHaveLength(8);
    expect(erased.editor.scene.agents[0].task.to).toEqual([20, 9]);
  },
};
