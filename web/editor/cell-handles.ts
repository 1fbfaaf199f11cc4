// Handles on things that stand on the floor of one cell.
import type { Point } from '../../wasm/engine/scene-types';
import { nearestFloor, sameCell } from './cells';
import type { Session } from './session';
import type { Handle, Pointer } from './tool';

/** Calls `move` each time the pointer comes to another cell. Walls are stepped over. */
export function dragByCell(
  session: Session,
  from: Point,
  move: (cell: Point) => void,
): (pointer: Pointer) => void {
  let last = from;
  return (pointer) => {
    const cell = nearestFloor(session.terrain, pointer.cell, Math.floor(pointer.reach));
    if (!cell || sameCell(cell, last)) return;
    last = cell;
    move(cell);
  };
}

export function cellHandle(session: Session, at: Point, move: (cell: Point) => void): Handle {
  return { at, press: () => ({ drag: dragByCell(session, at, move) }) };
}
