import { type Core, parsed, toJson } from './core';
import type { Param } from './live-types';
import type { TileMap } from './scene-types';
import type { MapGenerator } from './setting-types';

interface GeneratorCore extends Core {
  generateMap(generator: string): string;
  describeGenerator(): string;
}

/** The map's `rows`, with the `generator` that made them. */
export function generateMap(core: Core, generator: MapGenerator): TileMap {
  return parsed(core, (core as GeneratorCore).generateMap(toJson(generator, 'generator')));
}

/** The settings of a generator, for controls. */
export function generatorParams(core: Core): Param[] {
  return parsed(core, (core as GeneratorCore).describeGenerator());
}
