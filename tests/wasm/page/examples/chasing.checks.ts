import { expect } from 'vitest';
import { runTrials } from '../../../../wasm/engine/trials';
import { steer } from '../../../../web/editor/agents';
import { engine } from '../support';

const reasons = (reader) => reader.events('guard', 'plan').map(({ why }) => why);

export default {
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
