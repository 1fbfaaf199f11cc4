// The package's public surface. Whatever is exported here must work in every later release.

import { type LoadOptions, loadEngine } from './api/internal';
import type { SceneArgument } from './engine/definitions';
import { type FleetGrid, withFleets } from './engine/fleet';
import { type GameEngine, gameEngine } from './engine/game-engine';
import { generateMap } from './engine/generate';
import { createGrid, type WallMap } from './engine/grid';
import type { Report, Scene, TileMap } from './engine/scene-types';
import type { RunOptions } from './engine/scenes';
import type { MapGenerator } from './engine/setting-types';
import { type SimulateOptions, type Simulation, simulate } from './engine/simulation';
import { tracing } from './engine/trace';
import type { Traces } from './engine/trace-types';
import { runTrials, trialScene } from './engine/trials';
import type { TrialOptions, TrialResults } from './engine/trials-types';
import type { FileContent, ImportOptions, ImportResult } from './import/types';
import { shrink } from './shrink';
import type { ShrinkOptions, Shrunk } from './shrink/types';

export type { LoadOptions } from './api/internal';
export type { SceneDefinition } from './engine/definitions';
export { type ErrorCode, HeadoffError } from './engine/error';
export type { Errand, FleetGrid as Grid, FleetOptions, FleetPlan } from './engine/fleet';
export type * from './engine/game-types';
export type * from './engine/scene-types';
export type { RunOptions } from './engine/scenes';
export type { MapGenerator, TaskDefinition } from './engine/setting-types';
export type { AgentState, SimulateOptions, Simulation } from './engine/simulation';
export type { Trace, TraceOptions, TraceStep } from './engine/trace-types';
export type * from './engine/trials-types';
export type { FileContent, ImportedObject, ImportOptions, ImportResult, ImportRole } from './import/types';
export type * from './shrink/types';

/** Bad input to any of these throws a HeadoffError, and the engine stays usable. */
export interface Engine extends GameEngine, Traces {
  /** A map to search, to be disposed of. */
  grid(map: TileMap | WallMap): FleetGrid;
  /** Reads a level file; docs/importing.md lists the formats. */
  importMap(content: FileContent, options?: ImportOptions): Promise<ImportResult>;
  /** A seeded maze, set of rooms, cave, scatter or city. */
  generateMap(generator: MapGenerator): TileMap;

  /** Plays a scene from the start. */
  run(scene: SceneArgument, options?: RunOptions): Report;
  /** Starts a live run, to be disposed of. */
  simulate(scene: SceneArgument, options?: SimulateOptions): Simulation;
  /** The scene once for each value of its `compare` key, or else just once. */
  variants(scene: SceneArgument): { label: string; scene: Scene }[];
  /** Runs those variants over many seeded starts and routes on the scene's map. */
  trials(scene: SceneArgument, options?: TrialOptions): TrialResults;
  /** The scene that one trial played. */
  trialScene(scene: SceneArgument, seed: number): Scene;
  /** A small scene that still shows what went wrong in this one, or in one of its trials. */
  shrink(scene: SceneArgument, options?: ShrinkOptions): Shrunk;

  /** A URL fragment, "#…", that holds the whole scene. */
  toLink(scene: SceneArgument): Promise<string>;
  /** Takes a whole URL or its fragment. */
  fromLink(link: string | URL): Promise<Scene>;
}

export async function load(options?: LoadOptions): Promise<Engine> {
  const internals = await loadEngine(options);
  const { core } = internals;
  return {
    ...gameEngine(core),
    grid: (map) => withFleets(createGrid(core, map)),
    trace: tracing(core),
    importMap: async (content, importOptions) =>
      (await import('./import')).importMap(core, content, importOptions),
    generateMap: (generator) => generateMap(core, generator),
    run: (scene: Scene, runOptions) => internals.run(scene, runOptions),
    // `scenes.map(engine.simulate)` passes an index.
    simulate: (scene: Scene, simulateOptions) =>
      simulate(core, scene, typeof simulateOptions === 'number' ? {} : simulateOptions),
    variants: (scene: Scene) => internals.variants(scene),
    trials: (scene: Scene, trialOptions) => runTrials(core, scene, trialOptions),
    trialScene: (scene: Scene, seed) => trialScene(core, scene, seed),
    shrink: (scene: Scene, shrinkOptions) => shrink(core, scene, shrinkOptions),
    toLink: (scene: Scene) => internals.toLink(scene),
    fromLink: (link) => internals.fromLink(link),
  };
}
