import { refuse } from './arguments';
import { type Core, checked } from './core';

type Callback = (...numbers: number[]) => number;

/**
 * Runs a binding that may call `callback`, through wasm/bindings/callback.hpp. An exception must not unwind the
 * core, so it is kept here until the core has given up by itself, and then thrown again.
 */
export function withCallback<Result>(core: Core, callback: Callback, binding: () => Result): Result {
  const host = core as Core & { callback?: Callback };
  const outer = host.callback;
  let thrown: { error: unknown } | undefined;
  host.callback = (a, b, c, d, e) => {
    try {
      return callback(a, b, c, d, e);
    } catch (error) {
      thrown = { error };
      return Number.NaN;
    }
  };
  try {
    const result = binding();
    if (!thrown) return checked(core, result);
    core.takeFailure();
    throw thrown.error;
  } finally {
    host.callback = outer;
  }
}

/** Splits a heuristic that is a function from the options that are plain data. */
export function takeHeuristic<Place, Options extends { algorithm?: string; heuristic?: unknown }>(
  options: Options | undefined,
): [Options | undefined, ((place: Place, goal: Place) => number)?] {
  const heuristic = options?.heuristic;
  if (typeof heuristic !== 'function') return [options];
  const algorithm = String(options?.algorithm);
  if (['bfs', 'dijkstra', 'jps', 'polyanya'].includes(algorithm)) {
    refuse(
      'options.heuristic',
      `cannot be a function with the algorithm "${algorithm}", which would not call it.`,
    );
  }
  function guess(place: Place, goal: Place): number {
    const value: unknown = (heuristic as (place: Place, goal: Place) => unknown)(place, goal);
    // The core refuses NaN.
    return typeof value === 'number' ? value : Number.NaN;
  }
  return [{ ...options, heuristic: undefined } as Options, guess];
}

export const ownHeuristicInWords =
  'The heuristic is a function, so the path is the cheapest only if that never overestimates.';
