import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../wasm/api/internal';
import { Tracer } from '../../wasm/engine/tracer';
import { load } from '../../wasm/index';
import { Editor } from '../../web/editor/editor';
import { ToolDriver } from '../../web/editor/tool-driver';
import { tools } from '../../web/editor/toolbox';
import { withMapReplaced } from '../../web/panels/generator/replace-map';
import { narrate } from '../../web/panels/stepper/narration';
import { Replay } from '../../web/panels/stepper/replay';

const engine = await load();
const internals = await loadEngine();
const kinds = ['maze', 'rooms', 'caves', 'scatter', 'city'];
const example = (name) =>
  JSON.parse(readFileSync(new URL(`../../core/scenes/${name}.json`, import.meta.url), 'utf8'));
const refusal = (action) => {
  try {
    action();
  } catch (error) {
    return `${error.code} ${error.field}`;
  }
};

function cornerToCorner(seed) {
  const map = engine.generateMap({ kind: kinds[seed % 5], width: 23, height: 15, seed });
  const floor = map.rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
  return [{ rows: map.rows }, floor[0], floor.at(-1)];
}

describe('generators', () => {
  test('make in WebAssembly what links were published with', () => {
    const rows = kinds.map(
      (kind) => engine.generateMap({ kind, width: 97, height: 64, seed: 4294967295 }).rows,
    );
    expect(createHash('sha1').update(rows.flat().join()).digest('hex')).toBe(
      '3200e84b875622678a63c463569d862f2b73a84c',
    );
  });

  test('name the setting at fault', () => {
    expect(refusal(() => engine.generateMap({ kind: 'maze', width: 9 }))).toBe('invalid generator.height');
    expect(refusal(() => engine.generateMap())).toBe('invalid generator');
  });

  test.each(kinds)('a scene moved on to a %s still plays to its end', (kind) => {
    const map = engine.generateMap({ kind, width: 31, height: 21, seed: 3 });
    const { agents } = engine.run(withMapReplaced(example('flow-field'), map));
    expect(Object.values(agents).map(({ outcome }) => outcome)).toEqual(Array(5).fill('arrived'));
    expect(engine.run(withMapReplaced(example('graph'), map)).agents.walker.outcome).toBe('arrived');
  });
});

