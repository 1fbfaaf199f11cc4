// The ways to make a scene smaller. Each offers its boldest changes first, as delta debugging does
// (Zeller and Hildebrandt, 2002).
import { type Move, withPlacesMoved } from '../engine/places';
import type { Point, Scene, SceneAgent } from '../engine/scene-types';

/** Gives a smaller scene, or undefined where it does not apply. The scene may have shrunk since it was offered. */
export type Change = (scene: Scene) => Scene | undefined;
export type Reduction = (scene: Scene) => Iterable<Change>;

type Span = [start: number, length: number];

const floor = '.';
const listKeys = ['inputs', 'crowds', 'shapes', 'boxes', 'doors'];
const optionalKeys = ['heist', 'graph', 'minds'];
/** Changes of which there is one for each cell are tried only on maps this small. */
const mostCellsForFineWork = 24 * 24;

export const sizeOf = ({ map: { rows } }: Scene): Point => [rows[0].length, rows.length];

/** Halves, quarters and so on down to 1. */
function* lengthsWithin(count: number): Generator<number> {
  for (let length = Math.ceil(count / 2); length > 1; length = Math.ceil(length / 2)) yield length;
  if (count > 0) yield 1;
}

/** From the end, so that cutting one out leaves the others where they were. */
function* spansOf(count: number, length: number): Generator<Span> {
  for (let end = count; end > 0; end -= length) yield [Math.max(0, end - length), Math.min(length, end)];
}

function* cutsOfList(count: number): Generator<Span> {
  for (const length of lengthsWithin(count)) yield* spansOf(count, length);
}

function withoutAgents(scene: Scene, [start, length]: Span): Scene | undefined {
  const agents = scene.agents?.toSpliced(start, length) ?? [];
  const stays = (id: string) => agents.some((agent) => agent.id === id);
  const compare = scene.compare && { ...scene.compare, agents: scene.compare.agents.filter(stays) };
  if (agents.length === scene.agents?.length || compare?.agents.length === 0) return undefined;
  return { ...scene, agents, compare };
}

function withoutItems(scene: Scene, key: string, [start, length]: Span): Scene | undefined {
  const items = (scene[key] as unknown[] | undefined) ?? [];
  if (start >= items.length) return undefined;
  const kept = items.toSpliced(start, length);
  return { ...scene, [key]: kept.length > 0 ? kept : undefined };
}

function withoutStops(scene: Scene, id: string, [start, length]: Span): Scene | undefined {
  const agent = scene.agents?.find((each) => each.id === id);
  if (!agent?.task?.through || start >= agent.task.through.length) return undefined;
  const shorter = { ...agent, task: { ...agent.task, through: agent.task.through.toSpliced(start, length) } };
  return { ...scene, agents: scene.agents?.map((each) => (each === agent ? shorter : each)) };
}

function withCrowdHalved(scene: Scene, index: number): Scene | undefined {
  const crowds = (scene.crowds as { count?: number }[] | undefined) ?? [];
  const count = crowds[index]?.count ?? 0;
  if (count < 2) return undefined;
  return { ...scene, crowds: crowds.with(index, { ...crowds[index], count: Math.floor(count / 2) }) };
}

/** Agents, scenery, crowds and the stops of routes. */
function* dropParts(scene: Scene): Generator<Change> {
  for (const key of listKeys) {
    const count = (scene[key] as unknown[] | undefined)?.length ?? 0;
    if (count > 1) yield (now) => withoutItems(now, key, [0, count]);
    for (const span of cutsOfList(count)) yield (now) => withoutItems(now, key, span);
  }
  for (const span of cutsOfList(scene.agents?.length ?? 0)) yield (now) => withoutAgents(now, span);
  for (const key of optionalKeys) yield (now) => (now[key] ? { ...now, [key]: undefined } : undefined);
  for (const index of ((scene.crowds as unknown[] | undefined) ?? []).keys())
    yield (now) => withCrowdHalved(now, index);
  for (const { id, task } of scene.agents ?? []) {
    for (const span of cutsOfList(task?.through?.length ?? 0)) yield (now) => withoutStops(now, id, span);
  }
}

function placesOf(agents: SceneAgent[] | undefined): Point[] {
  const places = new Map<string, Point>();
  withPlacesMoved(agents, (place) => {
    places.set(String(place), place);
    return place;
  });
  return [...places.values()];
}

