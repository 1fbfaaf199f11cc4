import { type Core, checked, parsed, toJson } from './core';
import { HeadoffError } from './error';
import { checkFileSize } from './limits';
import type { Catalogue, Variant } from './live-types';
import type { Report, Scene } from './scene-types';

interface SceneCore extends Core {
  checkScene(scene: string): string;
  runScene(scene: string, until: number): string;
  sceneVariants(scene: string): string;
  tickOfTime(time: number, field: string): number;
  sceneCatalogue(): string;
}

export interface RunOptions {
  /** In simulated seconds; 60 unless given. The run ends sooner once every task has ended. */
  until?: number;
}

/** A scene, or the text of a scene file, as JSON for the core. */
export function sceneJson(scene: unknown): string {
  const json = typeof scene === 'string' ? scene : toJson(scene, 'scene');
  checkFileSize(json.length, 'scene');
  return json;
}

/** The one door for files, links and embeds. */
export function readScene(core: Core, scene: unknown): Scene {
  return parsed(core, (core as SceneCore).checkScene(sceneJson(scene)));
}

/** The first tick that ends at or after a time that a caller gave. */
export function tickAt(core: Core, time: unknown, field: string): number {
  return checked(core, (core as SceneCore).tickOfTime(typeof time === 'number' ? time : Number.NaN, field));
}

export function runScene(core: Core, scene: Scene, options: RunOptions = {}): Report {
  if (
    typeof options !== 'object' ||
    options === null ||
    Object.keys(options).some((key) => key !== 'until')
  ) {
    throw new HeadoffError(
      'invalid',
      'options',
      'options must be an object with no key but until, such as { until: 60 }.',
    );
  }
  const { until = 60 } = options;
  tickAt(core, until, 'until');
  return parsed(core, (core as SceneCore).runScene(sceneJson(scene), until));
}

export function variantsOf(core: Core, scene: Scene): Variant[] {
  return parsed(core, (core as SceneCore).sceneVariants(sceneJson(scene)));
}

export function readCatalogue(core: Core): Catalogue {
  return parsed(core, (core as SceneCore).sceneCatalogue());
}
