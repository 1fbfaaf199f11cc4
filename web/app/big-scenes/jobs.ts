// The work on a big scene that would hold up the page. It runs in worker.ts.
import type { Core } from '../../../wasm/engine/core';
import type { Scene } from '../../../wasm/engine/scene-types';
import { readScene } from '../../../wasm/engine/scenes';
import { toLink, unpackLink } from '../../../wasm/link';
import { isBig } from '../../player/big-scene';
import { pack, unpack } from './packing';

/** In cells. */
const sketchSide = 400;

/** A big scene's map alone, with only as many cells as a thumbnail can show. */
function sketchOf(scene: Scene): Scene {
  if (!isBig(scene)) return scene;
  const { rows, legend } = scene.map;
  const stride = Math.ceil(Math.max(rows.length, rows[0].length) / sketchSide);
  const sampled = <Item>(items: Item[]) => items.filter((_, index) => index % stride === 0);
  return { format: 1, map: { legend, rows: sampled(rows).map((row) => sampled([...row]).join('')) } };
}

/** The engine is loaded only by the jobs that ask for it. */
export const jobsWith = (engine: () => Promise<Core>) => ({
  pack,
  sketchPacked: async (content: string) => sketchOf(await unpack(content)),
  readPacked: async (content: string) => readScene(await engine(), await unpack(content)),
  readText: async (text: string) => readScene(await engine(), text),
  toLink: async (scene: Scene) => toLink(await engine(), scene),
  async fromLink(link: string) {
    const core = await engine();
    return readScene(core, await unpackLink(core, link));
  },
});

export type Jobs = ReturnType<typeof jobsWith>;
