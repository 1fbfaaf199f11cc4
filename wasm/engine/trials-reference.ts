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
function differences(task: Task, isTeamHunt: boolean): [Settings, Settings] {
  if (task.type === 'script')
    return [{ type: 'script' }, { type: 'go', steering: 'arrive', avoidance: 'orca' }];
  const best = task.type === 'chase' && isTeamHunt ? { method: 'team' } : bestSettings.get(task.type);
  const unlike = Object.entries(best ?? {}).filter(([key, value]) => (task[key] ?? value) !== value);
  return [Object.fromEntries(unlike.map(([key]) => [key, task[key] as Json])), Object.fromEntries(unlike)];
}

/** These agents as they are, and then with the best built-in method. Undefined unless they share one method. */
export function referenceComparison(scene: Scene, compared: SceneAgent[]): Comparison | undefined {
  const target = scene.agents?.find(({ id }) => id === compared[0]?.task?.target);
  const isTeamHunt = compared.length > 1 && target?.task?.type === 'flee';
  const pairs = compared.map(({ task }) => differences(task ?? { type: 'idle' }, isTeamHunt));
  if (new Set(pairs.map((pair) => JSON.stringify(pair))).size !== 1) return undefined;
  const [values] = pairs;
  const keys = Object.keys(values[1]);
  if (keys.length === 0) return undefined;
  const agents = compared.map(({ id }) => id);
  if (keys.length > 1) return { agents, setting: 'task', values };
  return { agents, setting: `task.${keys[0]}`, values: values.map((value) => value[keys[0]]) };
}

/** The scene with only these of its compared values, by index. */
export function withVariants(scene: Scene, indices: number[]): Scene {
  const { compare } = scene;
  if (!compare) return scene;
  return { ...scene, compare: { ...compare, values: indices.map((index) => compare.values[index]) } };
}
