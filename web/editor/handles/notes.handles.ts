import { noteHandles } from '../notes';
import { apart } from '../scenery';
import type { HandleSource } from '../tool';
import agentHandles from './agents.handles';

/** An arrow often points at a goal, which is the one to pick up there. The Note tool reaches the arrow. */
export default ((session) => {
  const handles = noteHandles(session);
  const others = handles.length > 0 ? agentHandles(session) : [];
  return handles.filter(
    ({ at, contains }) => contains || others.every((other) => apart(other.at, at) > 0.75),
  );
}) satisfies HandleSource;
