import { describe, expect, test } from 'vitest';
import { handlesOf } from '../../../web/editor/picking';
import { MindEditor } from '../../../web/panels/mind/mind-editor';
import { readExample } from '../support/files';
import { edit, room, seek, use, walker } from './support';

const cells = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));
const agentOf = (editor, id) => editor.frame.agents.find((agent) => agent.id === id);

describe('what is on top is picked up', () => {
  test.each(['guard-state-machine', 'guard-decision-tree', 'guard-behaviour-tree'])(
    'in %s, the standing intruder and not the route point under it',
    (name) => {
      const scene = readExample(name);
      const { at, task } = scene.agents[1];
      const editor = edit(scene);
      expect(handlesOf(editor).filter((handle) => handle.grip && String(handle.at) === String(at))).toEqual(
        [],
      );
      use(editor, 'move', [at, [15, 1]]);
      expect(agentOf(editor, 'intruder')).toMatchObject({ x: 15, y: 1, spec: { task } });
    },
  );

  test('an agent, and not the goal of another that it stands on', () => {
    const editor = edit(room(8, 3, { agents: [walker([5, 1]), { id: 'idler', at: [5, 1] }] }));
    use(editor, 'move', cells('5,1 7,2'));
    expect(editor.scene.agents).toEqual([walker([5, 1]), { id: 'idler', at: [7, 2] }]);
  });

  test('an agent that has arrived is dragged by its goal, and can still be erased', () => {
    const editor = edit(room(8, 3, { agents: [walker([2, 0])] }));
    seek(editor, 9);
    use(editor, 'move', cells('2,0 3,0'));
    expect(editor.scene.agents).toEqual([walker([3, 0])]);
    seek(editor, 9);
    use(editor, 'erase', cells('3,0'));
    expect(editor.scene.agents ?? []).toEqual([]);
  });

  test.each(['move', 'box'])('the %s tool takes the upper of two boxes', (tool) => {
    const boxes = [
      { at: [0, 0], size: [5, 5] },
      { at: [1, 1], size: [2, 2] },
    ];
    const editor = edit(room(9, 9, { boxes }));
    use(editor, tool, cells('1,1 6,6'));
    expect(editor.scene.boxes.map(({ at }) => at)).toEqual(cells('0,0 6,6'));
  });
});

describe('the mind panel', () => {
  function mindEditorOf(editor) {
    const mindEditor = MindEditor.of(editor);
    editor.on('selection', () => mindEditor.followSelection());
    mindEditor.followSelection();
    return mindEditor;
  }

  test('gives a new mind to the selected agent', () => {
    const editor = edit(room(8, 3, { agents: [walker([7, 0]), { id: 'second', at: [0, 2] }] }));
    const mindEditor = mindEditorOf(editor);
    mindEditor.create('behaviour-tree');
    use(editor, 'move', cells('0,2'));
    mindEditor.create('state-machine');
    const { agents, minds } = editor.scene;
    expect(agents.map(({ task }) => minds[task?.mind]?.type)).toEqual(['behaviour-tree', 'state-machine']);
  });

  test('keeps showing the guard while the intruder is dragged', () => {
    const editor = edit(readExample('guard-state-machine'));
    const mindEditor = mindEditorOf(editor);
    use(editor, 'move', cells('13,0 15,1'));
    expect([mindEditor.agent.id, editor.selected.id]).toEqual(['guard', 'guard']);
  });
});

describe('an edge drawn between nodes that have one', () => {
  const nodes = [
    { id: 'A', at: [1, 1] },
    { id: 'B', at: [7, 1] },
  ];
  const forth = { from: 'A', to: 'B', cost: 3 };

  function draw(edges, through, options) {
    const editor = edit(room(9, 3, { graph: { nodes, edges } }));
    const said = [];
    editor.on('message', (text) => said.push(text));
    use(editor, 'graph', cells(through), options);
    return { edges: editor.scene.graph.edges, said };
  }

  test('leaves its one-way opposite alone', () => {
    expect(draw([forth], '7,1 1,1', { oneWay: true })).toEqual({
      edges: [forth, { from: 'B', to: 'A' }],
      said: [],
    });
  });

  test('says when it takes a direction away', () => {
    expect(draw([{ ...forth, twoWay: true }], '7,1 1,1', { oneWay: true })).toEqual({
      edges: [{ from: 'B', to: 'A', cost: 3 }],
      said: ['This edge now leads only from B to A.'],
    });
  });

  test.each(['1,1 7,1', '4,1'])('joins two opposites into one, through %s', (through) => {
    expect(draw([forth, { from: 'B', to: 'A', cost: 9 }], through)).toEqual({
      edges: [{ ...forth, twoWay: true }],
      said: ['The edges between A and B are now one, with one weight.'],
    });
  });
});

test.each([
  [{}, [6, 3]],
  [{ through: [[4, 1]] }, [4, 3]],
])('a box with %j is resized only as far as the map goes', (track, size) => {
  const editor = edit(room(8, 4, { boxes: [{ at: [2, 1], size: [1, 1], ...track }] }));
  use(editor, 'move', cells('2.5,1.5 30,30'));
  expect(editor.scene.boxes[0].size).toEqual(size);
});

test('a crowd’s goal is not dragged into a wall', () => {
  const crowds = [{ area: cells('0,0 1,0'), to: [3, 0], count: 1 }];
  const editor = edit({ format: 1, map: { rows: ['.....#.'] }, crowds });
  use(editor, 'move', cells('3,0 4,0 5,0'));
  expect(editor.scene.crowds[0].to).toEqual([4, 0]);
});

test('the probing body’s tool makes one that jumps and crawls', () => {
  const editor = edit({ format: 1, map: { rows: ['..._...=...'] } });
  use(editor, 'prober', cells('0,0 10,0'));
  expect(editor.engine.run(editor.scene).agents.body.outcome).toBe('arrived');
});
