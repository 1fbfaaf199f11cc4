import { describe, expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { readExample } from './support/files';
import { seededRandom } from './support/random';

const engine = await load();

// The way round by B is longer and cheaper. Nothing leads to D.
const nodes = Object.entries({ A: [0, 3], B: [4, 0], C: [8, 3], D: [8, 7] }).map(([id, at]) => ({ id, at }));
const edges = [
  { from: 'A', to: 'B', twoWay: true },
  { from: 'B', to: 'C', twoWay: true },
  { from: 'A', to: 'C', cost: 16 },
  { from: 'D', to: 'C' },
];
const map = { rows: Array(8).fill('.'.repeat(12)) };
const walker = (task = {}, at = [0, 3]) => ({
  id: 'w',
  at,
  speed: 2,
  task: { type: 'go', to: 'C', ...task },
});
const pursuer = (at, task = {}) => ({ id: 'p', at, speed: 2, task: { type: 'chase', target: 'w', ...task } });
const sceneOf = (agents, inputs = []) => ({ format: 1, map, graph: { nodes, edges }, agents, inputs });
const put = (tick, value) => ({
  tick,
  type: 'put',
  key: 'graph',
  value: value && { nodes, edges, ...value },
});
const lastWhy = ({ events }, id) => events.findLast(({ agent }) => agent === id).why;

function play(scene) {
  const simulation = engine.simulate(scene);
  simulation.seek(120);
  const played = { ...simulation.report(), scores: simulation.scores() };
  simulation.dispose();
  return played;
}

describe('a walker', () => {
  test('takes the cheapest edges, each in its cost over the speed', () => {
    const { agents, events, scores } = play(sceneOf([walker()]));
    expect(agents.w).toMatchObject({ outcome: 'arrived', time: 5 });
    expect(agents.w.track).toContainEqual([4, 0, 2.5]);
    expect(events[0]).toMatchObject({ path: ['A', 'B', 'C'], cost: 10 });
    expect(events[0].why).toBe('Takes A → B → C, which costs 10, and arrives at 5 s.');
    expect(scores[0]).toMatchObject({ measure: 'cost', value: 10, best: 10 });
  });

  test('is scored against the cheapest way when its search is not exact', () => {
    expect(play(sceneOf([walker({ algorithm: 'bfs' })])).scores[0]).toMatchObject({ value: 16, best: 10 });
  });

  test.each([
    ['beside the graph walks to the nearest node', [0, 7], 2 + 5],
    ['on a one-way edge goes on along it, at its pace', [2, 3], 6],
  ])('that starts %s', (_, at, time) => {
    expect(play(sceneOf([walker({}, at)])).agents.w.time).toBeCloseTo(time, 9);
  });

  test('says when no edges lead there, and sets off once one is drawn', () => {
    const lost = play(sceneOf([walker({ to: 'D' })]));
    expect(lost.agents.w.outcome).toBe('no-path');
    expect(lastWhy(lost, 'w')).toBe('No path: no edges lead from A to D.');
    const drawn = put(60, { edges: [...edges, { from: 'A', to: 'D', cost: 6 }] });
    expect(play(sceneOf([walker({ to: 'D' })], [drawn])).agents.w).toMatchObject({
      outcome: 'arrived',
      time: 4,
    });
  });

  test('finishes its edge, and then heeds a removed one', () => {
    const { agents } = play(sceneOf([walker()], [put(60, { edges: edges.toSpliced(1, 1) })]));
    expect(agents.w.time).toBeCloseTo(2.5 + 2.5 + 8, 9);
  });

  test('follows the node ahead when that is moved', () => {
    const { agents } = play(
      sceneOf([walker()], [put(75, { nodes: nodes.with(1, { id: 'B', at: [2, 3] }) })]),
    );
    expect(agents.w.track).toContainEqual([2, 3, 2]);
    expect(agents.w.time).toBeCloseTo(5, 9);
  });

  test('stops, with its pursuer, when the graph is taken away', () => {
    const played = play(sceneOf([walker(), pursuer([8, 7])], [put(30, undefined)]));
    expect(lastWhy(played, 'w')).toBe('No path: there is no node C.');
    expect(played.agents.p.outcome).toBe('missed');
  });

  test('crosses an edge that costs nothing, between nodes with numbers for ids', () => {
    const graph = {
      nodes: [0, 1].map((id) => ({ id, at: [8 * id, 3] })),
      edges: [{ from: 0, to: 1, cost: 0 }],
    };
    const { agents } = play({ ...sceneOf([walker({ to: 1 })]), graph });
    expect(agents.w.outcome).toBe('arrived');
    expect(agents.w.time).toBeCloseTo(0, 4);
  });

  test('needs a node that exists, and no steering', () => {
    expect(() => play(sceneOf([walker({ to: 'Z' })]))).toThrow(/task\.to.*no node "Z"/);
    expect(() => play(sceneOf([walker({ steering: 'seek' })]))).toThrow(/task\.steering.*needs a cell/);
  });
});

describe('a pursuer', () => {
  test('meets its target head-on in the middle of an edge', () => {
    const played = play(sceneOf([walker(), pursuer([4, 0])]));
    expect(played.agents.p.time).toBeCloseTo(4.5 / 4, 9);
    expect(played.events[1].why).toMatch(/^Meets w between B and A/);
    expect(played.scores[1].verdict).toBe('As early as possible on the graph.');
  });

  test('gives up when no edges lead to the target', () => {
    const played = play(sceneOf([walker({ to: 'D' }, [8, 7]), pursuer([0, 3])]));
    expect(played.agents.p.outcome).toBe('missed');
    expect(played.scores[1].verdict).toBe('No walk on the graph can catch it.');
  });

  test('that starts off the graph crosses the grid', () => {
    const played = play(sceneOf([walker(), pursuer([3, 6])]));
    expect(played.agents.p.outcome).toBe('caught');
    expect(played.scores[1].verdict).not.toContain('graph');
  });

  test('leaves the graph when its target does', () => {
    const leaves = { tick: 6, type: 'change', agent: 'w', fields: { task: { type: 'go', to: [0, 7] } } };
    expect(play(sceneOf([walker(), pursuer([8, 7])], [leaves])).agents.p.outcome).toBe('caught');
  });

  test('is judged afresh after an edit, and says when its method needs a grid', () => {
    const dearer = put(30, { edges: edges.with(1, { ...edges[1], cost: 20 }) });
    const played = play(sceneOf([walker(), pursuer([8, 7], { method: 'scheme' })], [dearer]));
    expect(played.scores[1].verdict).toBe('As early as possible on the graph, since the edit at 0.5 s.');
    expect(played.events[1].why).toContain('Its own method needs a grid');
  });
});

function randomChase(seed) {
  const below = seededRandom(seed);
  const places = Array.from({ length: 6 }, (_, id) => ({ id, at: [2 * id, below(8)] }));
  const links = Array.from({ length: 10 }, (_, index) => {
    const from = index % 6;
    return { from, to: (from + 1 + below(5)) % 6, cost: 2 + below(10), twoWay: below(2) === 0 };
  });
  const start = 1 + below(5);
  const cast = (task) => [walker({ to: below(6) }, places[0].at), pursuer(places[start].at, task)];
  const [target, { task, ...chaser }] = cast({});
  const sceneWith = (method) => ({
    ...sceneOf([target, { ...chaser, task: { ...task, ...method } }]),
    graph: { nodes: places, edges: links },
  });
  return { places, links, start, sceneWith };
}

/** Tries many points of every edge at many times. The pursuer can be at one from its earliest arrival on. */
function sampledCatch({ places, links, start }, track) {
  const arcs = links.flatMap((link) => [
    link,
    ...(link.twoWay ? [{ ...link, from: link.to, to: link.from }] : []),
  ]);
  const arrivals = places.map(({ id }) => (id === start ? 0 : Infinity));
  for (const _ of places) {
    for (const { from, to, cost } of arcs) arrivals[to] = Math.min(arrivals[to], arrivals[from] + cost / 2);
  }
  const mix = (a, b, share) => [0, 1].map((axis) => a[axis] + (b[axis] - a[axis]) * share);
  const points = arcs.flatMap(({ from, to, cost }) =>
    Array.from({ length: 201 }, (_, step) => [
      ...mix(places[from].at, places[to].at, step / 200),
      arrivals[from] + (cost / 2) * (step / 200),
    ]),
  );
  for (let time = 0; time < 30; time += 0.01) {
    const next = track.findIndex((point) => point[2] > time);
    const [from, to] = next > 0 ? track.slice(next - 1) : [track.at(-1)];
    const [x, y] = to ? mix(from, to, (time - from[2]) / (to[2] - from[2])) : from;
    if (points.some((point) => point[2] <= time && (point[0] - x) ** 2 + (point[1] - y) ** 2 <= 0.25))
      return time;
  }
  return Infinity;
}

test('on random graphs the earliest catch agrees with sampling, is made, and is never beaten', () => {
  let catches = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const chase = randomChase(seed);
    const scene = chase.sceneWith({});
    const sampled = sampledCatch(chase, play({ ...scene, agents: [scene.agents[0]] }).agents.w.track);
    const { agents, scores } = play(scene);
    const best = scores[1].best ?? Infinity;
    expect(agents.p.outcome, `seed ${seed}`).toBe(sampled < Infinity ? 'caught' : 'missed');
    if (sampled < Infinity) {
      catches++;
      expect(agents.p.time, `seed ${seed}`).toBeCloseTo(best, 4);
      expect(best, `seed ${seed}`).toBeLessThanOrEqual(sampled + 1e-9);
      expect(best, `seed ${seed}`).toBeGreaterThan(sampled - 0.06);
    }
    for (const method of ['sight', 'position', 'destination']) {
      const { outcome, time } = play(chase.sceneWith({ method })).agents.p;
      expect(outcome, `${method}, seed ${seed}`).not.toBe('running');
      if (outcome === 'caught') expect(time, `${method}, seed ${seed}`).toBeGreaterThan(best - 1e-6);
    }
  }
  expect(catches).toBeGreaterThan(40);
});

test('trials of the expressway keep everyone on the graph', () => {
  const scene = readExample('expressway');
  const shuffled = engine.trialScene(scene, 3);
  const places = scene.graph.nodes.map(({ at }) => at);
  for (const { at } of shuffled.agents) expect(places).toContainEqual(at);
  expect(scene.graph.nodes.map(({ id }) => id)).toContain(shuffled.agents[0].task.to);
});

test.each(['earliest', 'destination'])('on a graph, %s catches at its reach', (method) => {
  const chaseWith = (reach) => engine.run(sceneOf([walker(), pursuer([8, 3], { method, reach })])).agents;
  const { p, w } = chaseWith(2);
  const [pursuerAt, walkerAt] = [p, w].map(({ track }) => track.at(-1));
  expect(Math.hypot(pursuerAt[0] - walkerAt[0], pursuerAt[1] - walkerAt[1])).toBeCloseTo(2, 6);
  expect(p.time).toBeLessThan(chaseWith(0.5).p.time);
});
