// The built-in method that a task is held against, when a scene compares it with nothing.
import type { Comparison, Json, Scene, SceneAgent, Task } from './scene-types';

type Settings = Record<string, Json>;

const bestSettings = new Map<string, Settings>([
  ['go', { algorithm: 'astar', heuristic: 'auto', weight: 1, mistake: 'none' }],
  ['chase', { method: 'earliest' }],
  ['probe', { method: 'hybrid' }],
  ['field', { method: 'flow' }],
]);

/** The settings in which a task differs from the best built-in one of its kind: its own, and then those. */
function differences(task: Task, { map }: Scene, isTeamHunt: boolean): [Settings, Settings] {
  if (task.type === 'script')
    return [{ type: 'script' }, { type: 'go', steering: 'arrive', avoidance: 'orca' }];
  const best = { ...bestSettings.get(task.type) };
  if (task.type === 'chase' && isTeamHunt) best.method = 'team';
  // Beside a student's guess, its name says more than "automatic".
  if (task.type === 'go' && task.heuristic === 'script')
    best.heuristic = map.moves === 4 ? 'manhattan' : 'octile';
  const unlike = Object.entries(best).filter(([key, value]) => (task[key] ?? value) !== value);
  return [Object.fromEntries(unlike.map(([key]) => [key, task[key] as Json])), Object.fromEntries(unlike)];
}

/** These agents as they are, and then with the best built-in method. Undefined unless they share one method. */
export function referenceComparison(scene: Scene, compared: SceneAgent[]): Comparison | undefined {
  const target = scene.agents?.find(({ id }) => id === compared[0]?.task?.target);
  const isTeamHunt = compared.length > 1 && target?.task?.type === 'flee';
  const pairs = compared.map(({ task }) => differences(task ?? { type: 'idle' }, scene, isTeamHunt));
  if (new Set(pairs.map((pair) => JSON.stringify(pair))).size !== 1) return undefined;
  const [values] = pairs;
  const keys = Object.keys(values[1]);
  if (keys.length === 0) return undefined;
  const agents = compared.map(({ id }) => id);
  if (keys.length > 1) return { agents, setting: 'task', values };
  // Two teams, each with an evader that reacts to it, are too many for one map.
  const layout = isTeamHunt ? 'side-by-side' : undefined;
  return { agents, layout, setting: `task.${keys[0]}`, values: values.map((value) => value[keys[0]]) };
}

/** The scene with only these of its compared values, by index. */
export function withVariants(scene: Scene, indices: number[]): Scene {
  const { compare } = scene;
  if (!compare) return scene;
  return { ...scene, compare: { ...compare, values: indices.map((index) => compare.values[index]) } };
}
