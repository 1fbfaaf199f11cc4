import { BrickWall, Eraser, PaintBucket, Slash, Square } from 'lucide';
import type { Point } from '../../../wasm/engine/scene-types';
import { setting } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { fillRectangle, flood } from '../areas';
import { brush, brushSize, showBrush } from '../brush';
import { lineCells, rectangleCells, roundCell, sameCell, symbolAt, widened } from '../cells';
import { floor, paint, stroke, tileOrFloor, wall } from '../painting';
import { pick } from '../picking';
import { apart } from '../scenery';
import type { Session } from '../session';
import type { Gesture, Handle, Pointer, Tool, ToolContext, ToolMode } from '../tool';

/** Previews an outline between the press and the pointer, and paints at the release. */
function stretch(
  context: ToolContext,
  outline: (from: Point, to: Point) => Point[],
  filled = () => false,
): ToolMode {
  const { session } = context;
  return {
    hover: () => 'crosshair',
    press: (start) => ({
      drag: ({ cell }) => context.preview([shapeOf('cells', 'path', outline(start.cell, cell).flat())]),
      release({ cell }) {
        if (filled()) fillRectangle(session, wall, start.cell, cell);
        else paint(session, wall, outline(start.cell, cell));
      },
    }),
  };
}

function fillMode({ session }: ToolContext): ToolMode {
  return {
    hover: () => 'cell',
    press: (pointer) =>
      pointer.onMap
        ? { release: () => flood(session, tileOrFloor(session, wall, pointer), pointer.cell) }
        : undefined,
  };
}

/** A thing is a greater loss than a tile, so it must be hit closely, and a tile that is hit comes first. */
function removableAt(session: Session, pointer: Pointer): Handle | undefined {
  const handle = pick(session, { ...pointer, reach: pointer.reach / 2 });
  if (!handle?.remove) return undefined;
  const isOnTile = pointer.onMap && symbolAt(session.terrain, pointer.cell) !== floor;
  const isBeside = !handle.contains && !sameCell(roundCell(handle.at), pointer.cell);
  return isOnTile && isBeside ? undefined : handle;
}

/** A click removes a thing. A drag only ever clears tiles, wherever it starts. */
function eraseMode(context: ToolContext): ToolMode {
  const { session } = context;
  return {
    hover: (pointer) => (removableAt(session, pointer) ? 'pointer' : showBrush(context, pointer)),
    press(first) {
      const startStroke = () => stroke(session, first, floor, Number(context.options.size));
      const handle = removableAt(session, first);
      if (!handle) return startStroke();
      let erasing: Gesture | undefined;
      return {
        drag(pointer) {
          // A finger wobbles as it taps.
          if (apart(pointer.at, first.at) > first.reach / 2) erasing ??= startStroke();
          erasing?.drag?.(pointer);
        },
        release: () => erasing ?? handle.remove?.(),
      };
    },
  };
}

export default [
  {
    name: 'wall',
    title: 'Wall',
    hint: 'Drag to draw walls. A stroke that starts on a wall erases.',
    icon: BrickWall,
    shortcut: 'w',
    group: 'walls',
    order: 0,
    options: [brushSize],
    start: brush(() => wall),
  },
  {
    name: 'line',
    title: 'Line',
    hint: 'Drag from one end of a straight wall to the other.',
    icon: Slash,
    shortcut: 'l',
    group: 'walls',
    order: 1,
    options: [brushSize],
    start: (context) =>
      stretch(context, (from, to) => widened(lineCells(from, to), Number(context.options.size))),
  },
  {
    name: 'rectangle',
    title: 'Rectangle',
    hint: 'Drag from corner to corner.',
    icon: Square,
    shortcut: 'r',
    group: 'walls',
    order: 2,
    options: [setting('filled', 'flag', 'A solid block, not a room.', { default: false })],
    start: (context) =>
      stretch(
        context,
        (from, to) => rectangleCells(from, to, false),
        () => context.options.filled === true,
      ),
  },
  {
    name: 'fill',
    title: 'Fill',
    hint: 'Click an enclosed area to make it solid, or a wall to clear all of it.',
    icon: PaintBucket,
    shortcut: 'f',
    group: 'walls',
    order: 3,
    start: fillMode,
  },
  {
    name: 'erase',
    title: 'Erase',
    hint: 'Drag to clear tiles. Click an agent or another thing to remove it.',
    icon: Eraser,
    shortcut: 'e',
    group: 'erase',
    order: 0,
    options: [brushSize],
    start: eraseMode,
  },
] satisfies Tool[];
