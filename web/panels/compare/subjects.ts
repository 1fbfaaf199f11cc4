// Whose setting a comparison can vary: one agent, or a team.
import type { SceneAgent } from '../../../wasm/engine/scene-types';

export interface Subject {
  name: string;
  agents: string[];
}

const mostListedAgents = 50;

function teamNameOf({ task }: SceneAgent): string | undefined {
  if (task?.target) return `All pursuers of ${task.target}`;
  if (task?.type === 'mind') return 'All with a mind';
  if (task?.type === 'route') return 'All on a route';
  return task?.to && 'All with a goal';
}

export const sameAgents = (a: string[], b: string[]) =>
  a.length === b.length && a.every((id) => b.includes(id));

/** Each team, and each agent. The `present` choice is always among them. */
export function subjectsOf(cast: SceneAgent[], present: string[]): Subject[] {
  const teams = [...new Set(cast.flatMap((agent) => teamNameOf(agent) ?? []))]
    .map((name) => ({ name, agents: cast.filter((agent) => teamNameOf(agent) === name).map(({ id }) => id) }))
    .filter(({ agents }) => agents.length > 1);
  const subjects = [
    ...teams,
    ...cast.slice(0, mostListedAgents).map(({ id }) => ({ name: id, agents: [id] })),
  ];
  const isListed = subjects.some(({ agents }) => sameAgents(agents, present));
  return isListed ? subjects : [{ name: present.join(', '), agents: present }, ...subjects];
}
