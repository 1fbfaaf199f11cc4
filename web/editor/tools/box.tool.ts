import { Package } from 'lucide';
import type { Point } from '../../../wasm/engine/scene-types';
import { choice } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { type Box, boxesOf, boxHandles, longestSide, putBoxes } from '../boxes';
import type { Session } from '../session';
import type { Gesture, Handle, Pointer, Tool, ToolContext } from '../tool';

const kinds: Record<string, Partial<Box>> = {
  crate: {},
  'low-wall': { top: 0.95 },
  beam: { bottom: 0.95, top: 3 },
  platform: { top: 1 },
  'narrow-gap': { gap: 0.4 },
  pit: { pit: true },
};
const slideLength = 4;
const gripReach = 0.3;

function spanning(from: Point, to: Point): Box {
  const side = (axis: 0 | 1) => Math.min(longestSide, Math.abs(to[axis] - from[axis]) + 1);
  return { at: [Math.min(from[0], to[0]), Math.min(from[1], to[1])], size: [side(0), side(1)] };
}

/** A few cells along one axis, towards the side with more room. */
function trackOf({ at, size }: Box, axis: 0 | 1, { width, height }: Session['terrain']): Point[] {
  const after = (axis === 0 ? width : height) - at[axis] - size[axis];
  const shift = after >= at[axis] ? Math.min(slideLength, after) : -Math.min(slideLength, at[axis]);
  return [axis === 0 ? [at[0] + shift, at[1]] : [at[0], at[1] + shift]];
}

function drawing({ session, options, preview }: ToolContext, start: Point): Gesture {
  return {
    drag({ cell }) {
      const { at, size } = spanning(start, cell);
      const [left, top] = [at[0] - 0.5, at[1] - 0.5];
      const [right, bottom] = [left + size[0], top + size[1]];
      preview([shapeOf('polygon', 'region', [left, top, right, top, right, bottom, left, bottom])]);
    },
    release({ cell }) {
      const box = { ...spanning(start, cell), ...kinds[String(options.kind)] };
      if (options.slides !== 'no')
        box.through = trackOf(box, options.slides === 'across' ? 0 : 1, session.terrain);
      putBoxes(session, [...boxesOf(session), box]);
    },
  };
}

function handleUnder(session: Session, { at }: Pointer): Handle | undefined {
  return boxHandles(session).findLast((handle) =>
    handle.contains
      ? handle.contains(at)
      : Math.hypot(handle.at[0] - at[0], handle.at[1] - at[1]) <= gripReach,
  );
}

export default {
  name: 'box',
  title: 'Box',
  hint: 'Drag to draw a box. Drag a box to move it, or its bottom right corner to resize it.',
  icon: Package,
  shortcut: 'b',
  group: 'obstacles',
  order: 50,
  options: [
    choice('kind', 'What sort of obstacle it is.', Object.keys(kinds)),
    choice('slides', 'Whether it slides to and fro.', ['no', 'across', 'up-and-down']),
  ],
  start: (context) => ({
    hover(pointer) {
      const handle = handleUnder(context.session, pointer);
      return handle && (handle.cursor ?? 'grab');
    },
    press(pointer) {
      const handle = handleUnder(context.session, pointer);
      if (handle) return handle.press(pointer);
      return pointer.onMap ? drawing(context, pointer.cell) : undefined;
    },
  }),
} satisfies Tool;
