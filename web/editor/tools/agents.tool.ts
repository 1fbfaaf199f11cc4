import { Boxes, ChevronsRight, Crosshair, Flag, Gamepad2, Navigation, PersonStanding, Rabbit } from 'lucide';
import type { Edit, Point, SceneAgent, Task } from '../../../wasm/engine/scene-types';
import { choice, setting, type Values } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { proberAbilities } from '../abilities';
import { cellFarFrom, presentAgents, unusedId, usualSpeed } from '../agents';
import { nearestFloor, roundCell, sameCell } from '../cells';
import { freeGoals } from '../fleets';
import { graphOf, nodeInCell, withGoalNode } from '../graph';
import { handlesOf } from '../picking';
import { apart } from '../scenery';
import type { Session } from '../session';
import { squadPlaces } from '../squads';
import type { Pointer, Tool, ToolContext, ToolMode } from '../tool';

function newAgent(session: Session, name: string, at: Point, task: Task): SceneAgent {
  return { id: unusedId(session, name), at, speed: usualSpeed(session), task };
}

/** On a big map the usual range would be a twitch. */
function wandering({ terrain }: Session): Task {
  const range = Math.round(Math.max(terrain.width, terrain.height) / 8);
  return range > 10 ? { type: 'wander', range: Math.min(range, 100) } : { type: 'wander' };
}

/** `make` gives the agents to add for a press at `at`; the last is selected. `to` is where a drag ended. */
function placing(
  make: (session: Session, at: Point, to: Point | undefined, options: Values) => SceneAgent[],
): (context: ToolContext) => ToolMode {
  return (context) => {
    const { session, preview } = context;
    const floorAt = ({ cell }: Pointer) => nearestFloor(session.terrain, cell) ?? cell;
    // One that stands there is picked up, or the new one would hide it.
    const occupantAt = (pointer: Pointer) => {
      const cell = floorAt(pointer);
      return handlesOf(session).findLast(({ opaque, at }) => opaque && sameCell(roundCell(at), cell));
    };
    return {
      hover(pointer) {
        const isFree = !occupantAt(pointer);
        preview(pointer.onMap && isFree ? [shapeOf('discs', 'path', [...floorAt(pointer), 0.4])] : []);
        return isFree ? 'copy' : 'grab';
      },
      press(start) {
        if (!start.onMap) return undefined;
        const occupant = occupantAt(start);
        if (occupant) return occupant.press(start);
        const at = floorAt(start);
        return {
          drag: (pointer) => preview([shapeOf('arrows', 'goal', [...at, ...floorAt(pointer)])]),
          release(pointer, dragged) {
            const agents = make(session, at, dragged ? floorAt(pointer) : undefined, context.options);
            const additions = agents.map((agent): Edit => ({ type: 'add', agent }));
            if (session.edit(...additions)) session.select(agents.at(-1)?.id);
          },
        };
      },
    };
  };
}

/** From a node to a node, it walks the graph. A click on a node sends it to the farthest. */
function walker(session: Session, at: Point, to?: Point): SceneAgent[] {
  const task: Task = { type: 'go', to: to ?? cellFarFrom(session, at) };
  const farthest = graphOf(session)?.nodes.toSorted((a, b) => apart(b.at, at) - apart(a.at, at))[0];
  const goal = nodeInCell(session, at) && (to ? nodeInCell(session, to) : farthest);
  return [newAgent(session, 'walker', at, goal ? withGoalNode(task, goal.id) : task)];
}

/** Walkers and the like have business of their own, so a mere click leaves them for last. */
const tasksOfTargets = ['wander', 'route', 'flee', 'player'];

/** Goes after the agent nearest to where the drag ended, or the nearest target. With nobody to chase, it brings one. */
function pursuer(session: Session, at: Point, to?: Point): SceneAgent[] {
  const [x, y] = to ?? at;
  const others = presentAgents(session).filter(
    ({ spec, outcome }) => spec.task?.type !== 'chase' && outcome !== 'stopped',
  );
  const targets = others.filter(({ spec }) => tasksOfTargets.includes(spec.task?.type ?? 'idle'));
  const prey = to || targets.length === 0 ? others : targets;
  const nearest = prey.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y)).at(0);
  const target =
    nearest?.spec ?? newAgent(session, 'target', to ?? cellFarFrom(session, at), wandering(session));
  const chaser = newAgent(session, 'pursuer', at, { type: 'chase', target: target.id });
  return nearest ? [chaser] : [target, chaser];
}

