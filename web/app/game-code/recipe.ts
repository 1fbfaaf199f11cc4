// Which of a game's calls do what one agent of a scene does, and with which settings.
import type { EngineInternals } from '../../../wasm/api/internal';
import type { Point, Scene, SceneAgent, Task, TileMap } from '../../../wasm/engine/scene-types';
import { isJoint } from '../../editor/fleets';
import { scriptKindOf } from '../../editor/scripts';

export type Settings = Record<string, unknown>;
type RoutePoint = [x: number, y: number, time: number];

export type Method =
  | { kind: 'path'; goal: Point; search: Settings }
  | { kind: 'mesh'; goal: Point; clearance: number }
  | { kind: 'field'; goal: Point; search: Settings }
  | { kind: 'probe'; goal: Point; options: Settings }
  | {
      kind: 'chase';
      route: RoutePoint[];
      knowsRoute: boolean;
      reach: number;
      tactics: Settings;
      search: Settings;
    };

export interface Calls {
  method: Method;
  map: TileMap;
  start: Point;
  speed: number;
  /** For a body that avoids others. */
  radius?: number;
  /** The settings of the task that the calls have no use for. */
  leftOut: string[];
}

/** What has no calls of its own is taken along as the scene that plays it. */
export type Recipe = Calls | { scene: Scene; agent: string };

const searchKeys = ['algorithm', 'heuristic', 'weight', 'smooth', 'caution'];
const tacticKeys = ['method', 'junction', 'lead', 'leadSeconds', 'rounds', 'closeRange', 'density'];
const routeSeconds = 30;

/** Hands out a task's settings, and knows which are left. */
class TaskReader {
  readonly #left: Settings;

  constructor({ type: _, ...settings }: Task) {
    this.#left = settings;
  }

