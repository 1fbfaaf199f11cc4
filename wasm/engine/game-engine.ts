import { type Avoidance, type AvoidanceOptions, createAvoidance } from './avoidance';
import type { Core } from './core';
import { createGraph, type Graph, type GraphDefinition } from './graph';
import { createGrid, type Grid, type WallMap } from './grid';
import { type Lead, type LeadQuery, lead } from './lead';
import { createMesh } from './mesh';
import type { Mesh, MeshDefinition } from './mesh-types';
import { createPack, type Pack, type PackOptions } from './pack';
import { createProber, type Prober, type ProberOptions } from './prober';
import type { TileMap } from './scene-types';

/** The calls for a game that keeps its own world. Bad input throws a HeadoffError, and the engine stays usable. */
export interface GameEngine {
  /** A map to search, to be disposed of. */
  grid(map: TileMap | WallMap): Grid;
  /** A weighted, directed graph to search, to be disposed of. */
  graph(definition: GraphDefinition): Graph;
  /** A navigation mesh, to be disposed of. */
  mesh(definition: MeshDefinition): Mesh;
  /** The first meeting with a target that keeps its velocity, where there are no walls; null if none. */
  lead(query: LeadQuery): Lead | null;
  /** Safe velocities for the game's bodies, to be disposed of. */
  avoidance(options: AvoidanceOptions): Avoidance;
  /** Blood 2's probing over the game's own geometry, to be disposed of. */
  prober(options: ProberOptions): Prober;
  /** Pursuers that intercept, follow their paths and avoid each other, to be disposed of. */
  pack(options: PackOptions): Pack;
}

/** @internal */
export function gameEngine(core: Core): GameEngine {
  return {
    grid: (map) => createGrid(core, map),
    graph: (definition) => createGraph(core, definition),
    mesh: (definition) => createMesh(core, definition),
    lead: (query) => lead(core, query),
    avoidance: (options) => createAvoidance(core, options),
    prober: (options) => createProber(core, options),
    pack: (options) => createPack(core, options),
  };
}
