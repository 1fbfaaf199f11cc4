import { setting } from '../player/params';
import { shapeOf } from '../render/shape';
import { widened } from './cells';
import { stroke, tileOrFloor } from './painting';
import type { Pointer, ToolContext, ToolMode } from './tool';

export const brushSize = setting('size', 'integer', 'The width of the brush.', {
  default: 1,
  least: 1,
  most: 21,
  unit: 'cells',
});

export function showBrush({ options, preview }: ToolContext, pointer: Pointer): string {
  const size = Number(options.size ?? 1);
  preview(
    size > 1 && pointer.onMap ? [shapeOf('outline', 'goal', widened([pointer.cell], size).flat())] : [],
  );
  return 'cell';
}

/** Paints freehand with the tile that `symbolOf` gives, or erases when the stroke starts on that tile. */
export function brush(
  symbolOf: (context: ToolContext) => string | undefined,
): (context: ToolContext) => ToolMode {
  return (context) => ({
    hover: (pointer) => showBrush(context, pointer),
    press(pointer) {
      const { session, options } = context;
      const symbol = symbolOf(context);
      context.preview([]);
      return symbol
        ? stroke(session, pointer, tileOrFloor(session, symbol, pointer), Number(options.size ?? 1))
        : undefined;
    },
  });
}
