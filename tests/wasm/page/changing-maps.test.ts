import { describe, expect, test } from 'vitest';
import { generateMap } from '../../../wasm/engine/generate';
import { resized } from '../../../web/editor/resize';
import { withMapReplaced } from '../../../web/panels/generator/replace-map';
import { exampleNames, readExample } from '../support/files';
import { edit, engine, room, walker } from './support';

const cells = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));
const resize = (scene, size) => engine.readScene(resized(scene, size, edit(scene).terrain.tiles));
const maze = generateMap(engine.core, { kind: 'maze', width: 15, height: 15, seed: 4 });

describe('a smaller map', () => {
  test.each(exampleNames)('is accepted for %s', (name) => {
    const scene = engine.readScene(readExample(name));
    const smaller = resize(scene, [7, 3]);
    expect(smaller.map.rows.map((row) => row.length)).toEqual([7, 7, 7]);
    expect(smaller.agents?.length).toBe(scene.agents?.length);
  });

  test('keeps its walls, and brings goals to the floor', () => {
    const scene = { format: 1, map: { rows: ['..#..', '..#..'] }, agents: [walker([4, 1])] };
    const smaller = resize(scene, [3, 3]);
    expect(smaller.map.rows).toEqual(['..#', '..#', '...']);
    expect(smaller.agents[0].task.to).toEqual([1, 1]);
  });

  test('cuts off the scenery beyond its edge, and pulls the rest in', () => {
    const nodes = cells('5,0 8,0 9,0').map((at, id) => ({ id, at }));
    const scene = room(10, 4, {
      doors: [{ at: [1, 1] }, { at: [8, 1] }],
      boxes: [{ at: [4, 2], size: [4, 1] }, { at: [0, 3], size: [2, 1], through: [[8, 3]] }, { at: [9, 3] }],
      shapes: [
        { type: 'circle', at: [8, 2], radius: 1 },
        { type: 'polygon', at: [2, 2], points: cells('0,0 7,0 0,1'), through: [[9, 2]] },
      ],
      graph: { nodes },
      crowds: [{ area: cells('0,0 9,3'), to: [9, 3] }],
    });
    expect(resize(scene, [6, 4])).toMatchObject({
      doors: [{ at: [1, 1] }],
      boxes: [{ size: [2, 1] }, { size: [2, 1], through: [[4, 3]] }],
      shapes: [{ points: cells('0,0 7,0 0,1'), through: [[5, 2]] }],
      graph: { nodes: cells('5,0 4,0 5,1').map((at) => ({ at })) },
      crowds: [{ area: cells('0,0 5,3'), to: [5, 3] }],
    });
  });
});

describe('a new map', () => {
  const tilesAt = (places) => places.map(([x, y]) => maze.rows[y]?.[x]).join('');

  test.each(exampleNames)('is accepted for %s', (name) => {
    const scene = engine.readScene(withMapReplaced(engine.readScene(readExample(name)), maze));
    expect(tilesAt((scene.agents ?? []).map(({ at }) => at))).toMatch(/^\.*$/);
  });

  test('has floor under every patrol point and jewel', () => {
    const { agents, heist } = withMapReplaced(readExample('stealth'), maze);
    const places = [...agents.flatMap(({ task }) => task.patrol ?? []), ...heist.loot, heist.exit];
    expect(tilesAt(places)).toBe('.'.repeat(12));
  });

  test('has floor under the places that a mind names', () => {
    const minds = { m: { type: 'decision-tree', root: { do: 'go', to: [29, 29] } } };
    expect(tilesAt([withMapReplaced(room(30, 30, { minds }), maze).minds.m.root.to])).toBe('.');
  });
});
