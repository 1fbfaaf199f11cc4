// The scene's `boxes`, for the box tool and for the handles on them.
import type { Terrain } from '../../wasm/engine/live-types';
import type { Point } from '../../wasm/engine/scene-types';
import type { Area, Session } from './session';
import type { Gesture, Handle, Pointer } from './tool';

export interface Box {
  at: Point;
  size: Point;
  through?: Point[];
  [setting: string]: unknown;
}

export const longestSide = 64;

export function boxesOf(session: Session): Box[] {
  return (session.run.data('boxes') as Box[] | undefined) ?? [];
}

export function putBoxes(session: Session, boxes: Box[]): boolean {
  return session.edit({ type: 'put', key: 'boxes', value: boxes.length > 0 ? boxes : undefined });
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The cells between the box, anywhere on its track, and the map's two edges along an axis. */
function roomAround(box: Box, axis: 0 | 1, { width, height }: Terrain): { before: number; after: number } {
  const places = [box.at, ...(box.through ?? [])].map((stop) => stop[axis]);
  const after = (axis === 0 ? width : height) - box.size[axis] - Math.max(...places);
  return { before: Math.max(0, Math.min(...places)), after: Math.max(0, after) };
}

/** Moves the box and its track by whole cells, as far as the map allows. */
function shifted(box: Box, by: Point, terrain: Terrain): Box {
  const allowed = (axis: 0 | 1): number => {
    const { before, after } = roomAround(box, axis, terrain);
    return clamp(by[axis], -before, after);
  };
  const move = ([x, y]: Point): Point => [x + allowed(0), y + allowed(1)];
  return { ...box, at: move(box.at), through: box.through?.map(move) };
}

function resized(box: Box, by: Point, terrain: Terrain): Box {
  const side = (axis: 0 | 1): number => {
    const present = box.size[axis];
    const longest = Math.min(longestSide, present + roomAround(box, axis, terrain).after);
    return clamp(present + by[axis], Math.min(1, present), longest);
  };
  return { ...box, size: [side(0), side(1)] };
}

/** Changes one box by the whole cells that the pointer has moved since it was pressed. */
function dragging(
  session: Session,
  index: number,
  start: Pointer,
  change: (box: Box, by: Point, terrain: Terrain) => Box,
): Gesture {
  const boxes = boxesOf(session);
  const box = boxes[index];
  let last: Point = [0, 0];
  return {
    drag({ at }) {
      const by: Point = [Math.round(at[0] - start.at[0]), Math.round(at[1] - start.at[1])];
      if (!box || (by[0] === last[0] && by[1] === last[1])) return;
      last = by;
      putBoxes(session, boxes.with(index, change(box, by, session.terrain)));
    },
  };
}

/** For each box, its whole area and a grip at its bottom right corner. */
export function boxHandles(session: Session): Handle[] {
  const areas = (session.run.askKey('boxes', 'areas') as Area[] | undefined) ?? [];
  const handlesOf = ([left, top, right, bottom]: Area, index: number): Handle[] => [
    {
      at: [(left + right) / 2, (top + bottom) / 2],
      contains: ([x, y]) => x >= left && x <= right && y >= top && y <= bottom,
      press: (pointer) => dragging(session, index, pointer, shifted),
      remove: () => putBoxes(session, boxesOf(session).toSpliced(index, 1)),
    },
    {
      at: [right, bottom],
      grip: true,
      cursor: 'nwse-resize',
      press: (pointer) => dragging(session, index, pointer, resized),
    },
  ];
  return areas.flatMap(handlesOf);
}
