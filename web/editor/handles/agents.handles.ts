// Agents, their goals and the points of their routes.
import type { AgentView } from '../../../wasm/engine/live-types';
import type { Point, RouteStop, Task } from '../../../wasm/engine/scene-types';
import { centreOf } from '../../render/agents';
import { changeTask, presentAgents, removeAgent } from '../agents';
import { nearestFloor, sameCell } from '../cells';
import type { Session } from '../session';
import type { Gesture, Handle, HandleSource, Pointer } from '../tool';

/** With more agents than this, only the selected one's goal and route can be picked up. */
const mostAgentsWithHandles = 12;

/** Calls `move` each time the pointer comes to another cell. Walls are stepped over. */
function dragByCell(session: Session, from: Point, move: (cell: Point) => void): (pointer: Pointer) => void {
  let last = from;
  return (pointer) => {
    const cell = nearestFloor(session.terrain, pointer.cell, Math.floor(pointer.reach));
    if (!cell || sameCell(cell, last)) return;
    last = cell;
    move(cell);
  };
}

/** The agent is drawn in the hand at once, and put there as often as the searches that it causes allow. */
function carry(session: Session, { id, x, y }: AgentView): Gesture {
  let held: Point | undefined;
  let placed: Point | undefined;
  const placeIfBeyond = (distance: number) => {
    const agent = session.frame.agents.findLast((other) => other.id === id);
    if (!held || !agent) return;
    // The run goes on, so the agent also walks out of a hand that is still.
    if (held === placed && Math.hypot(agent.x - held[0], agent.y - held[1]) <= distance) return;
    if (held === placed && (!agent.present || session.busy)) return;
    placed = held;
    session.edit({ type: 'place', agent: id, at: held });
  };
  return {
    drag: dragByCell(session, [x, y], (cell) => {
      held = cell;
      session.hold({ agent: id, at: cell });
    }),
    frame: () => session.busy || placeIfBeyond(Math.max(0.75, session.terrain.width / 100)),
    release() {
      placeIfBeyond(0);
      session.hold(undefined);
    },
    cancel: () => session.hold(undefined),
  };
}

function bodyHandle(session: Session, agent: AgentView): Handle {
  return {
    at: centreOf(agent),
    radius: Math.max(agent.width / 2 + 0.1, 0.6),
    press() {
      session.select(agent.id);
      return carry(session, agent);
    },
    remove: () => removeAgent(session, agent.id),
  };
}

function taskHandle(session: Session, id: string, at: Point, taskWith: (cell: Point) => Task): Handle {
  return {
    at,
    radius: 0.5,
    press() {
      session.select(id);
      return { drag: dragByCell(session, at, (cell) => changeTask(session, id, taskWith(cell))) };
    },
  };
}

function stopHandles(session: Session, id: string, task: Task, stops: RouteStop[]): Handle[] {
  return stops.map((stop, index) => {
    const moved = (cell: Point) => ({
      ...task,
      through: stops.with(index, Array.isArray(stop) ? cell : { ...stop, at: cell }),
    });
    const remove = () => changeTask(session, id, { ...task, through: stops.toSpliced(index, 1) });
    const handle = taskHandle(session, id, Array.isArray(stop) ? stop : stop.at, moved);
    return { ...handle, grip: true, remove: stops.length > 1 ? remove : undefined };
  });
}

function taskHandles(session: Session, { id, spec: { task } }: AgentView): Handle[] {
  if (!task) return [];
  const goals = Array.isArray(task.to) ? [taskHandle(session, id, task.to, (to) => ({ ...task, to }))] : [];
  return [...goals, ...stopHandles(session, id, task, task.through ?? [])];
}

export default ((session) => {
  const agents = presentAgents(session);
  const selected = session.selected?.id;
  const planners =
    agents.length <= mostAgentsWithHandles ? agents : agents.filter(({ id }) => id === selected);
  // Goals come first, so that one under an agent that has arrived is the one picked up.
  return [
    ...planners.flatMap((agent) => taskHandles(session, agent)),
    ...agents.map((agent) => bodyHandle(session, agent)),
  ];
}) satisfies HandleSource;
