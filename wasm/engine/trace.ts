import type { Core } from './core';
import { HeadoffError } from './error';
import type { GraphDefinition, NodeId } from './graph';
import type { Point, TileMap } from './scene-types';
import type { Trace, TraceOptions, Traces } from './trace-types';
import { placeOf, type Recording, Tracer, usualLimit } from './tracer';

const greatestLimit = 200_000;

function checkLimit(limit: number): void {
  if (Number.isInteger(limit) && limit >= 1 && limit <= greatestLimit) return;
  const message = `options.limit must be a whole number from 1 to ${greatestLimit}.`;
  throw new HeadoffError(limit > greatestLimit ? 'limit' : 'invalid', 'options.limit', message);
}

function withNames<Node>(recording: Recording, name: (node: number) => Node): Trace<Node> {
  const named = <Entry extends { node: number; parent: number | null }>(entry: Entry) => ({
    ...entry,
    node: name(entry.node),
    parent: entry.parent === null ? null : name(entry.parent),
  });
  const steps = recording.steps.map((step) => ({
    ...named(step),
    neighbours: step.neighbours.map(named),
    scans: step.scans.map(({ from, to, found }) => ({ from: name(from), to: name(to), found })),
  }));
  const { heuristic, complete, status, cost, waypoints, expanded } = recording;
  const algorithm = recording.algorithm as Trace<Node>['algorithm'];
  return { algorithm, heuristic, steps, complete, status, cost, waypoints: waypoints.map(name), expanded };
}

function traceSearch(
  core: Core,
  world: TileMap | GraphDefinition,
  from: unknown,
  to: unknown,
  options?: TraceOptions,
): Trace<Point | NodeId> {
  if (typeof (options ?? {}) !== 'object')
    throw new HeadoffError('invalid', 'options', 'options must be an object.');
  const { limit = usualLimit, ...search } = options ?? {};
  checkLimit(limit);
  const nodes = (world as Partial<GraphDefinition> | undefined)?.nodes;
  const tracer = new Tracer(core, limit);
  try {
    tracer.begin(nodes ? 'graph' : 'map', world, from, to, search);
    let ended: Recording | undefined;
    while (!ended) ended = tracer.advance(usualLimit);
    const recording = ended;
    const ids = nodes?.map((node) => (typeof node === 'object' ? node.id : node));
    return withNames(recording, (node) => ids?.[node] ?? placeOf(recording, node));
  } finally {
    tracer.dispose();
  }
}

export function tracing(core: Core): Traces['trace'] {
  return traceSearch.bind(null, core) as Traces['trace'];
}
