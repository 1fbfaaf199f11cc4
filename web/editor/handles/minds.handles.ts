// The patrol points of agents with a mind, and a heist's loot and way out.
import type { AgentView } from '../../../wasm/engine/live-types';
import type { Point } from '../../../wasm/engine/scene-types';
import { changeTask, presentAgents } from '../agents';
import { cellHandle } from '../cell-handles';
import type { Session } from '../session';
import type { Handle, HandleSource } from '../tool';

interface Heist {
  loot: Point[];
  exit?: Point;
}

const mostPatrolsWithHandles = 12;

function listHandles(session: Session, cells: Point[], set: (cells: Point[]) => void): Handle[] {
  return cells.map((at, index) => ({
    ...cellHandle(session, at, (cell) => set(cells.with(index, cell))),
    remove: cells.length > 1 ? () => set(cells.toSpliced(index, 1)) : undefined,
  }));
}

function patrolHandles(session: Session, { id, spec: { task } }: AgentView): Handle[] {
  if (!task) return [];
  const set = (patrol: Point[]) => changeTask(session, id, { ...task, patrol });
  return listHandles(session, (task.patrol as Point[] | undefined) ?? [], set).map((handle) => ({
    ...handle,
    grip: true,
  }));
}

function heistHandles(session: Session): Handle[] {
  const heist = session.scene.heist ? (session.run.data('heist') as Heist | undefined) : undefined;
  if (!heist) return [];
  const { loot, exit } = heist;
  const set = (change: Partial<Heist>) =>
    session.edit({ type: 'put', key: 'heist', value: { loot, exit, ...change } });
  const exits = exit ? [cellHandle(session, exit, (cell) => set({ exit: cell }))] : [];
  return [...listHandles(session, loot, (cells) => set({ loot: cells })), ...exits];
}

export default ((session) => {
  const guards = session.scene.minds
    ? presentAgents(session).filter(({ spec }) => spec.task?.type === 'mind')
    : [];
  const patrols = guards.slice(0, mostPatrolsWithHandles).flatMap((guard) => patrolHandles(session, guard));
  return [...patrols, ...heistHandles(session)];
}) satisfies HandleSource;
