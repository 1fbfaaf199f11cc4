// How the runs of a comparison stand to the scene that they came from.
import type { Comparison, Scene, SceneAgent } from '../../wasm/engine/scene-types';
import { valueName } from './names';
import { sameJson, valueAt, withAgentChanged } from './patch';

/** Each run's value in words. Equal values are numbered, so that no two runs share a name. */
export function variantNames({ compare }: Scene): string[] {
  const names = compare?.values.map((value) => valueName(compare.setting, value)) ?? [''];
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((earlier) => earlier === name).length;
    return repeats === 0 ? name : `${name} (${repeats + 1})`;
  });
}

const agentIn = ({ agents }: Scene, id: string) => agents?.find((agent) => agent.id === id);

export const variesTask = (compare?: Comparison) => compare?.setting.startsWith('task.');

/** Whether the agent has its `original` kind of task from the start to the end of the recording. */
export function keepsTask(scene: Scene, id: string, original = scene): boolean {
  const later = (scene.inputs ?? []).flatMap((input) =>
    input.type === 'change' && input.agent === id && 'task' in input.fields ? [input.fields] : [],
  );
  return [agentIn(scene, id), ...later].every(
    (fields) => valueAt(fields, 'task.type') === agentIn(original, id)?.task?.type,
  );
}

/**
 * A variant's scene as edited since it was `varied` from `own`, with the comparison and its setting put back.
 * An agent leaves the comparison when it is removed, or loses the task whose setting varies.
 */
export function unvaried(edited: Scene, varied: Scene, own: Scene): Scene {
  if (!own.compare) return edited;
  const { setting } = own.compare;
  const hasSetting = (id: string) =>
    agentIn(edited, id) && (!variesTask(own.compare) || keepsTask(edited, id, varied));
  const agents = own.compare.agents.filter(hasSetting);
  const compared = agents.length > 0 ? { ...edited, compare: { ...own.compare, agents } } : edited;
  if (setting.startsWith('map.')) {
    const key = setting.slice('map.'.length) as 'moves' | 'corners';
    return { ...compared, map: { ...edited.map, [key]: own.map[key] } };
  }
  return agents.reduce((scene, id) => {
    const [before, after] = [agentIn(varied, id), agentIn(own, id)];
    if (!before || !after || sameJson(before, after)) return scene;
    return withAgentChanged(scene, before, after, (agent) => agent);
  }, compared);
}

/** Those who are not compared, but share in the result: pursuers of a compared agent, or of its target. */
export function partnersOf(compared: string[], cast: SceneAgent[]): string[] {
  const members = new Set(compared);
  const targets = cast.flatMap(({ id, task }) => (members.has(id) && task?.target ? [task.target] : []));
  const hunted = new Set([...compared, ...targets]);
  return cast.flatMap(({ id, task }) =>
    !members.has(id) && task?.target && hunted.has(task.target) ? [id] : [],
  );
}
