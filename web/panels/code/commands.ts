// What the Code panel does to the scene.
import type { Scene, SceneAgent, Task } from '../../../wasm/engine/scene-types';
import { suggestionsFor } from '../../editor/agents';
import { reviseAgent } from '../../editor/revise-agent';
import { obedient, withNewScript } from '../../editor/scripts';
import type { Session } from '../../editor/session';
import type { ScriptKind } from '../../editor/starters';

/** It keeps its goal or its target, and how it treats others. */
function scriptedTask(session: Session, agent: SceneAgent, kind: ScriptKind, script: string): Task {
  const present: Partial<Task> = agent.task ?? {};
  const { cell, agents } = suggestionsFor(session, agent);
  const to = Array.isArray(present.to) ? present.to : cell;
  if (kind === 'steer') return { type: 'script', to, script };
  if (kind === 'aim') {
    const kept = present.type === 'chase' ? present : { target: present.target ?? agents[0] };
    return { ...kept, ...obedient, type: 'chase', method: 'script', script };
  }
  const traffic = ['joint', 'dstar'].includes(String(present.traffic)) ? undefined : present.traffic;
  const size = present.type === 'go' ? present.size : undefined;
  return { type: 'go', to, traffic, size, [kind === 'search' ? 'algorithm' : 'heuristic']: 'script', script };
}

/** A comparison of the agent's methods gains the script, and any other of its task would no longer fit. */
function withScriptCompared(scene: Scene, agent: string, task: Task): Scene {
  const { compare } = scene;
  if (!compare?.agents.includes(agent) || !compare.setting.startsWith('task')) return scene;
  const fits = compare.agents.length === 1 && task[compare.setting.slice('task.'.length)] === 'script';
  const values = [...new Set(['script', ...compare.values])].slice(0, 16);
  return { ...scene, compare: fits ? { ...compare, values } : undefined };
}

/** Gives the agent starter code of that kind. The result is the new script's name. */
export function writeScript(session: Session, agent: SceneAgent, kind: ScriptKind): string | undefined {
  const { scene, name } = withNewScript(session.scene, kind);
  const task = scriptedTask(session, agent, kind, name);
  const isDone = reviseAgent(session, agent, { ...agent, task }, withScriptCompared(scene, agent.id, task));
  return isDone ? name : undefined;
}
