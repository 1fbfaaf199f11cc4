import { expect } from 'vitest';
import { outcomesOf } from '../../../../web/element/outcomes';

const progressOf = ({ editor }) => editor.run.askKey('crowds', 'progress');
const membersOf = ({ editor }) => editor.frame.shapes.find(({ form }) => form === 'discs').numbers;

/** Of those in the hall, the share that belong to the larger crowd in their row. */
function laneShareOf({ editor }) {
  const [east, west] = editor.frame.shapes
    .filter(({ form }) => form === 'discs')
    .map(({ numbers }) => {
      const counts = Array(28).fill(0);
      for (let at = 0; at < numbers.length; at += 3) {
        if (Math.abs(numbers[at] - 28) < 10) counts[Math.round(numbers[at + 1])]++;
      }
      return counts;
    });
  const total = (count) => east.reduce((sum, own, row) => sum + count(own, west[row]), 0);
  return total(Math.max) / total((a, b) => a + b);
}

export default {
  'crossing-paths'(open) {
    const detourOf = (reader) => reader.finish().agent('a').distance - 14;
    const fair = open();
    expect(detourOf(fair)).toBeGreaterThan(0.1);
    expect(fair.scores('outcome')).toEqual(Array(12).fill('arrived'));
    expect(detourOf(open().set('a', { task: { avoidance: 'none' } }))).toBeLessThan(detourOf(fair));
    expect(detourOf(open().set('a', { task: { avoidance: 'repulsion' } }))).not.toBe(detourOf(fair));
  },

  'moving-crates'(open) {
    const before = open().finish();
    expect(before.agent('planner').searches).toBeGreaterThan(5);
    expect(before.agent('prober')).toMatchObject({ outcome: 'arrived', searches: 0 });
    for (const reader of [open().drag('7,11 8,8'), open().use('box', '24,3 24,6')]) {
      expect(reader.editor.scene.boxes).not.toEqual(before.editor.scene.boxes);
      expect(reader.finish().trail('planner')).not.toEqual(before.trail('planner'));
    }
  },

  'obstacle-course'(open) {
    const before = open().finish();
    expect(before.agent('runner')).toMatchObject({ outcome: 'arrived', searches: 0 });
    for (const feat of ['jump', 'crawl', 'squeeze']) expect(before.events('runner', feat)).not.toEqual([]);
    const boxed = open().use('box', '10,3 10,5').finish();
    expect(boxed.agent('runner').time).toBeGreaterThan(before.agent('runner').time);
    const stiff = open().set('runner', { abilities: { jump: 1, squeeze: 1 } });
    expect(stiff.finish().agent('runner').outcome).toBe('stuck');
  },

  'probing-trap'(open) {
    expect(open().finish().scores('outcome')).toEqual(['stuck', 'arrived', 'arrived']);
    const [noBack, noArms] = [open().drag('16,3 16,9'), open().drag('8,2 15,2').drag('8,10 15,10')];
    for (const reader of [noBack, noArms]) expect(reader.finish().scores('outcome')[0]).toBe('arrived');
  },

  'rush-hour'(open) {
    const reader = open().play(0.1);
    const [{ walking, arrived }] = progressOf(reader);
    expect(walking + arrived).toBe(5000);
    reader.drag('80,48 70,44 60,40 40,30').play(0.1);
    expect(reader.editor.run.data('crowds')[0].to).not.toEqual([80, 48]);
    expect(reader.editor.player.finished).toBe(false);
    expect(progressOf(reader)[0].arrived).toBeGreaterThan(arrived + 10);
    const closed = open().play(0.1).use('wall', '60,20 60,70').play(0.2);
    expect(membersOf(closed)).not.toEqual(membersOf(open().play(0.3)));
  },

  'seek-and-arrive'(open) {
    for (const reader of [open(), open().drag('18,2 17,0').drag('18,8 17,6')])
      expect(reader.play(20).scores('outcome')).toEqual(['running', 'arrived']);
    const heavy = open().set('arrive', { task: { mass: 4 } });
    expect(heavy.play(20).agent('arrive').time).toBeGreaterThan(open().play(20).agent('arrive').time);
  },

  'taking-cover'(open) {
    const places = (reader) =>
      reader
        .finish()
        .events('raider', 'cover')
        .map(({ at }) => Math.round(at[0]));
    const before = places(open());
    expect(before.some((x) => x >= 9 && x <= 13)).toBe(true);
    expect(places(open().drag('11,5 11,3'))).not.toEqual(before);
    expect(places(open().use('low-wall', '14,5 15,5'))).not.toEqual(before);
  },

  'two-streams'(open) {
    const endOf = (reader) => {
      const endings = outcomesOf(reader.finish().editor).map(({ text }) => text);
      expect(endings).toEqual(Array(2).fill(expect.stringMatching(/^All 130 have reached/)));
      return reader.editor.time;
    };
    const reader = open().play(9);
    expect(laneShareOf(reader)).toBeGreaterThan(0.7);
    const time = endOf(reader);
    expect(endOf(open().use('wall', '27,4 27,11'))).toBeGreaterThan(time);
    const moved = open().drag('55,20 3,24');
    expect(progressOf(moved.play(3))[0].arrived).toBeGreaterThan(10);
  },
};
