// Scenes as the compiler checks them. `Scene`, `SceneAgent` and `Task` take any key, since programs index them.
import type { Goal, Input, Scene, SceneAgent, Task, TileMap } from './scene-types';
import type { AgentDefinition, SceneSettings, TaskDefinition } from './setting-types';

/** A scene in which every setting and value is checked. It serves wherever a `Scene` does. */
export type SceneDefinition = SceneSettings & {
  format: 1;
  map: TileMap;
  agents?: AgentDefinition[];
  inputs?: Input[];
};

type KeyOfAny<Union> = Union extends unknown ? keyof Union : never;

/** The named keys of `Open`, then the other keys of `Exact` with any value, and no more. */
type Closed<Open, Exact, Replaced = never> = {
  [Key in keyof Open as string extends Key ? never : Exclude<Key, Replaced>]: Open[Key];
} & { [Key in KeyOfAny<Exact>]?: unknown };

type TaskArgument = Closed<Task, TaskDefinition, 'to'> & { to?: Goal };
type AgentArgument = Closed<SceneAgent, AgentDefinition, 'task'> & { task?: TaskArgument };

/** Any `Scene`. One that is written out in the call may have only keys that exist. */
export type SceneArgument = Closed<Scene, SceneDefinition, 'agents'> & { agents?: AgentArgument[] };
