import { expect } from 'vitest';
import { generateMap } from '../../../../wasm/engine/generate';
import { withMapReplaced } from '../../../../web/panels/generator/replace-map';
import { engine } from '../support';

const rowsOf = (cells) => cells.map((cell) => Number(cell.split(',')[1]));

/** The row in which each agent passes that column. */
function crossings(reader, column, agents) {
  return agents.map((id) => rowsOf(reader.trail(id).filter((cell) => cell.startsWith(`${column},`)))[0]);
}

export default {
  'big-agent'(open) {
    const passes = (reader) => crossings(reader.finish(), 12, ['scout', 'cart', 'giant']);
    expect(passes(open())).toEqual([2, 7, 12]);
    expect(passes(open().drag('12,3 12,4'))[1]).toBeLessThan(5);
  },

  'generated-maze'(open) {
    for (const kind of ['rooms', 'caves', 'city']) {
      const reader = open();
      const { scene } = reader.editor;
      reader.editor.open(
        withMapReplaced(scene, generateMap(engine.core, { kind, width: 41, height: 25, seed: 7 })),
      );
      expect(reader.finish().agent('walker').outcome).toBe('arrived');
    }
  },

  'moving-shapes'(open) {
    const before = open().finish();
    expect(before.agent('walker').outcome).toBe('arrived');
    expect(before.agent('walker').searches).toBeGreaterThan(3);
    const after = open().drag('23,9 23,3').finish();
    expect(after.editor.scene.shapes[2].at).toEqual([23, 3]);
    expect(after.trail('walker')).not.toEqual(before.trail('walker'));
  },

  'one-way-ledges'(open) {
    const before = open().finish();
    expect(before.agent('down').distance).toBe(12);
    expect(before.agent('up').distance).toBeGreaterThan(40);
    expect(open().use('erase', '4,11').finish().agent('up').distance).toBeLessThan(
      before.agent('up').distance - 10,
    );
  },

  'out-of-sight'(open) {
    const passes = (reader) => crossings(reader.finish(), 12, ['spy'])[0];
    expect([1, 11]).toContain(passes(open()));
    expect(passes(open().drag('12,6 12,13'))).toBe(6);
  },

  'terrain-and-roads'(open) {
    const before = open().finish();
    expect(before.trail('walker')).toContain('12,1');
    const after = open().drag('12,0 12,2').finish();
    expect(after.trail('walker')).not.toContain('12,1');
    expect(after.scores('value')[0]).toBeGreaterThan(before.scores('value')[0]);
  },

  'three-routes'(open) {
    const routes = (reader) => {
      const [drone, scout, tank] = crossings(reader.finish(), 12, ['drone', 'scout', 'tank']);
      return [drone, scout, tank].map((row) => (row < 4 ? 'pit' : row < 8 ? 'middle' : 'road'));
    };
    expect(routes(open())).toEqual(['pit', 'middle', 'road']);
    expect(routes(open().set('tank', { abilities: { fly: 2 } }))[2]).toBe('pit');
    const filled = open().use('erase', '10,3 14,3');
    expect(routes(filled)).toEqual(['pit', 'middle', 'pit']);
    expect(filled.scores('measure')).toEqual(['cost', 'cost', 'cost']);
  },
};
