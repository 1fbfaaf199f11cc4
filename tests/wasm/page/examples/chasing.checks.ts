import { expect } from 'vitest';
import { runTrials } from '../../../../wasm/engine/trials';
import { steer } from '../../../../web/editor/agents';
import { flowChartOf } from '../../../../web/panels/scheme/flow-chart';
import { engine } from '../support';

const reasons = (reader) => reader.events('guard', 'plan').map(({ why }) => why);

export default {
  'chase-cut-off'(open) {
    const walled = open();
    const trail = walled.editor.run.askAgent('guard', 'scheme');
    expect(trail.branch).toBe('cut-off');
    expect(trail.density).toBeLessThan(trail.mostDensity);
    const opened = open().click('3,12', 'erase');
    expect(opened.editor.run.askAgent('guard', 'scheme').branch).toBe('open');
    expect(opened.finish().agent('guard').time).toBeLessThan(walled.finish().agent('guard').time - 4);
  },

  'chase-steered'(open) {
    const guards = ['north', 'west', 'south'];
    const leastGap = (reader) => {
      let least = Infinity;
      for (; reader.editor.time < 4; reader.play(0.1)) {
        const places = guards.map((id) => reader.agent(id).track.at(-1));
        const gaps = places.map(([x, y], index) =>
          Math.hypot(x - places.at(index - 1)[0], y - places.at(index - 1)[1]),
        );
        least = Math.min(least, ...gaps);
      }
      return least;
    };
    const before = open();
    expect(leastGap(before)).toBeGreaterThan(0.79);
    const heedless = guards.reduce((reader, id) => reader.set(id, { task: { avoidance: 'none' } }), open());
    expect(leastGap(heedless)).toBeLessThan(0.3);

    const [{ time, at }] = before.finish().events('west', 'catch');
    const [x, y] = before.agent('west').track.findLast((point) => point[2] <= time + 1e-9);
    expect(Math.hypot(x - at[0], y - at[1])).toBeCloseTo(1.5, 3);
    const longer = open().set('west', { task: { reach: 6 } });
    expect(longer.finish().events('west', 'catch')[0].time).toBeLessThan(time);
  },

  'chase-whole-scheme'(open) {
    const stepsLit = (reader) => {
      const lit = new Set();
      for (; reader.agent('guard').outcome === 'running'; reader.play(0.25)) {
        const { run, time } = reader.editor;
        const { boxes } = flowChartOf(
          run.askAgent('guard', 'scheme'),
          run.askAgent('guard', 'manoeuvre'),
          time,
        );
        for (const { kind, taken, text } of boxes) if (kind === 'action' && taken) lit.add(text);
      }
      expect(reader.agent('guard').outcome).toBe('caught');
      expect(reader.events('guard', 'overtake')).toHaveLength(1);
      return [...lit].sort();
    };
    // From afar, its first plan is to follow the cart.
    const shared = ['Keep going', 'Overtake', 'Respawn nearer'];
    expect(stepsLit(open())).toEqual([
      'Aim by closing time',
      'Aim just ahead of the target',
      'Follow',
      ...shared,
    ]);
    const knowing = open().set('guard', { task: { knowsMap: true } });
    expect(stepsLit(knowing)).toEqual(['Follow', 'Iterate on the route', ...shared]);
  },

  'paper-experiment'(open) {
    for (const [traffic, manoeuvre] of Object.entries({ wait: 'wait', replan: 'detour' })) {
      const race = open().set('red', { task: { traffic } }).finish();
      expect(race.events('red', manoeuvre)).not.toEqual([]);
      expect(race.agent('red').outcome).toBe('missed');
      expect(race.events('blue', 'overtake')).toHaveLength(1);
      expect(race.agent('blue').time).toBeCloseTo(10.11, 2);
    }
    const walled = open().drag('5,9 13,9').finish();
    expect(walled.events('blue', 'overtake')).toEqual([]);
    expect(walled.agent('blue').time).toBeCloseTo(10.97, 2);
  },

  'chase-escape'(open) {
    const standing = open().finish().agent('thief');
    expect(standing.outcome).toBe('stopped');
    const running = open();
    steer(running.editor, [1, 0]);
    running.play(4);
    steer(running.editor, [1, 1]);
    expect(running.finish().agent('thief').time).toBeGreaterThan(standing.time);
  },

  'chase-iteration'(open) {
    const [before, after] = [open(), open().drag('20,9 8,5')].map((reader) => reader.finish());
    for (const reader of [before, after]) expect(reader.agent('guard').outcome).toBe('caught');
    expect(before.agent('guard').searches).toBeGreaterThan(1);
    expect(reasons(after)).not.toEqual(reasons(before));
  },

  'chase-methods'(open) {
    const reader = open().finish();
    const times = reader.scores('value').map((time) => time ?? Infinity);
    expect(times[0]).toBe(Math.min(...times));
    expect(new Set(times).size).toBeGreaterThan(3);
    const { summary } = runTrials(engine.core, reader.editor.scene, { count: 3 });
    expect(summary).toHaveLength(times.length);
  },

  'chase-scheme'(open) {
    const reader = open().finish();
    expect(reader.agent('guard').outcome).toBe('caught');
    expect(reasons(reader)).toContainEqual(expect.stringMatching(/^\d% blocked: would meet in/));
    expect(reasons(reader)).toContainEqual(expect.stringMatching(/^\d\d% blocked: aims ahead of thief/));
  },

  'chase-team'(open) {
    const reader = open().finish();
    expect([0, 1].map((variant) => reader.agent('thief', variant).outcome)).toEqual(['stopped', 'running']);
  },

  'head-off'(open) {
    const catchOf = (reader) => reader.finish().events('interceptor', 'catch')[0];
    const before = open();
    const { time } = catchOf(before);
    expect(before.agent('chaser').outcome).toBe('missed');
    expect(catchOf(open().drag('1,4 22,10')).time).toBeLessThan(time);
    expect(catchOf(open().drag('11,6 11,11'))?.time).not.toBe(time);
  },
};
