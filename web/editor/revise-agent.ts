import type { SceneAgent } from '../../wasm/engine/scene-types';
import { conform } from '../player/params';
import { isRecord, type Values, withAgentChanged } from '../player/patch';
import { suggestionsFor } from './agents';
import type { Session } from './session';

/** Changes an agent's settings for the whole run. */
export function reviseAgent(session: Session, before: SceneAgent, after: SceneAgent): boolean {
  const taskParams = session.catalogue.agent.find(({ name }) => name === 'task')?.parts ?? [];
  const suggestions = suggestionsFor(session, before);
  const tidy = (agent: Values) => {
    if (!isRecord(agent.task)) return agent;
    const task = conform(taskParams, agent.task, suggestions);
    // These need a cell or a target, so their declarations can require neither.
    if ((task.type === 'probe' || task.type === 'field') && !task.target) task.to ??= suggestions.cell;
    return { ...agent, task };
  };
  return session.revise(withAgentChanged(session.scene, before, after, tidy));
}
