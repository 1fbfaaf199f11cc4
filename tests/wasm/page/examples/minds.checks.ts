import { expect } from 'vitest';
import { steer } from '../../../../web/editor/agents';

const statesOf = (reader) => reader.events('guard', 'state').map(({ state }) => state);

/** Left alone, the intruder is still hidden at this time. */
function intrude(open) {
  expect(statesOf(open().play(3.5))).not.toContain('shoot');
  const reader = open().play(1).drag('13,0 3,6').play(1.2);
  expect(statesOf(reader).at(-1)).toBe('shoot');
  const { x, y } = reader.editor.frame.agents[1];
  reader.drag(`${x},${y} 17,5`).play(0.5);
  expect(statesOf(reader).at(-1)).not.toBe('shoot');
  return reader;
}

function sneak(reader, stops) {
  for (const stop of stops) {
    const { x, y } = reader.editor.frame.agents[0];
    reader.drag(`${x},${y} ${stop}`).play(0.05);
  }
  return reader.editor.run.inspect('thief');
}

export default {
  firefight(open) {
    const hidingPlaces = (reader) => reader.events('cultist', 'cover').map(({ at }) => Math.round(at[0]));
    const fight = open().play(12);
    expect(hidingPlaces(fight)).toContain(17);
    expect(['raider', 'cultist'].map((id) => fight.agent(id).searches)).toEqual([0, 0]);
    expect(hidingPlaces(open().use('erase', '15,3 15,6').play(12))).toEqual([]);
  },

  'guard-behaviour-tree'(open) {
    expect(intrude(open).events('guard', 'halt')).not.toEqual([]);
  },
  'guard-decision-tree': intrude,
  'guard-state-machine': intrude,

  stealth(open) {
    const reader = open();
    const { loot, exit } = reader.editor.scene.heist;
    steer(reader.editor, [1, 0]);
    expect(reader.play(1.5).editor.frame.agents[0]).toMatchObject({ x: 7, crouched: true });
    const verdicts = [0.1, 1, 2, 3, 4].map((start) => sneak(open().play(start), [...loot, exit]).why);
    expect(verdicts).toContainEqual(expect.stringMatching(/^Gets away .* never seen\.$/));
    expect(verdicts).toContainEqual(expect.stringMatching(/^Gets away .* seen once\.$/));
  },
};
