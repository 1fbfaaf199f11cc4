// The scene's `doors`, for the door tool and for the handles on them.
import type { Point } from '../../wasm/engine/scene-types';
import type { Session } from './session';
import type { Handle } from './tool';

export interface Door {
  at: Point;
  open?: boolean;
  timetable?: { closed: number; open: number; offset?: number };
}

const isSameCell = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export function doorsOf(session: Session): Door[] {
  return (session.run.data('doors') as Door[] | undefined) ?? [];
}

export function doorAt(session: Session, cell: Point): Door | undefined {
  return doorsOf(session).find((door) => isSameCell(door.at, cell));
}

export function putDoors(session: Session, doors: Door[]): boolean {
  return session.edit({ type: 'put', key: 'doors', value: doors.length > 0 ? doors : undefined });
}

/** During a run, the door swings at that moment. At other times, the click sets how it starts. */
function click(session: Session, { at, timetable }: Door): void {
  if (timetable) {
    const { closed, open } = timetable;
    session.say(`This door keeps a timetable: closed for ${closed} s, then open for ${open} s.`);
  } else if (session.recording) {
    session.edit({ type: 'signal', key: 'doors', value: { at } });
  } else {
    const shown = session.run.askKey('doors', 'state') as Door[];
    const open = !shown.some((door) => isSameCell(door.at, at) && door.open);
    const swung = doorsOf(session).map((door) => (isSameCell(door.at, at) ? { ...door, open } : door));
    putDoors(session, swung);
  }
}

/** A click works the door, and a drag moves it. */
export function doorHandle(session: Session, door: Door): Handle {
  const others = () => doorsOf(session).filter((other) => !isSameCell(other.at, door.at));
  return {
    at: door.at,
    contains: ([x, y]) => Math.abs(x - door.at[0]) <= 0.5 && Math.abs(y - door.at[1]) <= 0.5,
    cursor: 'pointer',
    press() {
      const rest = others();
      let at = door.at;
      return {
        drag({ cell }) {
          if (isSameCell(cell, at) || rest.some((other) => isSameCell(other.at, cell))) return;
          at = cell;
          putDoors(session, [...rest, { ...door, at }]);
        },
        release(_pointer, dragged) {
          if (!dragged) click(session, door);
        },
      };
    },
    remove: () => putDoors(session, others()),
  };
}
