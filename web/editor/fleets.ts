// Walkers with the traffic rule `joint`, who plan as one fleet.
import type { Point, Scene, SceneAgent, Task } from '../../wasm/engine/scene-types';
import { conform } from '../player/params';
import { presentAgents, suggestionsFor } from './agents';
import type { Session } from './session';
import { placesRound } from './squads';

/** Whether it could be of the fleet. */
export function walksToCell(task: Task | undefined): task is Task {
  return task?.type === 'go' && Array.isArray(task.to) && !task.steering && Number(task.size ?? 1) === 1;
}

export const isJoint = (task: Task | undefined): boolean => walksToCell(task) && task.traffic === 'joint';

/** Cells round `at` that are nobody's goal yet. */
export function freeGoals(session: Session, at: Point, count: number): Point[] {
  const goals = presentAgents(session).map(({ spec }) => `${spec.task?.to}`);
  return placesRound(session.terrain, at, count, new Set(goals));
}

/** Gives every grid walker that rule for the whole run, as one step to undo. */
export function setRuleOfAll(session: Session, traffic: 'joint' | 'sipp'): boolean {
  const params = session.catalogue.agent.find(({ name }) => name === 'task')?.parts ?? [];
  const suggestions = suggestionsFor(session);
  const ruled = <Holder extends Partial<SceneAgent>>(holder: Holder): Holder =>
    walksToCell(holder.task)
      ? { ...holder, task: conform(params, { ...holder.task, traffic }, suggestions) as Task }
      : holder;
  const { scene } = session;
  const inputs = scene.inputs?.map((input) => {
    if (input.type === 'add') return { ...input, agent: ruled(input.agent) };
    return input.type === 'change' ? { ...input, fields: ruled(input.fields as SceneAgent) } : input;
  });
  return session.revise({ ...scene, agents: scene.agents?.map(ruled), inputs } as Scene);
}
