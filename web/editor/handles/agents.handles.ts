// Agents, their goals and the points of their routes.
import type { AgentView } from '../../../wasm/engine/live-types';
import type { Edit, Point, RouteStop, Task } from '../../../wasm/engine/scene-types';
import { centreOf } from '../../render/agents';
import { changeTask, presentAgents, removeAgent } from '../agents';
import { dragByCell } from '../cell-handles';
import type { Session } from '../session';
import { squadMatesOf } from '../squads';
import type { Gesture, Handle, HandleSource } from '../tool';

/** With more agents than this, only the selected one's goal and route can be picked up. */
const mostAgentsWithHandles = 12;

/** The agent is drawn in the hand at once, and put there as often as the searches that it causes allow. */
function carry(session: Session, { id, x, y }: AgentView): Gesture {
  let held: Point | undefined;
  let placed: Point | undefined;
  const placeIfBeyond = (distance: number) => {
    const agent = session.frame.agents.findLast((other) => other.id === id);
    if (!held || !agent) return;
    // A player that is caught has lost, and is not put back in the game by the same drag.
    if (placed && agent.outcome === 'stopped' && agent.spec.task?.type === 'player')
      return session.hold(undefined);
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

/** A mind on show stays on show while the agents that it reacts to are dragged about. A click still selects them. */
function pickUp(session: Session, agent: AgentView): Gesture {
  const hasMind = (someone: AgentView | undefined) => someone?.spec.task?.type === 'mind';
  if (hasMind(agent) || !hasMind(session.selected)) session.select(agent.id);
  const carrying = carry(session, agent);
  return {
    ...carrying,
    release(pointer, dragged) {
      carrying.release?.(pointer, dragged);
      if (!dragged) session.select(agent.id);
    },
  };
}

/** An agent that has arrived is dragged by its goal, so that it walks there again from its start. */
function bodyHandle(session: Session, agent: AgentView): Handle {
  const goal = agent.outcome === 'arrived' ? goalHandle(session, agent) : undefined;
  return {
    at: centreOf(agent),
    radius: Math.max(agent.width / 2 + 0.1, 0.6),
    opaque: true,
    press: (pointer) => goal?.press(pointer) ?? pickUp(session, agent),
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

/** A squad's goal is dragged for all of it, and with Shift for one member. */
function goalHandle(session: Session, { spec }: AgentView): Handle | undefined {
  const at = spec.task?.to;
  if (!Array.isArray(at)) return undefined;
  return {
    at,
    radius: 0.5,
    press({ shift }) {
      session.select(spec.id);
      const movers = [spec, ...(shift ? [] : squadMatesOf(session, spec))];
      const editsFor = (to: Point) =>
        movers.map(
          ({ id, task }): Edit => ({ type: 'change', agent: id, fields: { task: { ...task, to } as Task } }),
        );
      return { drag: dragByCell(session, at, (to) => session.edit(...editsFor(to))) };
    },
  };
}

function taskHandles(session: Session, agent: AgentView): Handle[] {
  const { task } = agent.spec;
  const goal = goalHandle(session, agent);
  const stops = task?.through ? stopHandles(session, agent.id, task, task.through) : [];
  return goal ? [...stops, goal] : stops;
}

export default ((session) => {
  const agents = presentAgents(session);
  const selected = session.selected?.id;
  const planners =
    agents.length <= mostAgentsWithHandles ? agents : agents.filter(({ id }) => id === selected);
  return [
    ...planners.flatMap((agent) => taskHandles(session, agent)),
    ...agents.map((agent) => bodyHandle(session, agent)),
  ];
}) satisfies HandleSource;