describe('a trace', () => {
  test.each(['bfs', 'dijkstra', 'greedy', 'astar', 'jps', 'theta'])(
    'of %s is the search that findPath runs',
    (algorithm) => {
      for (let seed = 0; seed < 10; seed++) {
        const [map, from, to] = cornerToCorner(seed);
        const grid = engine.grid(map);
        const { cost, waypoints, expanded } = grid.findPath(from, to, { algorithm });
        grid.dispose();
        const trace = engine.trace(map, from, to, { algorithm });
        expect(trace).toMatchObject({
          algorithm,
          status: 'found',
          complete: true,
          cost,
          waypoints,
          expanded,
        });
        expect([trace.steps.length, trace.steps[0].node, trace.steps.at(-1).node]).toEqual([
          expanded,
          from,
          to,
        ]);
        expect(trace.steps.some(({ scans }) => scans.length > 0)).toBe(algorithm === 'jps');
      }
    },
  );

  test('of A* obeys the pseudo-code, line by line', () => {
    for (let seed = 0; seed < 10; seed++) {
      const [map, from, to] = cornerToCorner(seed);
      const free = (x, y) => map.rows[y]?.[x] === '.';
      const octile = ([x, y], [toX, toY]) => {
        const sides = [Math.abs(x - toX), Math.abs(y - toY)];
        return Math.max(...sides) + (Math.SQRT2 - 1) * Math.min(...sides);
      };
      const costs = new Map([[String(from), 0]]);
      const open = new Map([[String(from), octile(from, to)]]);
      for (const { node, g, f, neighbours } of engine
        .trace(map, from, to, { algorithm: 'astar' })
        .steps.slice(0, -1)) {
        expect(f).toBeCloseTo(Math.min(...open.values()), 6);
        expect(g).toBeCloseTo(costs.get(String(node)), 6);
        open.delete(String(node));
        const [x, y] = node;
        const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [x + dx, y + dy]));
        const legal = around.filter(
          ([a, b]) => (a !== x || b !== y) && free(a, b) && free(a, y) && free(x, b),
        );
        const expected = legal.map((next) => {
          const [before, offer] = [costs.get(String(next)), g + octile(node, next)];
          if (offer > before - 1e-6) return `${next} kept`;
          costs.set(String(next), offer);
          open.set(String(next), offer + octile(next, to));
          return `${next} ${before === undefined ? 'opened' : 'improved'}`;
        });
        expect(neighbours.map((offer) => `${offer.node} ${offer.change}`).sort()).toEqual(expected.sort());
      }
    }
  });

  test('on a graph names nodes by their ids', () => {
    const edges = [
      { from: 1, to: 'b', cost: 5 },
      { from: 1, to: 'c' },
      { from: 'c', to: 'b' },
    ];
    const { steps, waypoints } = engine.trace({ nodes: [1, 'b', 'c'], edges }, 1, 'b');
    expect(waypoints).toEqual([1, 'c', 'b']);
    expect(steps[1].neighbours).toEqual([{ node: 'b', parent: 'c', g: 2, h: 0, f: 2, change: 'improved' }]);
  });

  test('stops recording at its limit, and still has the result', () => {
    const trace = engine.trace({ rows: ['.'.repeat(50)] }, [0, 0], [49, 0], {
      algorithm: 'astar',
      limit: 10,
    });
    expect([trace.steps.length, trace.complete, trace.cost, trace.expanded]).toEqual([10, false, 49, 50]);
  });

  test('refuses bad input, and takes no path as a result', () => {
    const map = { rows: ['.#.'] };
    expect(engine.trace(map, [0, 0], [2, 0])).toMatchObject({
      status: 'unreachable',
      cost: Infinity,
      waypoints: [],
    });
    expect(refusal(() => engine.trace(map, [0, 0], [3, 0]))).toBe('invalid to');
    expect(refusal(() => engine.trace(map, [0, 0], [2, 0], { limit: 1e9 }))).toBe('limit options.limit');
    expect(refusal(() => engine.trace(map, [0, 0], [2, 0], { algoritm: 'bfs' }))).toBe(
      'invalid options.algoritm',
    );
    expect(refusal(() => engine.trace(undefined, [0, 0], [2, 0]))).toBe('invalid map');
  });
});

describe('the stepper', () => {
  function replayOf(scene, agent) {
    const run = internals.startRun(scene);
    run.work(Infinity);
    const tracer = new Tracer(internals.core);
    expect([tracer.follow(run, agent), tracer.follow(run, agent)]).toEqual(['new', 'same']);
    let recording = tracer.advance(7);
    while (!recording) recording = tracer.advance(7);
    const expanded = agent ? run.inspect(agent).expanded : recording.expanded;
    tracer.dispose();
    run.dispose();
    return { replay: new Replay(recording), expanded };
  }

  test.each([
    ['astar-steps', 'walker'],
    ['jump-points', 'walker'],
    ['rough-ground', 'walker'],
    ['moving-shapes', 'walker'],
    ['out-of-sight', 'spy'],
    ['graph', undefined],
  ])('goes through %s line by line, and back through the same states', (name, agent) => {
    const { replay, expanded } = replayOf(example(name), agent);
    expect(replay.recording.expanded).toBe(expanded);
    const state = () =>
      JSON.stringify([narrate(replay, true), replay.openList().map(({ node, g }) => [node, g])]);
    const states = [];
    for (; states.length < 150 && !replay.atEnd; replay.stepBy('line', 1)) states.push(state());
    for (const before of states.reverse()) {
      replay.stepBy('line', -1);
      expect(state()).toBe(before);
    }
    replay.seek(Infinity);
    expect(narrate(replay, false)).toMatch(/is the goal.*cost \d/);
  });

  test('ends a search that runs dry on the last line', () => {
    const agents = [{ id: 'a', at: [2, 0], task: { type: 'go', to: [0, 0], algorithm: 'astar' } }];
    const { replay } = replayOf({ format: 1, map: { rows: ['.>..'] }, agents }, 'a');
    replay.seek(Infinity);
    expect(narrate(replay, false)).toBe('The open list is empty after 2 expansions, so there is no path.');
  });
});