function steeredBody(session: Session, at: Point, to: Point | undefined, options: Values): SceneAgent[] {
  const task = { type: 'go', to: to ?? cellFarFrom(session, at), ...options } as Task;
  return [newAgent(session, 'steerer', at, task)];
}

function squad(
  session: Session,
  at: Point,
  to: Point | undefined,
  { count, formation }: Values,
): SceneAgent[] {
  const marching = formation === 'none' ? {} : { formation };
  const task = { type: 'go', to: to ?? cellFarFrom(session, at), steering: 'arrive', ...marching } as Task;
  const ids: string[] = [];
  return squadPlaces(session, at, Number(count)).map((place) => {
    const id = unusedId(session, 'unit', ids);
    ids.push(id);
    return newAgent(session, id, place, task);
  });
}

/** The outermost at the start gets the innermost goal, so that they have to get past each other. */
function fleet(session: Session, at: Point, to: Point | undefined, { count }: Values): SceneAgent[] {
  const goals = freeGoals(session, to ?? cellFarFrom(session, at), Number(count)).reverse();
  const ids: string[] = [];
  return squadPlaces(session, at, goals.length).map((place, index) => {
    ids.push(unusedId(session, 'robot', ids));
    return newAgent(session, ids[index], place, { type: 'go', to: goals[index], traffic: 'joint' });
  });
}

export default [
  {
    name: 'walker',
    title: 'Walker',
    hint: 'Press where it starts and drag to its goal. Between two nodes of a graph, it keeps to the edges.',
    icon: Flag,
    shortcut: 'a',
    group: 'agents',
    order: 0,
    start: placing(walker),
  },
  {
    name: 'target',
    title: 'Target',
    hint: 'Click to add someone who wanders about, to be chased.',
    icon: Rabbit,
    group: 'agents',
    order: 1,
    start: placing((session, at) => [newAgent(session, 'target', at, wandering(session))]),
  },
  {
    name: 'pursuer',
    title: 'Pursuer',
    hint: 'Click to add a pursuer of the nearest target, or drag from it to the one to chase.',
    icon: Crosshair,
    shortcut: 'p',
    group: 'agents',
    order: 2,
    start: placing(pursuer),
  },
  {
    name: 'player',
    title: 'Player',
    hint: 'Click to add an agent that you steer with the arrow keys.',
    icon: Gamepad2,
    group: 'agents',
    order: 3,
    start: placing((session, at) => [newAgent(session, 'player', at, { type: 'player' })]),
  },
  {
    name: 'prober',
    title: 'Probing body',
    hint: 'Press where it starts and drag to its goal. It feels its way there, jumping and crawling.',
    icon: PersonStanding,
    group: 'agents',
    order: 4,
    start: placing((session, at, to = cellFarFrom(session, at)) => [
      { ...newAgent(session, 'body', at, { type: 'probe', to }), abilities: proberAbilities },
    ]),
  },
  {
    name: 'steerer',
    title: 'Steered body',
    hint: 'Press where it starts and drag to its goal. It has mass, and avoids others as it meets them.',
    icon: Navigation,
    group: 'agents',
    order: 5,
    options: [
      choice('steering', 'Where it slows down.', ['arrive', 'seek', 'arrive-each']),
      setting('radius', 'number', 'Above 0.45, it needs a gap of several cells.', {
        default: 0.4,
        least: 0.1,
        most: 4,
      }),
    ],
    start: placing(steeredBody),
  },
  {
    name: 'squad',
    title: 'Squad',
    hint: 'Press where the squad starts and drag to its goal. It narrows at gaps.',
    icon: ChevronsRight,
    group: 'agents',
    order: 6,
    options: [
      setting('count', 'integer', 'How many set out.', { default: 5, least: 2, most: 64 }),
      choice('formation', 'With none, they spread round the goal.', ['wedge', 'line', 'column', 'none']),
    ],
    start: placing(squad),
  },
  {
    name: 'fleet',
    title: 'Fleet',
    hint: 'Press where the robots start and drag to their goals. All robots plan together, in lockstep.',
    icon: Boxes,
    group: 'agents',
    order: 7,
    options: [setting('count', 'integer', 'How many set out.', { default: 12, least: 2, most: 64 })],
    start: placing(fleet),
  },
] satisfies Tool[];
