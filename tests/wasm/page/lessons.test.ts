// What a lesson says of a figure is what the engine does there.
import { expect, test } from 'vitest';
import { sceneIn, sectionWith } from './course';
import { Reader } from './reader';

/** The first row's score at the end of the run, which is then wound back. */
function ending(reader, key) {
  const [score] = reader.finish().scores(key);
  reader.restart();
  return score;
}

const excessOf = (reader) => ending(reader, 'value') - ending(reader, 'best');
const fleetCosts = ({ editor }) => editor.run.askKey('fleet', 'cost').costs.map(([, cost]) => cost);

/** By heading. `change` makes the edit to the code that the prose asks for. */
const claims = {
  'Eight directions are too few'(reader) {
    const [onGrid, straight] = reader.finish().scores('value');
    expect(straight).toBeCloseTo(Math.hypot(12, 5));
    expect(Math.round(100 * (onGrid / straight - 1))).toBe(8);
  },
  'The wrong corridor'(reader) {
    expect(ending(reader, 'verdict')).toContain('in another corridor');
  },
  'A body has a width'(reader) {
    const scraping = ending(reader, 'value');
    reader.set('walker', { task: { clearance: 0.45 } });
    expect(ending(reader, 'value')).toBeGreaterThan(scraping + 1);
  },
  'What a mesh does not know'(reader) {
    expect(ending(reader, 'verdict')).toContain('Theta* runs in place of Polyanya');
  },

  'One by one'(reader) {
    expect(reader.finish().scores('value')).toEqual([11, expect.closeTo(18)]);
    expect(reader.trail('Bo')).toContain('8,1');
  },
  'When no order works'(reader) {
    const { scene } = reader.editor;
    const swapped = new Reader({ ...scene, agents: scene.agents.toReversed() });
    for (const order of [reader, swapped]) expect(order.finish().scores('outcome')).toContain('no-path');
    swapped.editor.dispose();
    for (const id of ['Ada', 'Bo']) reader.set(id, { task: { traffic: 'joint' } });
    expect(reader.finish().scores('outcome')).toEqual(['arrived', 'arrived']);
  },
  'Push, and be pushed'(reader) {
    expect(reader.finish().scores('outcome')).toEqual(Array(3).fill('arrived'));
    expect(reader.events('Bo', 'push')).not.toEqual([]);
  },
  'First any plan, then a better one'(reader) {
    const costs = fleetCosts(reader.play(2));
    expect(costs.at(-1)).toBeLessThan(costs[0]);
    expect(reader.drag('7,2').finish().scores('outcome')).toEqual(Array(14).fill('arrived'));
  },
  'Hope for the best'(reader) {
    expect(excessOf(reader)).toBeGreaterThan(10);
    expect(excessOf(reader.set('scout', { task: { sight: 12 } }))).toBeCloseTo(0);
  },
  'Repair the search'(reader) {
    const repairs = reader.finish().events('scout', 'plan').slice(1);
    const sumOf = (key) => repairs.reduce((sum, repair) => sum + repair[key], 0);
    expect(sumOf('expanded')).toBeLessThan(sumOf('afresh') / 2);
  },

  'A heuristic is one function'(reader, change) {
    const blind = ending(reader, 'expanded');
    change();
    expect(ending(reader, 'expanded')).toBeLessThan(blind / 2);
    expect(excessOf(reader)).toBeCloseTo(0);
  },
  'It is checked against the truth'(reader, change) {
    expect(excessOf(reader)).toBeGreaterThan(1);
    change();
    expect(ending(reader, 'verdict')).toMatch(/^As cheap as possible.*never overestimates/);
  },
  'A whole search'(reader, change) {
    expect(excessOf(reader)).toBeGreaterThan(10);
    change();
    expect(excessOf(reader)).toBe(0);
  },
  'A pursuer says where to aim'(reader, change) {
    expect(ending(reader, 'outcome')).toBe('missed');
    change();
    expect(ending(reader, 'outcome')).toBe('caught');
  },
  'When it goes wrong'(reader, change) {
    expect(ending(reader, 'verdict')).toContain('line 4');
    change();
    expect(reader.finish().scores('outcome')).toEqual(['arrived']);
    expect(reader.events('rover', 'log').length).toBeGreaterThan(10);
  },
};

test.each(Object.entries(claims))('%s', (heading, check) => {
  const section = sectionWith(`<h2>${heading}</h2>`);
  const reader = new Reader(sceneIn(section));
  check(reader, () => reader.retype(...section.match(/data-from>(.*?)<.*?data-to>(.*?)</s).slice(1)));
  reader.editor.dispose();
});