  take(...keys: string[]): Settings {
    const taken = keys.filter((key) => this.#left[key] !== undefined).map((key) => [key, this.#left[key]]);
    for (const key of keys) delete this.#left[key];
    return Object.fromEntries(taken);
  }

  get left(): string[] {
    return Object.keys(this.#left).filter((key) => this.#left[key] !== undefined);
  }
}

const round = (value: number) => Math.round(value * 1000) / 1000;

/** Leaves out the points at which the velocity stays the same. */
function turnsOf(track: RoutePoint[]): RoutePoint[] {
  const pace = (a: RoutePoint, b: RoutePoint) =>
    String([0, 1].map((axis) => round((b[axis] - a[axis]) / (b[2] - a[2]))));
  const turns = track.filter(
    (point, at) =>
      !track[at - 1] || !track[at + 1] || pace(track[at - 1], point) !== pace(point, track[at + 1]),
  );
  return turns.map(([x, y, time]) => [round(x), round(y), round(time)]);
}

/** A target that reacts to others is the game's to move, and stands still in the sample. */
function routeOf(
  engine: EngineInternals,
  map: TileMap,
  { id, at, speed, abilities, task }: SceneAgent,
): RoutePoint[] {
  if (task?.type !== 'route' && task?.type !== 'go') return [[...at, 0]];
  const alone = { id, at, speed, abilities, task: task.type === 'go' ? { type: 'go', to: task.to } : task };
  return turnsOf(engine.run({ format: 1, map, agents: [alone] }, { until: routeSeconds }).agents[id].track);
}

const walksGraph = (agent: SceneAgent | undefined) =>
  agent?.task?.type === 'go' && !Array.isArray(agent.task.to);

function chaseOf(
  engine: EngineInternals,
  scene: Scene,
  agent: SceneAgent,
  target: SceneAgent,
  task: TaskReader,
): Method {
  const { reach = 0.5, knowsMap = true } = task.take('target', 'reach', 'knowsMap');
  const tactics = task.take(...tacticKeys);
  if ((tactics.method ?? 'earliest') === 'earliest')
    Object.assign(tactics, { method: 'earliest', anyAngle: false });
  if (tactics.method === 'team') {
    const mates = (scene.agents ?? []).filter((other) => other !== agent && other.task?.target === target.id);
    tactics.mates = mates.map(({ at }) => at);
  }
  const route = routeOf(engine, scene.map, target);
  const search = { ...task.take(...searchKeys), abilities: agent.abilities };
  return {
    kind: 'chase',
    route,
    knowsRoute: Boolean(knowsMap) && route.length > 1,
    reach: Number(reach),
    tactics,
    search,
  };
}

function pathOf(scene: Scene, { abilities }: SceneAgent, goal: Point, task: TaskReader, radius = 0): Method {
  const search = task.take(...searchKeys, 'partial', 'size', 'mistake', 'clusterSize');
  if (search.algorithm === 'polyanya' || search.algorithm === 'funnel') {
    return { kind: 'mesh', goal, clearance: Number(task.take('clearance').clearance ?? radius) };
  }
  const { hideFrom, sightRange } = task.take('hideFrom', 'sightRange');
  const enemies = Array.isArray(hideFrom)
    ? scene.agents?.filter(({ id }) => hideFrom.includes(id))
    : undefined;
  return {
    kind: 'path',
    goal,
    search: { ...search, abilities, seenFrom: enemies?.map(({ at }) => at), sightRange },
  };
}

function methodOf(
  engine: EngineInternals,
  scene: Scene,
  agent: SceneAgent,
  task: TaskReader,
  radius?: number,
): Method | undefined {
  const { type, method, target: targetId, to } = agent.task ?? { type: 'idle' };
  const target = scene.agents?.find(({ id }) => id === targetId);
  const explores = agent.task?.traffic === 'dstar' && !agent.task.steering;
  if (walksGraph(agent) || walksGraph(target) || scriptKindOf(agent.task) || explores) return undefined;
  // A path of its own would run into the rest of its fleet.
  if (isJoint(agent.task)) return undefined;
  if (type === 'chase' && target) return chaseOf(engine, scene, agent, target, task);
  const goal = to ?? target?.at;
  if (!goal) return undefined;
  task.take('to', 'target', 'method');
  if (type === 'go') return pathOf(scene, agent, goal, task, radius);
  if (type === 'field' && method !== 'diffusion')
    return { kind: 'field', goal, search: { abilities: agent.abilities } };
  const { fly, ...abilities } = agent.abilities ?? {};
  if (type !== 'probe' || (method ?? 'blood2') !== 'blood2' || fly !== undefined) return undefined;
  return { kind: 'probe', goal, options: { body: agent.body, abilities: agent.abilities && abilities } };
}

/** The scene must have its edits baked in. */
export function recipeFor(engine: EngineInternals, scene: Scene, agent: SceneAgent): Recipe {
  const task = new TaskReader(agent.task ?? { type: 'idle' });
  const avoids = agent.task?.steering !== undefined && (agent.task.avoidance ?? 'orca') === 'orca';
  const radius = avoids ? Number(task.take('radius', 'avoidance').radius ?? 0.4) : undefined;
  const method = methodOf(engine, scene, agent, task, radius);
  if (!method) return { scene: { ...scene, view: undefined, compare: undefined }, agent: agent.id };
  const { rows, legend, moves, corners, generator } = scene.map;
  const map = { rows, legend, moves, corners, generator: rows ? undefined : generator };
  return { method, map, start: agent.at, speed: agent.speed ?? 4, radius, leftOut: task.left };
}

/** The iteration's answer stands until the route or the map changes, and the pursuer waits there. */
export const plansOnce = ({ knowsRoute, tactics }: Method & { kind: 'chase' }): boolean =>
  knowsRoute && (tactics.method === 'known-route' || tactics.method === 'scheme');

/** What the reader should know before using the code. */
export function notesOn(recipe: Recipe): string[] {
  if ('scene' in recipe) {
    const ofScripts = recipe.scene.scripts
      ? ['In C++, a function must stand in for each script: see registryWith.']
      : [];
    const { task } = recipe.scene.agents?.find(({ id }) => id === recipe.agent) ?? {};
    const reason = isJoint(task)
      ? 'A fleet plans as one, so the code plays the whole scene frame by frame. For the paths alone, call planFleet.'
      : 'This task has no calls of its own, so the code plays the whole scene frame by frame.';
    return [reason, ...ofScripts];
  }
  const { method, leftOut } = recipe;
  const notes = [
    'The last loop stands for that of your game, which moves everybody and edits the grid for its doors.',
  ];
  if (method.kind === 'probe')
    notes.push('Replace the cast with one against your own geometry. This one knows only walls.');
  if (method.kind === 'chase' && plansOnce(method))
    notes.push('Plan again when the route or the map changes.');
  if (method.kind === 'mesh') notes.push('A mesh always gives the true shortest path, by Polyanya.');
  if (leftOut.length > 0)
    notes.push(`Only scenes have these settings, so they are left out: ${leftOut.join(', ')}.`);
  return notes;
}