describe('tools', () => {
  /** Each stroke is a tool's name and the points that the pointer visits; one point is a click. */
  function sceneAfter(scene, ...strokes) {
    const editor = new Editor(internals, scene);
    const driver = new ToolDriver(editor);
    const pointer = (at) => ({ at, cell: at.map(Math.round), onMap: true, reach: 0.3, shift: false });
    let inUse = '';
    for (const [name, first, ...others] of strokes) {
      if (name !== inUse) driver.use(tools.find((tool) => tool.name === name).start);
      inUse = name;
      driver.press(pointer(first));
      for (const at of others) driver.move(pointer(at), true);
      driver.release(pointer(others.at(-1) ?? first));
      editor.settle();
    }
    const result = editor.scene;
    editor.dispose();
    return result;
  }
  const blank = { format: 1, map: { rows: Array(9).fill('.'.repeat(14)) } };

  test('a block is drawn, and resized about its centre', () => {
    const { shapes } = sceneAfter(blank, ['block', [2, 2], [3, 3], [6, 4]], ['move', [6, 4], [7, 5]]);
    expect(shapes).toEqual([{ type: 'rectangle', at: [4, 3], width: 6, height: 4 }]);
  });

  test('a polygon closes on its first corner, and its corners can be dragged', () => {
    const clicks = [
      [1, 1],
      [7, 1],
      [4, 7],
      [1, 1],
    ].map((at) => ['polygon', at]);
    const { shapes } = sceneAfter(blank, ...clicks, ['move', [4, 7], [5, 8]]);
    expect(shapes).toEqual([
      {
        type: 'polygon',
        at: [4, 3],
        points: [
          [-3, -2],
          [3, -2],
          [1, 5],
        ],
      },
    ]);
  });

  test('a graph gets other ends, and a node is dragged but never on to another', () => {
    const { graph } = sceneAfter(
      example('graph'),
      ['graph-ends', [3, 1], [10, 5]],
      ['move', [1, 3], [1, 5], [3, 5]],
    );
    expect([graph.from, graph.to, graph.nodes[0]]).toEqual(['B', 'I', { id: 'A', at: [1, 5] }]);
  });
});

describe('example scenes show what they say', () => {
  const results = (name) =>
    engine.variants(example(name)).map(({ scene }) => {
      const { time, expanded } = engine.run(scene).agents.walker;
      return { cost: Number((time * scene.agents[0].speed).toFixed(4)), expanded };
    });

  test('A* is as cheap as Dijkstra with fewer expansions, and greedy is dearer', () => {
    const [dijkstra, astar, greedy] = results('three-searches');
    expect(astar.cost).toBe(dijkstra.cost);
    expect(astar.expanded).toBeLessThan(dijkstra.expanded / 2);
    expect(greedy.cost).toBeGreaterThan(astar.cost);
  });

  test.each(['heuristics', 'weighted-astar'])(
    'in %s, each run expands less, and the last misses the best path',
    (name) => {
      const runs = results(name);
      expect(runs.every((run, index) => index === 0 || run.expanded < runs[index - 1].expanded)).toBe(true);
      expect(runs.at(-1).cost).toBeGreaterThan(runs[0].cost);
    },
  );

  test('cutting corners', () => {
    expect(results('cutting-corners').map(({ cost }) => cost)).toEqual([12.8284, 9.6569]);
  });

  test('a prepared map gives the same cost for less work', () => {
    const [prepared, plain] = results('prepared-map');
    expect(prepared.cost).toBe(plain.cost);
    expect(prepared.expanded).toBeLessThan(plain.expanded / 2);
  });
});
