// A teacher's scene as a challenge's.

import type { Scene, SceneAgent, Task } from '../engine/scene-types';
import { type ScriptKind, scriptKindOf, scriptNameOf, scriptsOf } from '../engine/script-tasks';
import { answerName } from './answer';

/** The agents whose work that function could do. */
export function candidatesFor({ agents = [] }: Scene, kind: ScriptKind): SceneAgent[] {
  return agents.filter(({ task }) => (kind === 'aim' ? task?.type === 'chase' : Array.isArray(task?.to)));
}

/** The teacher's own solution, if one of these agents runs one. */
export function modelAnswerIn(scene: Scene, kind: ScriptKind, ids: string[]): string | undefined {
  const solver = scene.agents?.find(({ id, task }) => ids.includes(id) && scriptKindOf(task) === kind);
  const name = scriptNameOf(scene, solver?.task);
  return name && scriptsOf(scene)[name];
}

function answeringTask(task: Task, kind: ScriptKind): Task {
  if (scriptKindOf(task) === kind) return { ...task, script: answerName };
  const { to, target, traffic, reach, steering } = task;
  const tasks: Record<ScriptKind, Task> = {
    heuristic: { type: 'go', to, heuristic: 'script' },
    search: { type: 'go', to, algorithm: 'script' },
    aim: { type: 'chase', target, method: 'script', traffic, reach, steering },
    steer: { type: 'script', to },
  };
  return { ...tasks[kind], script: answerName };
}

/**
 * Hands these agents to the student. Of the scene's scripts it keeps only those that other agents run, so that the
 * teacher's solution does not travel with the challenge. The scene must have no inputs.
 */
export function sceneToSet(scene: Scene, kind: ScriptKind, ids: string[]): Scene {
  const { description, topic, compare, view, ...kept } = scene;
  const scripts = new Map<string, string>();
  const taskFor = (id: string, task: Task): Task => {
    if (ids.includes(id)) return answeringTask(task, kind);
    // As in trials, nobody is at the keys.
    if (task.type === 'player') return { type: 'flee' };
    const name = scriptNameOf(scene, task);
    if (name === undefined) return task;
    const script = name === answerName ? `given-${name}` : name;
    scripts.set(script, scriptsOf(scene)[name]);
    return { ...task, script };
  };
  const agents = scene.agents?.map((agent) => ({
    ...agent,
    task: agent.task && taskFor(agent.id, agent.task),
  }));
  return { ...kept, title: undefined, agents, scripts: Object.fromEntries(scripts) };
}
