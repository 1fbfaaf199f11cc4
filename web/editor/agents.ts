// Commands on agents that tools, handles and panels share.
import type { AgentView } from '../../wasm/engine/live-types';
import type { Edit, Point, SceneAgent, Task } from '../../wasm/engine/scene-types';
import { variesTask } from '../player/comparison';
import type { Suggestions } from '../player/params';
import { nearestFloor, roundCell } from './cells';
import type { Session } from './session';

export function presentAgents(session: Session): AgentView[] {
  return session.frame.agents.filter(({ present }) => present);
}

/** `reserved` are the ids of agents that are about to be added. */
export function unusedId(session: Session, name: string, reserved: string[] = []): string {
  const added = (session.scene.inputs ?? []).flatMap((input) => (input.type === 'add' ? [input.agent] : []));
  const taken = new Set([...session.frame.agents, ...added].map(({ id }) => id).concat(reserved));
  let id = name;
  for (let number = 2; taken.has(id); number++) id = `${name}-${number}`;
  return id;
}

/** A speed that crosses the map in about ten seconds. */
export function usualSpeed({ terrain }: Session): number {
  return Math.min(Math.max(3, Math.round(Math.max(terrain.width, terrain.height) / 16)), 60);
}

/** A free cell on the other side of the map. */
export function cellFarFrom({ terrain }: Session, [x, y]: Point): Point {
  const across = (value: number, side: number) => (side - 1) * (value < side / 2 ? 0.85 : 0.15);
  const cell = roundCell([across(x, terrain.width), across(y, terrain.height)]);
  return nearestFloor(terrain, cell) ?? cell;
}

export function suggestionsFor(session: Session, agent?: SceneAgent): Suggestions {
  const others = session.frame.agents.filter(({ id }) => id !== agent?.id).slice(0, 200);
  const chases = ({ spec }: AgentView) => Number(spec.task?.type === 'chase');
  const agents = new Set(others.sort((a, b) => chases(a) - chases(b)).map(({ id }) => id));
  return { agents: [...agents], cell: cellFarFrom(session, agent?.at ?? [0, 0]) };
}

export function changeTask(session: Session, agent: string, task: Task): boolean {
  return session.edit({ type: 'change', agent, fields: { task } });
}

export function removeAgent(session: Session, agent: string): void {
  const followers = presentAgents(session).filter(({ spec }) => spec.task?.target === agent);
  if (!session.edit({ type: 'remove', agent })) return;
  if (session.selected?.id === agent) session.select(undefined);
  const names = new Intl.ListFormat('en').format(followers.map(({ id }) => id));
  const consequence = names && `, which leaves ${names} without a target`;
  session.say(`Removed ${agent}${consequence}. Undo brings it back.`);
}

export function hasPlayer(session: Session): boolean {
  return presentAgents(session).some(({ spec }) => spec.task?.type === 'player');
}

/** Who the arrow keys steer: the player, or else whoever is being chased, unless its task is being compared. */
export function steerable(session: Session): AgentView | undefined {
  const agents = presentAgents(session).filter(({ outcome }) => outcome !== 'stopped');
  const players = agents.filter(({ spec }) => spec.task?.type === 'player');
  const chased = new Set(agents.map(({ spec }) => spec.task?.target));
  const { compare } = session.scene;
  const isCompared = (id: string) => variesTask(compare) && compare?.agents.includes(id);
  return (
    players.find(({ id }) => id === session.selected?.id) ??
    players[0] ??
    agents.find(({ id }) => chased.has(id) && !isCompared(id))
  );
}

/** An agent that is no player is taken over, for this run only. */
export function steer(session: Session, direction: Point): void {
  const agent = steerable(session);
  const moves = direction.some(Boolean);
  const isPlayer = agent?.spec.task?.type === 'player';
  if (!agent || !(isPlayer || moves)) return;
  const edits: Edit[] = [{ type: 'steer', agent: agent.id, direction }];
  if (!isPlayer) edits.unshift({ type: 'change', agent: agent.id, fields: { task: { type: 'player' } } });
  if (session.edit(...edits) && moves && !session.playing) session.play();
}
