import { expect } from 'vitest';
import { Tracer } from '../../../../wasm/engine/tracer';
import { engine } from '../support';

/** The walker's search, as the stepper gets it. */
function stepThrough({ editor }) {
  const tracer = new Tracer(engine.core);
  tracer.follow(editor.run, 'walker');
  const recording = tracer.advance(1e6);
  tracer.dispose();
  return recording;
}

const graphResult = ({ editor }) => editor.run.askKey('graph', 'result');

export default {
  'any-angle'(open) {
    for (const reader of [open(), open().drag('24,11 22,3')]) {
      const [theta, astar] = reader.scores('value');
      expect(theta).toBeLessThan(astar);
    }
    expect(open().drag('24,11 22,3').finish().trail('walker').at(-1)).toBe('22,3');
  },

  'astar-steps'(open) {
    const { cost, steps } = stepThrough(open());
    expect(steps.length).toBeGreaterThan(20);
    expect(stepThrough(open().drag('11,4 4,4')).cost).toBe(3);
    expect(stepThrough(open().drag('6,7')).cost).toBeGreaterThan(cost);
  },

  'cutting-corners'(open) {
    expect(open().scores('value')).toEqual([expect.closeTo(12.83), expect.closeTo(9.66)]);
  },

  diffusion(open) {
    const reader = open().finish();
    expect(reader.agent('hound')).toMatchObject({ outcome: 'arrived', searches: 0 });
    const { rows } = reader.editor.scene.map;
    const tiles = reader.trail('hound').map((cell) => rows[cell.split(',')[1]][cell.split(',')[0]]);
    expect(tiles).toContain('4');
  },

  'flow-field'(open) {
    const before = open().finish();
    expect(before.scores('searches').reduce((sum, count) => sum + count)).toBe(1);
    const after = open().drag('21,9 22,9').finish();
    expect(after.scores('outcome')).toEqual(Array(5).fill('arrived'));
    expect(after.agent('Ed').distance).toBeGreaterThan(before.agent('Ed').distance);
  },

  graph(open) {
    const { cost, path } = graphResult(open());
    expect(path).toEqual([...'ABEFHJ']);
    expect(open().drag('3,1 3,0').editor.scene.graph.nodes[1].at).toEqual([3, 0]);
    expect(graphResult(open().drag('4.5,1 4.5,-2')).path).not.toContain('E');
    expect(graphResult(open().drag('4.5,1 4.5,2')).cost).toBeLessThan(cost);
    expect(open().use('graph', '12,6').editor.scene.graph.nodes).toHaveLength(11);
  },

  heuristics(open) {
    const reader = open();
    const [chebyshev, euclidean, octile] = reader.scores('expanded');
    expect(chebyshev).toBeGreaterThan(euclidean);
    expect(euclidean).toBeGreaterThan(octile);
    const [best] = reader.scores('best');
    expect(reader.scores('value').map((cost) => cost > best + 1e-6)).toEqual([false, false, false, true]);
  },

  'jump-points'(open) {
    const jumps = stepThrough(open());
    const plain = stepThrough(open().set('walker', { task: { algorithm: 'astar' } }));
    expect(jumps.steps[0].scans.length).toBeGreaterThan(0);
    expect(jumps.cost).toBeCloseTo(plain.cost);
    expect(jumps.steps.length).toBeLessThan(plain.steps.length / 3);
  },

  'rough-ground'(open) {
    const jumps = stepThrough(open());
    const plain = stepThrough(open().set('walker', { task: { algorithm: 'astar' } }));
    expect(jumps).toMatchObject({ algorithm: 'jps', rough: true });
    expect(jumps.cost).toBeCloseTo(plain.cost);
    expect(jumps.steps.length).toBeLessThan(plain.steps.length / 3);
  },

  'prepared-map'(open) {
    const reader = open();
    const [prepared, plain] = reader.scores('expanded');
    expect(prepared).toBeLessThan(plain / 2);
    expect(stepThrough(reader).landmarks.length).toBeGreaterThan(1);
  },

  'river-crossing'(open) {
    expect(open().finish().trail('walker')).toContain('10,8');
    const walled = open().drag('9,8 11,8').finish();
    expect(walled.agent('walker').outcome).toBe('arrived');
    expect(walled.trail('walker')).not.toContain('10,8');
  },

  'three-searches'(open) {
    const reader = open();
    const [dijkstra, astar, greedy] = reader.scores('value');
    expect(astar).toBeCloseTo(dijkstra);
    expect(greedy).toBeGreaterThan(astar);
    expect(reader.scores('expanded')[1]).toBeLessThan(reader.scores('expanded')[0]);
    expect(reader.drag('15,12 9,7').scores('value')).toEqual(Array(3).fill(expect.closeTo(8)));
  },

  'weighted-astar'(open) {
    const reader = open();
    const [expanded, costs] = [reader.scores('expanded'), reader.scores('value')];
    expect(expanded).toEqual(expanded.toSorted((a, b) => b - a));
    expect(costs[2]).toBeGreaterThan(costs[0]);
  },
};
