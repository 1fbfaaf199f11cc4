// Which script an agent runs, and giving it one.
import type { Scene, SceneAgent, Task } from '../../wasm/engine/scene-types';
import { scriptKindOf, scriptNameOf, scriptsOf } from '../../wasm/engine/script-tasks';
import { type ScriptKind, starters } from './starters';

const usualNames: Record<ScriptKind, string> = {
  heuristic: 'heuristic',
  search: 'search',
  aim: 'pursuer',
  steer: 'steering',
};

export { scriptKindOf, scriptNameOf, scriptsOf };

/** Or the engine would overrule an aim that turns back for a small gain. */
export const obedient = { commitment: 0 };

export const seemsToExport = (source: string, kind: ScriptKind) =>
  new RegExp(`\\bexport\\b[^(=]*\\b${kind}\\b`).test(source);

function unusedName(scene: Scene, kind: ScriptKind): string {
  let name = usualNames[kind];
  for (let number = 2; Object.hasOwn(scriptsOf(scene), name); number++)
    name = `${usualNames[kind]} ${number}`;
  return name;
}

/** Names each agent's script, since a second one would leave that in doubt. */
function withNamesSpelt(scene: Scene): Scene {
  const spelt = (agent: SceneAgent) => {
    const script = scriptNameOf(scene, agent.task);
    return script ? ({ ...agent, task: { ...agent.task, script } } as SceneAgent) : agent;
  };
  return { ...scene, agents: scene.agents?.map(spelt) };
}

/** Adds starter code, and shows the Code panel and the scores. */
export function withNewScript(scene: Scene, kind: ScriptKind): { scene: Scene; name: string } {
  const name = unusedName(scene, kind);
  const panels = [...new Set(['code', 'scoreboard', ...(scene.view?.panels ?? [])])];
  const scripts = { ...scriptsOf(scene), [name]: starters[kind] };
  return { scene: { ...withNamesSpelt(scene), scripts, view: { ...scene.view, panels } }, name };
}

/** For a task that has just turned to a script, or to another kind of one: one that suits, or else a new one. */
export function withSuitableScript(
  scene: Scene,
  before: Task | undefined,
  task: Task,
): { scene: Scene; task: Task } {
  const kind = scriptKindOf(task);
  if (!kind || kind === scriptKindOf(before)) return { scene, task };
  const scripts = scriptsOf(scene);
  const suitable = [String(task.script), ...Object.keys(scripts)].find(
    (name) => Object.hasOwn(scripts, name) && seemsToExport(scripts[name], kind),
  );
  const added = suitable === undefined ? withNewScript(scene, kind) : { scene, name: suitable };
  return { scene: added.scene, task: { ...task, ...(kind === 'aim' && obedient), script: added.name } };
}
