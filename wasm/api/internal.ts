// The engine as the playground and the command use it. The package exports the smaller `Engine`.

import type { Core } from '../engine/core';
import { startRun } from '../engine/live-run';
import type { Catalogue, LiveRun, Variant } from '../engine/live-types';
import type { EngineInParts } from '../engine/load-parts';
import { loadWhole } from '../engine/load-whole';
import { partsNeeded } from '../engine/parts-needed';
import type { Report, Scene } from '../engine/scene-types';
import { type RunOptions, readCatalogue, readScene, runScene, variantsOf } from '../engine/scenes';

export interface LoadOptions {
  /** Where `headoff.wasm` is, when not beside the script. */
  wasmUrl?: string | URL;
  /** Also fetches the sandbox, without which scenes with scripts are refused. */
  scripts?: boolean;
  /** Where `headoff-sandbox.wasm` is, when not beside the script. */
  sandboxUrl?: string | URL;
}

export class EngineInternals {
  readonly core: Core;
  /** Fetches what an engine in parts still lacks, so that no later call has to block for it. */
  readonly complete: EngineInParts['complete'];
  #catalogue: Catalogue | undefined;

  constructor(core: Core, complete: EngineInParts['complete'] = async () => {}) {
    this.core = core;
    this.complete = complete;
  }

  /** The same, for only what this scene, or text of one, needs. */
  async prepareFor(scene: unknown): Promise<void> {
    await this.complete(partsNeeded(scene));
  }

  /** Takes a scene or the text of one, and returns it validated. */
  readScene(scene: unknown): Scene {
    return readScene(this.core, scene);
  }

  startRun(scene: Scene): LiveRun {
    return startRun(this.core, scene);
  }

  run(scene: Scene, options?: RunOptions): Report {
    return runScene(this.core, scene, options);
  }

  variants(scene: Scene): Variant[] {
    return variantsOf(this.core, scene);
  }

  catalogue(): Catalogue {
    this.#catalogue ??= readCatalogue(this.core);
    return this.#catalogue;
  }

  async toLink(scene: Scene): Promise<string> {
    return (await import('../link')).toLink(this.core, scene);
  }

  async fromLink(link: string | URL): Promise<Scene> {
    const scene = await (await import('../link')).unpackLink(this.core, link);
    await this.prepareFor(scene);
    return this.readScene(scene);
  }

  bytesInUse(): number {
    return this.core.bytesInUse();
  }
}

export async function loadEngine(options?: LoadOptions): Promise<EngineInternals> {
  const core = await loadWhole(options?.wasmUrl);
  if (options?.scripts) await (await import('../engine/load-sandbox')).loadSandbox(core, options.sandboxUrl);
  return new EngineInternals(core);
}