/** Starts, goals and stops take their tiles along. Those that were apart must stay apart. */
function rearranged(scene: Scene, rows: string[], move: Move): Scene | undefined {
  const { map, compare, ...rest } = scene;
  const places = placesOf(scene.agents);
  if (new Set(places.map((place) => String(move(place)))).size < places.length) return undefined;
  const paved = [...rows];
  for (const place of places) {
    const [x, y] = move(place);
    const tile = map.rows[place[1]]?.[place[0]];
    if (paved[y]?.[x] === undefined) return undefined;
    if (tile) paved[y] = paved[y].slice(0, x) + tile + paved[y].slice(x + 1);
  }
  const values = compare?.values.map((value) => withPlacesMoved(value, move)) ?? [];
  return {
    ...withPlacesMoved(rest, move),
    format: scene.format,
    map: { ...map, rows: paved },
    compare: compare && { ...compare, values },
  };
}

/** Cuts out some columns and some rows, and closes the gap. What stood in it comes to its edge. */
function withoutBands(scene: Scene, columns: Span, rows: Span): Scene | undefined {
  const [width, height] = sizeOf(scene);
  const fits = ([start, length]: Span, side: number) => start + length <= side && length < side;
  if (!fits(columns, width) || !fits(rows, height)) return undefined;
  const closed = (at: number, [start, length]: Span, side: number) =>
    at < start || length === 0 ? at : Math.min(Math.max(start, at - length), side - length - 1);
  const kept = scene.map.rows
    .toSpliced(...rows)
    .map((row) => row.slice(0, columns[0]) + row.slice(columns[0] + columns[1]));
  return rearranged(scene, kept, ([x, y]) => [closed(x, columns, width), closed(y, rows, height)]);
}

const noBand: Span = [0, 0];

/** Columns and rows take turns, or the map would become a corridor in which little can go wrong. */
function* cutBands(scene: Scene): Generator<Change> {
  const [width, height] = sizeOf(scene);
  for (const length of lengthsWithin(Math.max(width, height))) {
    const [columns, rows] = [[...spansOf(width, length)], [...spansOf(height, length)]];
    for (let index = 0; index < Math.max(columns.length, rows.length); index++) {
      if (columns[index]) yield (now) => withoutBands(now, columns[index], noBand);
      if (rows[index]) yield (now) => withoutBands(now, noBand, rows[index]);
    }
  }
}

/** A race is often kept even only by shortening both runners' ways at once. */
function* cutCrosses(scene: Scene): Generator<Change> {
  const [width, height] = sizeOf(scene);
  if (width * height > mostCellsForFineWork) return;
  for (const columns of spansOf(width, 1)) {
    for (const rows of spansOf(height, 1)) yield (now) => withoutBands(now, columns, rows);
  }
}

function withAreaCleared(scene: Scene, [left, width]: Span, [top, height]: Span): Scene | undefined {
  const clear = (row: string) => row.slice(0, left) + floor.repeat(width) + row.slice(left + width);
  const rows = scene.map.rows.map((row, y) => (y >= top && y < top + height ? clear(row) : row));
  if (rows.every((row, y) => row === scene.map.rows[y])) return undefined;
  return { ...scene, map: { ...scene.map, rows } };
}

/** Turns walls and dear ground into plain floor, so that those that remain matter. */
function* clearTiles(scene: Scene): Generator<Change> {
  const [width, height] = sizeOf(scene);
  const side = Math.max(width, height);
  for (const length of [side, ...lengthsWithin(side)]) {
    if ((width * height) / length ** 2 > mostCellsForFineWork) return;
    for (const rows of spansOf(height, length)) {
      for (const columns of spansOf(width, length)) yield (now) => withAreaCleared(now, columns, rows);
    }
  }
}

/** Moves one start, goal or stop towards the top left, which may free a row or a column. */
function* nudgePlaces(scene: Scene): Generator<Change> {
  for (const index of placesOf(scene.agents).keys()) {
    for (const [left, up] of [
      [1, 1],
      [1, 0],
      [0, 1],
    ]) {
      yield (now) => {
        const from = String(placesOf(now.agents)[index]);
        return rearranged(now, now.map.rows, ([x, y]) =>
          String([x, y]) === from ? [x - left, y - up] : [x, y],
        );
      };
    }
  }
}

/** Each is tried only once those before it have no more to give. */
export const reductions: Reduction[] = [dropParts, cutBands, cutCrosses, clearTiles, nudgePlaces];
