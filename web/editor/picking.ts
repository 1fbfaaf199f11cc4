import agentHandles from './handles/agents.handles';
import type { Session } from './session';
import type { Handle, HandleSource, Pointer } from './tool';

/** all-handles.ts adds the rest, so that a figure with only agents need not download them. */
export const handleSources = new Set<HandleSource>([agentHandles]);

export function handlesOf(session: Session): Handle[] {
  return [...handleSources].flatMap((source) => source(session));
}

/** The nearest point within reach, or else the topmost area under the pointer. */
export function pick(session: Session, pointer: Pointer): Handle | undefined {
  const handles = handlesOf(session);
  const distance = ({ at }: Handle) => Math.hypot(at[0] - pointer.at[0], at[1] - pointer.at[1]);
  const near = handles.filter(
    (handle) => !handle.contains && distance(handle) <= Math.max(pointer.reach, handle.radius ?? 0),
  );
  return (
    near.sort((a, b) => distance(a) - distance(b))[0] ??
    handles.findLast((handle) => handle.contains?.(pointer.at))
  );
}
