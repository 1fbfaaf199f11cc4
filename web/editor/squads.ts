// Steered bodies with one goal and one formation, which the page treats as one.
import type { Point, SceneAgent } from '../../wasm/engine/scene-types';
import { sameJson } from '../player/patch';
import { presentAgents } from './agents';
import { isOnMap, roundCell, tileAt } from './cells';
import type { Session } from './session';

/** The others who go with this agent. */
export function squadMatesOf(session: Session, { id, task }: SceneAgent): SceneAgent[] {
  if (task?.type !== 'go' || task.steering !== 'arrive') return [];
  const errandOf = (its: SceneAgent['task']) => [its?.type, its?.to, its?.steering, its?.formation];
  return presentAgents(session)
    .map(({ spec }) => spec)
    .filter((other) => other.id !== id && sameJson(errandOf(other.task), errandOf(task)));
}

/** Up to `count` cells round `at`, with nobody on them and no wall between. */
export function squadPlaces(session: Session, at: Point, count: number): Point[] {
  const taken = new Set(presentAgents(session).map(({ x, y }) => `${roundCell([x, y])}`));
  return placesRound(session.terrain, at, count, taken);
}

/** The same, but for the `taken` cells, which are written "4,1". */
export function placesRound(
  terrain: Session['terrain'],
  at: Point,
  count: number,
  taken: Set<string>,
): Point[] {
  const reached = new Map([[`${at}`, at]]);
  const places: Point[] = [];
  for (const [key, [x, y]] of reached) {
    if (!taken.has(key) && places.push([x, y]) === count) break;
    const beside: Point[] = [
      [x, y - 1],
      [x, y + 1],
      [x - 1, y],
      [x + 1, y],
    ];
    for (const cell of beside.filter((each) => isOnMap(terrain, each))) {
      const { wall, difficulty } = tileAt(terrain, cell);
      if (!wall && !difficulty) reached.set(`${cell}`, cell);
    }
  }
  return places;
}
