import type { Catalogue } from './live-types';
import type { Comparison, Scene } from './scene-types';

/** For a chase that compares nothing yet: every method in turn, for all of its pursuers. */
export function obviousComparison(scene: Scene, catalogue: Catalogue): Comparison | undefined {
  const agents = (scene.agents ?? []).filter(({ task }) => task?.type === 'chase').map(({ id }) => id);
  if (agents.length === 0) return undefined;
  const tasks = catalogue.agent
    .find(({ name }) => name === 'task')
    ?.parts?.find(({ name }) => name === 'type');
  const chase = tasks?.options?.find(({ name }) => name === 'chase');
  const methods = chase?.params.find(({ name }) => name === 'method')?.options ?? [];
  const values = methods.map(({ name }) => name).filter((name) => name !== 'team' || agents.length > 1);
  return { agents, setting: 'task.method', values };
}
