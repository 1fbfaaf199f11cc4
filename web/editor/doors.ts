// The scene's `doors`, for the door tool and for the handles on them.
import type { Point } from '../../wasm/engine/scene-types';
import { sameCell } from './cells';
import type { Session } from './session';

export interface Door {
  at: Point;
  open?: boolean;
  timetable?: { closed: number; open: number; offset?: number };
}

export function doorsOf(session: Session): Door[] {
  return (session.run.data('doors') as Door[] | undefined) ?? [];
}

export function doorAt(session: Session, cell: Point): Door | undefined {
  return doorsOf(session).find((door) => sameCell(door.at, cell));
}

export function putDoors(session: Session, doors: Door[]): boolean {
  return session.edit({ type: 'put', key: 'doors', value: doors.length > 0 ? doors : undefined });
}

/** A door in a wall would open and still not let anyone through, so the wall takes its place. */
export function removeDoorsUnder(session: Session, tile: string, isPainted: (cell: Point) => boolean): void {
  if (!session.terrain.tiles[tile]?.wall) return;
  const doors = doorsOf(session);
  const kept = doors.filter(({ at }) => !isPainted(at));
  if (kept.length < doors.length) putDoors(session, kept);
}
