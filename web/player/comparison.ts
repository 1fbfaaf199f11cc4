// How the runs of a comparison stand to the scene that they came from.
import type { Scene, SceneAgent } from '../../wasm/engine/scene-types';
import { valueName } from './names';
import { sameJson, withAgentChanged } from './patch';

/** Each run's value in words. Equal values are numbered, so that no two runs share a name. */
export function variantNames({ compare }: Scene): string[] {
  const names = compare?.values.map((value) => valueName(compare.setting, value)) ?? [''];
  return names.map((name, index) => {
    const repeats = names.slice(0, index).filter((earlier) => earlier === name).length;
    return repeats === 0 ? name : `${name} (${repeats + 1})`;
  });
}

/** A variant's scene as edited since it was `varied` from `own`, with the compared setting put back. */
export function unvaried(edited: Scene, varied: Scene, own: Scene): Scene {
  if (!own.compare) return edited;
  const { agents, setting } = own.compare;
  if (setting.startsWith('map.')) {
    const key = setting.slice('map.'.length) as 'moves' | 'corners';
    return { ...edited, map: { ...edited.map, [key]: own.map[key] } };
  }
  return agents.reduce((scene, id) => {
    const [before, after] = [varied, own].map((each) => each.agents?.find((agent) => agent.id === id));
    if (!before || !after || sameJson(before, after)) return scene;
    return withAgentChanged(scene, before, after, (agent) => agent);
  }, edited);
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
