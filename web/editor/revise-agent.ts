import type { SceneAgent } from '../../wasm/engine/scene-types';
import { conform } from '../player/params';
import { isRecord, type Values, withAgentChanged } from '../player/patch';
import { suggestionsFor } from './agents';
import { withSuitableScript } from './scripts';
import type { Session } from './session';
import { squadMatesOf } from './squads';

/** Changes an agent's settings for the whole run. A new formation is its whole squad's. */
export function reviseAgent(
  session: Session,
  before: SceneAgent,
  wished: SceneAgent,
  base = session.scene,
): boolean {
  const scripted = wished.task && withSuitableScript(base, before.task, wished.task);
  const after = scripted ? { ...wished, task: scripted.task } : wished;
  const taskParams = session.catalogue.agent.find(({ name }) => name === 'task')?.parts ?? [];
  const suggestions = suggestionsFor(session, before);
  if (after.task?.type === 'chase' && suggestions.agents.length === 0) {
    session.say('There is nobody to chase. Add another agent first.', 'error');
    return false;
  }
  const tidy = (agent: Values) => {
    if (!isRecord(agent.task)) return agent;
    const task = conform(taskParams, agent.task, suggestions);
    // These need a cell or a target, so their declarations can require neither.
    if ((task.type === 'probe' || task.type === 'field') && !task.target) task.to ??= suggestions.cell;
    if (task.type === 'script' && before.task?.type !== 'script') task.to ??= suggestions.cell;
    return { ...agent, task };
  };
  let scene = withAgentChanged(scripted?.scene ?? base, before, after, tidy);
  const formation = after.task?.formation;
  if (after.task?.steering === 'arrive' && formation !== before.task?.formation) {
    for (const mate of squadMatesOf(session, before))
      scene = withAgentChanged(
        scene,
        mate,
        { ...mate, task: { ...mate.task, formation } } as SceneAgent,
        tidy,
      );
  }
  return session.revise(scene);
}
