// Turns a level's objects into agents.
import { counted } from '../engine/counted';
import type { Point, SceneAgent, TileMap } from '../engine/scene-types';
import type { Cast, Choices, FoundObject } from './source';
import type { ImportOptions } from './types';
import { notInFile, pastLimit, sameName } from './words';

const mostStarts = 1000;
/** In characters, of which each may take four of the 80 bytes that an id has. */
const longestName = 18;
const beside = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x): Point => [x, y]));

type Named = Omit<FoundObject, 'at'>;
type Standing = FoundObject & { cell: Point };

const kindOf = ({ name, type, layer = '' }: Named) => type || name || layer;

export const answersTo = ({ name, type, layer = '' }: Named, wanted: string) =>
  wanted !== '' && [name, type, layer].some((own) => sameName(own, wanted));

const distance = ([x0, y0]: Point, [x1, y1]: Point) => (x1 - x0) ** 2 + (y1 - y0) ** 2;

function nearest(points: Point[], to: Point): Point | undefined {
  let best = points.at(0);
  for (const point of points) if (best && distance(point, to) < distance(best, to)) best = point;
  return best;
}

/** An object that leans on a wall may have its middle in it, so the cells around it will do too. */
function onFloor(objects: FoundObject[], { rows }: TileMap): Standing[] {
  return objects.flatMap((object) => {
    const [x, y] = object.at.map((value) => Math.floor(value + 0.5));
    const around = [[0, 0], ...beside].map(([across, down]): Point => [x + across, y + down]);
    const open = around.filter(([across, down]) => (rows[down]?.[across] ?? '#') !== '#');
    const cell = nearest(open, object.at);
    return cell ? [{ ...object, cell }] : [];
  });
}

function uniqueIds(objects: FoundObject[]): string[] {
  const taken = new Set<string>();
  return objects.map((object) => {
    const words = (object.name || kindOf(object)).match(/[\p{L}\p{N}]+/gu)?.join('-');
    const name = [...(words ?? 'agent')].slice(0, longestName).join('');
    let id = name;
    for (let copy = 2; taken.has(id); copy++) id = `${name}-${copy}`;
    taken.add(id);
    return id;
  });
}

function agentsAt(starts: Standing[], goals: Point[], { player = '', chaser = '' }: Cast): SceneAgent[] {
  const ids = uniqueIds(starts);
  const hero = starts.findIndex((start) => answersTo(start, player));
  return starts.map((start, index): SceneAgent => {
    const agent = { id: ids[index], at: start.cell };
    if (hero >= 0 && answersTo(start, chaser)) {
      // Slower than the player, who could otherwise never get away.
      return { ...agent, speed: 3, task: { type: 'chase', target: ids[hero] } };
    }
    const to = nearest(goals, start.cell);
    if (to) return { ...agent, task: { type: 'go', to } };
    return index === hero ? { ...agent, task: { type: 'player' } } : agent;
  });
}

function countKinds(objects: FoundObject[]): Map<string, number> {
  const counts = new Map<string, [spelling: string, count: number]>();
  for (const kind of objects.filter(({ isWall }) => !isWall).map(kindOf)) {
    const [spelling, earlier] = counts.get(kind.toLowerCase()) ?? [kind, 0];
    if (kind !== '') counts.set(kind.toLowerCase(), [spelling, earlier + 1]);
  }
  return new Map(counts.values());
}

export function placeAgents(
  objects: FoundObject[],
  map: TileMap,
  options: ImportOptions,
  cast: Cast = { starts: [] },
): { agents: SceneAgent[]; notes: string[]; choices: Choices } {
  const kinds = countKinds(objects);
  const check = (field: string, names: string[]) => {
    const unknown = names.find((name) => !objects.some((object) => answersTo(object, name)));
    if (unknown !== undefined) throw notInFile(field, 'object', unknown, [...kinds.keys()]);
  };
  check('starts', options.starts ?? []);
  check('goal', options.goal ? [options.goal] : []);

  const { starts = cast.starts, goal = cast.goal ?? '' } = options;
  const wanted = objects.filter((object) => starts.some((name) => answersTo(object, name)));
  if (wanted.length > mostStarts) throw pastLimit('The objects chosen are past the limit of 1,000 starts.');
  const ends = wanted.length > 0 ? objects.filter((object) => answersTo(object, goal)) : [];
  const goals = onFloor(ends, map).map(({ cell }) => cell);
  const agents = agentsAt(onFloor(wanted, map), goals, cast);

  const lost = wanted.length - agents.length + ends.length - goals.length;
  const notes = [
    ...(agents.length > 0 ? [`Added ${counted(agents.length, 'agent')}.`] : []),
    ...(lost > 0 ? [`Left out ${counted(lost, 'object')} in a wall or outside the map.`] : []),
  ];
  const candidates = [...kinds].map(([name, number]) => ({
    name,
    detail: counted(number, 'object'),
    chosen: starts.some((start) => sameName(start, name)),
  }));
  return { agents, notes, choices: kinds.size > 0 ? { starts: candidates, goal } : {} };
}
