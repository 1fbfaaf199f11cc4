import type { Point } from '../../wasm/engine/scene-types';
import agentHandles from './handles/agents.handles';
import type { Session } from './session';
import type { Handle, HandleSource, Pointer } from './tool';

/** all-handles.ts adds the rest, so that a figure with only agents need not download them. */
export const handleSources = new Set<HandleSource>([agentHandles]);

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The handles that can be seen, from the bottom of the picture to the top. */
export function handlesOf(session: Session): Handle[] {
  const handles = [...handleSources].flatMap((source) => source(session));
  const bodies = handles.filter(({ opaque }) => opaque);
  const isCovered = ({ at }: Handle) => bodies.some((body) => distance(body.at, at) <= (body.radius ?? 0));
  return handles.filter((handle) => handle.opaque || handle.contains || !isCovered(handle));
}

/** The nearest point within reach, or else the topmost area under the pointer. */
export function pick(session: Session, pointer: Pointer): Handle | undefined {
  const topFirst = handlesOf(session).reverse();
  const gap = ({ at }: Handle) => distance(at, pointer.at);
  const isInReach = (handle: Handle) => gap(handle) <= Math.max(pointer.reach, handle.radius ?? 0);
  const points = topFirst.filter((handle) => !handle.contains && isInReach(handle));
  const nearest = points.sort((a, b) => gap(a) - gap(b)).at(0);
  return nearest ?? topFirst.find((handle) => handle.contains?.(pointer.at));
}
