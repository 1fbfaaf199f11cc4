// The scene's `boxes`, for the box tool and for the handles on them.
import type { Point } from '../../wasm/engine/scene-types';
import type { Session } from './session';
import type { Gesture, Handle, Pointer } from './tool';

export interface Box {
  at: Point;
  size: Point;
  through?: Point[];
  [setting: string]: unknown;
}

/** Left, top, right and bottom. */
type Area = [number, number, number, number];

export const longestSide = 64;

export function boxesOf(session: Session): Box[] {
  return (session.run.data('boxes') as Box[] | undefined) ?? [];
}

export function putBoxes(session: Session, boxes: Box[]): boolean {
  return session.edit({ type: 'put', key: 'boxes', value: boxes.length > 0 ? boxes : undefined });
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Moves the box and its track by whole cells, as far as the map allows. */
function shifted(box: Box, by: Point, { width, height }: Session['terrain']): Box {
  const stops = [box.at, ...(box.through ?? [])];
  const allowed = (axis: 0 | 1, side: number): number => {
    const places = stops.map((stop) => stop[axis]);
    const room = Math.max(0, side - box.size[axis] - Math.max(...places));
    return clamp(by[axis], Math.min(0, -Math.min(...places)), room);
  };
  const [dx, dy] = [allowed(0, width), allowed(1, height)];
  const move = ([x, y]: Point): Point => [x + dx, y + dy];
  return { ...box, at: move(box.at), through: box.through?.map(move) };
}

function resized(box: Box, by: Point): Box {
  const side = (axis: 0 | 1) => clamp(box.size[axis] + by[axis], Math.min(1, box.size[axis]), longestSide);
  return { ...box, size: [side(0), side(1)] };
}

/** Changes one box by the whole cells that the pointer has moved since it was pressed. */
function dragging(
  session: Session,
  index: number,
  start: Pointer,
  change: (box: Box, by: Point) => Box,
): Gesture {
  const boxes = boxesOf(session);
  const box = boxes[index];
  let last: Point = [0, 0];
  return {
    drag({ at }) {
      const by: Point = [Math.round(at[0] - start.at[0]), Math.round(at[1] - start.at[1])];
      if (!box || (by[0] === last[0] && by[1] === last[1])) return;
      last = by;
      putBoxes(session, boxes.with(index, change(box, by)));
    },
  };
}

/** For each box, topmost first: a grip at its bottom right corner, and its whole area. */
export function boxHandles(session: Session): Handle[] {
  const areas = (session.run.askKey('boxes', 'areas') as Area[] | undefined) ?? [];
  const handlesOf = ([left, top, right, bottom]: Area, index: number): Handle[] => [
    {
      at: [right, bottom],
      grip: true,
      cursor: 'nwse-resize',
      press: (pointer) => dragging(session, index, pointer, resized),
    },
    {
      at: [(left + right) / 2, (top + bottom) / 2],
      contains: ([x, y]) => x >= left && x <= right && y >= top && y <= bottom,
      press: (pointer) => dragging(session, index, pointer, (box, by) => shifted(box, by, session.terrain)),
      remove: () => putBoxes(session, boxesOf(session).toSpliced(index, 1)),
    },
  ];
  return areas.map(handlesOf).reverse().flat();
}
