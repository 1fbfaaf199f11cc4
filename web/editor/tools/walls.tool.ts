import { BrickWall, Eraser, PaintBucket, Slash, Square } from 'lucide';
import type { Point } from '../../../wasm/engine/scene-types';
import { setting } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { brush, brushSize, showBrush } from '../brush';
import { lineCells, rectangleCells, spread, symbolAt, widened } from '../cells';
import { floor, paint, stroke, tileOrFloor, wall } from '../painting';
import { pick } from '../picking';
import type { Session } from '../session';
import type { Tool, ToolContext, ToolMode } from '../tool';

/** A larger area is changed in the scene's rows, since a list of its cells would dwarf them. */
const mostRecordedCells = 20_000;

function paintArea(session: Session, tile: string, cells: Point[]): void {
  if (cells.length <= mostRecordedCells) {
    paint(session, tile, cells);
    return;
  }
  const { width, height, symbols } = session.terrain;
  const painted = symbols.slice();
  for (const [x, y] of cells) painted[y * width + x] = tile.charCodeAt(0);
  const decoder = new TextDecoder();
  const rows = Array.from({ length: height }, (_, y) =>
    decoder.decode(painted.subarray(y * width, (y + 1) * width)),
  );
  const { scene } = session;
  session.revise({
    ...scene,
    map: { ...scene.map, rows },
    inputs: scene.inputs?.filter(({ type }) => type !== 'paint'),
  });
}

/** Previews the cells between the press and the pointer, and paints them at the release. */
function stretch(
  context: ToolContext,
  cellsOf: (from: Point, to: Point, final: boolean) => Point[],
): ToolMode {
  return {
    hover: () => 'crosshair',
    press: (start) => ({
      drag: ({ cell }) =>
        context.preview([shapeOf('cells', 'path', cellsOf(start.cell, cell, false).flat())]),
      release: ({ cell }) => paintArea(context.session, wall, cellsOf(start.cell, cell, true)),
    }),
  };
}

function fillMode({ session }: ToolContext): ToolMode {
  return {
    hover: () => 'cell',
    press(pointer) {
      if (!pointer.onMap) return undefined;
      const { terrain } = session;
      const symbol = symbolAt(terrain, pointer.cell);
      const cells: Point[] = [];
      spread(terrain, pointer.cell, (cell) => symbolAt(terrain, cell) === symbol && cells.push(cell) > 0);
      return { release: () => paintArea(session, tileOrFloor(session, wall, pointer), cells) };
    },
  };
}

function eraseMode(context: ToolContext): ToolMode {
  const { session } = context;
  return {
    hover: (pointer) => (pick(session, pointer)?.remove ? 'pointer' : showBrush(context, pointer)),
    press(pointer) {
      const handle = pick(session, pointer);
      return handle?.remove
        ? { release: () => handle.remove?.() }
        : stroke(session, pointer, floor, Number(context.options.size));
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
      stretch(context, (from, to, final) =>
        rectangleCells(from, to, final && context.options.filled === true),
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
