import type { Catalogue, LiveRun, Variant } from '../../wasm/engine/live-types';
import type { Report, Scene } from '../../wasm/engine/scene-types';

export interface EngineInternals {
  startRun(scene: Scene): LiveRun;
  readScene(source: unknown): Scene;
  catalogue(): Catalogue;
  variants(scene: Scene): Variant[];
  toLink(scene: Scene): Promise<string>;
  fromLink(url: string): Promise<Scene>;
  run(scene: Scene, options?: { until?: number }): Report;
}
