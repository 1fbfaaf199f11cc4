// Lines and thin shapes that run along the edges between tiles, where a grid has no room for a wall.
import type { Point } from '../../engine/scene-types';
import type { Cells } from '../cells';
import { pastLimit } from '../words';
import { boundsOf, edgesOf, hair, type Outline, slack } from './outlines';

const mostTaken = 250_000;

/** In tiles. */
export interface Fence {
  /** The axis that it cuts: 1 for a fence between two rows. */
  axis: 0 | 1;
  position: number;
  from: number;
  to: number;
}

function asFence(outline: Outline): Fence | undefined {
  const [least, most] = boundsOf([outline]);
  const axis = most[0] - least[0] < most[1] - least[1] ? 0 : 1;
  const position = (least[axis] + most[axis]) / 2;
  const [from, to] = [least[1 - axis], most[1 - axis]];
  const hugsEdge = [least, most].every((end) => Math.abs(end[axis] - Math.round(position)) <= slack + hair);
  const isSpeck = outline.closed && to - from <= 2 * slack;
  return hugsEdge && !isSpeck ? { axis, position, from, to } : undefined;
}

/** Adds the outline's fences to the list, and returns the rest of it. */
export function takeFences(outline: Outline, fences: Fence[]): Outline[] {
  const pieces = outline.closed ? [outline] : edgesOf(outline).map((points) => ({ points, closed: false }));
  return pieces.filter((piece) => {
    const fence = asFence(piece);
    if (fence) fences.push(fence);
    return !fence;
  });
}

/** A cell that has become wall for a fence beside it. */
export interface Taken {
  cell: Point;
  /** The step that leads away from the fence. */
  back: Point;
}

/** Blocks one side of each stretch that has floor on both. */
export function drawFences(cells: Cells, fences: Fence[], cellsPerTile: number): Taken[] {
  const taken: Taken[] = [];
  for (const { axis, position, from, to } of fences) {
    const after = Math.round(position) * cellsPerTile;
    // In finer cells all take the same side, or two could close a corridor between them.
    const side = cellsPerTile === 1 && position < after - hair ? after - 1 : after;
    const cellAt = (along: number, across: number): Point => (axis === 1 ? [along, across] : [across, along]);
    const back = cellAt(0, side === after ? 1 : -1);
    const end = Math.min((to - slack) * cellsPerTile, axis === 1 ? cells.width : cells.height);
    for (let along = Math.max(Math.floor((from + slack) * cellsPerTile), 0); along < end; along++) {
      if (cells.isWall(...cellAt(along, after - 1)) || cells.isWall(...cellAt(along, after))) continue;
      cells.set(...cellAt(along, side));
      taken.push({ cell: cellAt(along, side), back });
      if (taken.length > mostTaken)
        throw pastLimit('The lines between tiles are past the limit of 250,000 cells.');
    }
  }
  return taken;
}

/** Whether some way that led through a taken cell cannot simply pass behind it. */
export function closeAWay(cells: Cells, taken: Taken[]): boolean {
  return taken.some(({ cell: [x, y], back: [backX, backY] }) => {
    const isWall = (aside: number, behind: number) =>
      cells.isWall(x + aside * backY + behind * backX, y + aside * backX + behind * backY);
    return isWall(0, 1) || [-1, 1].some((aside) => !isWall(aside, 0) && isWall(aside, 1));
  });
}
