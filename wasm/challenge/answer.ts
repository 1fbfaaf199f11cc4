// How a student's code goes into a challenge's scene.

import type { Scene, SceneAgent } from '../engine/scene-types';
import { scriptKindOf, withoutScript, withScript } from '../engine/script-tasks';
import { referenceComparison } from '../engine/trials-reference';

export const answerName = 'answer';

export function answeringAgents({ agents = [] }: Scene): SceneAgent[] {
  return agents.filter(({ task }) => scriptKindOf(task) && (task?.script ?? answerName) === answerName);
}

export const withCode = (scene: Scene, code: string): Scene => withScript(scene, answerName, code);
export const withoutCode = (scene: Scene): Scene => withoutScript(scene, answerName);

/** Left to choose, the built-in method would use jump points, whose few nodes no heuristic can match. */
function heldToAStar(agent: SceneAgent): SceneAgent {
  const { task } = agent;
  if (!task || scriptKindOf(task) !== 'heuristic' || (task.algorithm ?? 'auto') !== 'auto') return agent;
  return { ...agent, task: { ...task, algorithm: 'astar' } };
}

/** The scene with the answer's agents compared: first as they are, and then with the best built-in method. */
export function besideBuiltIn(scene: Scene): Scene {
  const held = { ...scene, agents: scene.agents?.map(heldToAStar) };
  return { ...held, compare: referenceComparison(held, answeringAgents(held)) };
}
