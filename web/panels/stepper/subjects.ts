// Whose searches can be stepped through.
import type { AgentView } from '../../../wasm/engine/live-types';
import { graphOf } from '../../editor/graph';
import type { Session } from '../../editor/session';

export interface Subject {
  /** Undefined for the scene's graph. */
  agent: string | undefined;
  title: string;
}

const searches = ({ present, spec }: AgentView) =>
  present && (spec.task?.type === 'go' || spec.task?.type === 'chase');

export function subjectsOf(session: Session): Subject[] {
  const agents = session.frame.agents.filter(searches).map(({ id }) => ({ agent: id, title: id }));
  return graphOf(session) ? [{ agent: undefined, title: 'the graph' }, ...agents] : agents;
}

/** The selected agent, or else the first that there is. */
export function chosenSubject(session: Session): Subject | undefined {
  const subjects = subjectsOf(session);
  const selected = session.selected?.id;
  return subjects.find(({ agent }) => agent === selected) ?? subjects.at(0);
}
