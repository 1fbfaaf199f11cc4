import type { Terrain } from '../../../wasm/engine/live-types';
import type { Point } from '../../../wasm/engine/scene-types';
import { isOnMap, sameCell, symbolAt, tileAt } from '../cells';
import { type Door, doorsOf, putDoors } from '../doors';
import { floor, paint } from '../painting';
import { minus, plus } from '../scenery';
import type { Session } from '../session';
import type { Handle, HandleSource, Pointer } from '../tool';

const axes: Point[] = [
  [1, 0],
  [0, 1],
];

/** During a run, the door swings at that moment. At other times, the click sets how it starts. */
function click(session: Session, { at, timetable }: Door): void {
  if (tileAt(session.terrain, at).wall) {
    paint(session, floor, [at]);
    session.say('This door was walled up. The wall is gone now.');
  } else if (timetable) {
    const { closed, open } = timetable;
    session.say(`This door keeps a timetable: closed for ${closed} s, then open for ${open} s.`);
  } else if (session.recording) {
    session.edit({ type: 'signal', key: 'doors', value: { at } });
  } else {
    const shown = session.run.askKey('doors', 'state') as Door[];
    const open = !shown.some((door) => sameCell(door.at, at) && door.open);
    const swung = doorsOf(session).map((door) => (sameCell(door.at, at) ? { ...door, open } : door));
    putDoors(session, swung);
  }
}

/** Whether it has a wall, another door or the map's edge on two opposite sides. */
function isInWall(at: Point, terrain: Terrain, doors: Door[]): boolean {
  const isShut = (cell: Point) =>
    !isOnMap(terrain, cell) || tileAt(terrain, cell).wall || doors.some((door) => sameCell(door.at, cell));
  return axes.some((axis) => isShut(plus(at, axis)) && isShut(minus(at, axis)));
}

/** A door cuts through the wall that it is dragged into, and that piece of wall fills its old doorway. */
function dragDoor(session: Session, door: Door, others: Door[]): (pointer: Pointer) => void {
  const original = session.terrain;
  const restore = (cell: Point) => paint(session, symbolAt(original, cell), [cell]);
  const leavesHole = isInWall(door.at, original, others);
  let at = door.at;
  return ({ cell }) => {
    if (sameCell(cell, at) || others.some((other) => sameCell(other.at, cell))) return;
    if (!putDoors(session, [...others, { ...door, at: cell }])) return;
    restore(at);
    at = cell;
    const cutsWall = tileAt(original, cell).wall;
    if (cutsWall && leavesHole && !sameCell(cell, door.at))
      paint(session, symbolAt(original, cell), [door.at]);
    else restore(door.at);
    if (cutsWall) paint(session, floor, [cell]);
  };
}

/** A click works the door, and a drag moves it. */
export function doorHandle(session: Session, door: Door): Handle {
  const others = () => doorsOf(session).filter((other) => !sameCell(other.at, door.at));
  return {
    at: door.at,
    contains: ([x, y]) => Math.abs(x - door.at[0]) <= 0.5 && Math.abs(y - door.at[1]) <= 0.5,
    cursor: 'pointer',
    press: () => ({
      drag: dragDoor(session, door, others()),
      release(_pointer, dragged) {
        if (!dragged) click(session, door);
      },
    }),
    remove: () => putDoors(session, others()),
  };
}

export default ((session) =>
  doorsOf(session).map((door) => doorHandle(session, door))) satisfies HandleSource;
