// A scene's scripts: which one a task runs, and which of its functions.
import type { Scene, Task } from './scene-types';

export type ScriptKind = 'heuristic' | 'search' | 'aim' | 'steer';

export const scriptsOf = (scene: Scene) => (scene.scripts ?? {}) as Record<string, string>;

/** The function that the task calls, if any. */
export function scriptKindOf(task: Task | undefined): ScriptKind | undefined {
  if (task?.type === 'script') return 'steer';
  if (task?.method === 'script') return 'aim';
  if (task?.algorithm === 'script') return 'search';
  return task?.heuristic === 'script' ? 'heuristic' : undefined;
}

/** A task may leave out the name of a scene's only script. */
export function scriptNameOf(scene: Scene, task: Task | undefined): string | undefined {
  return scriptKindOf(task) && ((task?.script as string | undefined) ?? Object.keys(scriptsOf(scene))[0]);
}

export function withScript(scene: Scene, name: string, code: string): Scene {
  return { ...scene, scripts: { ...scriptsOf(scene), [name]: code } };
}

export function withoutScript(scene: Scene, name: string): Scene {
  const kept = Object.entries(scriptsOf(scene)).filter(([other]) => other !== name);
  return { ...scene, scripts: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}
