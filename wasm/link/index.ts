// A scene as a link.
import type { Core } from '../engine/core';
import type { Scene } from '../engine/scene-types';
import { readScene } from '../engine/scenes';
import { seal, unseal } from './envelope';
import { headerOf, packScene, unpackScene } from './payload';

export async function toLink(core: Core, scene: Scene): Promise<string> {
  return seal('scene', packScene(core, readScene(core, scene)));
}

/** The scene is not yet validated. */
export function unpackLink(core: Core, link: string | URL): Promise<Scene> {
  return unseal('scene', link, (bytes) => unpackScene(core, bytes));
}

/** Tells how much work the link is, without doing it. */
export function cellsInLink(link: string | URL): Promise<number> {
  return unseal('scene', link, (bytes) => {
    const [width, height] = headerOf(bytes);
    return width * height;
  });
}
