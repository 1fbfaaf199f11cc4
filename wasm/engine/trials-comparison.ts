import type { Catalogue } from './live-types';
import type { Comparison, Scene } from './scene-types';
import { scriptKindOf } from './script-tasks';
import { referenceComparison } from './trials-reference';

/**
 * For a scene that compares nothing yet. A chase gets every method in turn, for all of its pursuers. Other
 * scripted agents get the best built-in method beside their own.
 */
export function obviousComparison(scene: Scene, catalogue: Catalogue): Comparison | undefined {
  const cast = scene.agents ?? [];
  const pursuers = cast.filter(({ task }) => task?.type === 'chase');
  if (pursuers.length === 0) {
    const scripted = cast.filter(({ task }) => scriptKindOf(task) && task?.to);
    return referenceComparison(scene, scripted);
  }
  const tasks = catalogue.agent
    .find(({ name }) => name === 'task')
    ?.parts?.find(({ name }) => name === 'type');
  const chase = tasks?.options?.find(({ name }) => name === 'chase');
  const methods = chase?.params.find(({ name }) => name === 'method')?.options ?? [];
  const applies: Record<string, boolean> = {
    team: pursuers.length > 1,
    script: pursuers.some(({ task }) => scriptKindOf(task)),
  };
  const values = methods.map(({ name }) => name).filter((name) => applies[name] ?? true);
  return { agents: pursuers.map(({ id }) => id), setting: 'task.method', values };
}
