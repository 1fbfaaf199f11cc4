import { stroke, tileOrFloor, wall } from './painting';
import { pick } from './picking';
import type { ToolContext, ToolMode } from './tool';

/** Picks up whatever is under the pointer. With `draws`, a drag from anywhere else paints or erases walls. */
export function moveMode({ session }: ToolContext, draws: boolean): ToolMode {
  return {
    hover(pointer) {
      const handle = pick(session, pointer);
      if (handle) return handle.cursor ?? 'grab';
      return draws && pointer.onMap ? 'cell' : undefined;
    },
    press(pointer) {
      const handle = pick(session, pointer);
      if (handle) return handle.press(pointer);
      return draws && pointer.onMap
        ? stroke(session, pointer, tileOrFloor(session, wall, pointer))
        : undefined;
    },
  };
}
