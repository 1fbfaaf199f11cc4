import { readNumber, readRecord, refuse } from './arguments';
import type { Core } from './core';
import { type Explanation, inWords, shapesOf } from './debug-shapes';
import type { Grid } from './grid';
import { GridLink, mapLinks } from './grid-link';
import type { Mesh } from './mesh-types';
import { type BodyOptions, bodyKeys, bodyNumbers, countPairs, Mover, type Pairs } from './mover';
import type { Point } from './scene-types';

export interface AvoidanceOptions extends BodyOptions {
  /** Bodies keep off its walls. A grid may be edited between steps. */
  map?: Grid | Mesh;
}

/** Keeps the game's bodies off each other. It holds engine memory until it is disposed. */
export interface Avoidance {
  /** Writes the velocity nearest to each wanted one that is safe for `dt` seconds. `out` may be an input. */
  step(dt: number, positions: Pairs, velocities: Pairs, wanted: Pairs, out: Pairs): void;
  /** What one body did in the last step. */
  explain(body: number): Explanation;
  dispose(): void;
  [Symbol.dispose](): void;
}

class CoreAvoidance extends Mover implements Avoidance {
  step(dt: number, positions: Pairs, velocities: Pairs, wanted: Pairs, out: Pairs): void {
    const count = countPairs(positions, 'positions');
    countPairs(velocities, 'velocities', count);
    countPairs(wanted, 'wanted', count);
    countPairs(out, 'out', count);
    const answer = this.stepWith(readNumber(dt, 'dt'), count, positions, count, velocities, count, wanted);
    out.set(answer.take(2 * answer.number()));
  }

  explain(body: number): Explanation {
    const answer = this.explanationOf(body, 'body');
    const [at, wanted, velocity] = [answer.point(), answer.point(), answer.point()];
    const neighbours = answer.numbers().sort((a, b) => a - b);
    const arrow = ([dx, dy]: Point): Point[] => [at, [at[0] + dx, at[1] + dy]];
    const change = `Goes at ${inWords(velocity)} in place of ${inWords(wanted)}`;
    const cause =
      neighbours.length > 0
        ? `with these bodies near: ${neighbours.join(', ')}`
        : 'for a wall or its top speed';
    const isFree = inWords(velocity) === inWords(wanted);
    return {
      why: isFree ? `Goes at ${inWords(wanted)}, as it wants.` : `${change}, ${cause}.`,
      shapes: shapesOf(
        ['line', 'Wanted velocity', arrow(wanted)],
        ['line', 'Safe velocity', arrow(velocity)],
        ['points', 'Neighbours', answer.points()],
      ),
    };
  }
}

/** @internal */
export function createAvoidance(core: Core, options: AvoidanceOptions): Avoidance {
  const { map, cellSize } = readRecord(options, 'options', bodyKeys);
  const link = map && mapLinks.get(map);
  if (map !== undefined && link?.core !== core) refuse('map', 'must be a grid or a mesh of this engine.');
  const isGrid = link instanceof GridLink;
  if (cellSize !== undefined && !isGrid) refuse('cellSize', 'is only for a map that is a grid.');
  const kind = isGrid ? 1 : link ? 2 : 0;
  return new CoreAvoidance(core, ['avoidance', 'AvoiderHandle'], [kind].concat(bodyNumbers(options)), link);
}
