// Reading and linking scenes: a small one at once, and a big one in the background.
import type { EngineInternals } from '../../../wasm/api/internal';
import type { Scene } from '../../../wasm/engine/scene-types';
import { isBig, mostCellsOfSmallMap } from '../../player/big-scene';
import { inBackground } from './background';
import { isPacked } from './packing';
import { withProgress } from './progress';

export const whileOpening = <Result>(work: () => Result | Promise<Result>) =>
  withProgress('Opening a big scene…', work);

export async function readLink(engine: EngineInternals, link: string): Promise<Scene> {
  const { cellsInLink } = await import('../../../wasm/link');
  if ((await cellsInLink(link)) <= mostCellsOfSmallMap) return engine.fromLink(link);
  return whileOpening(() => inBackground('fromLink', link));
}

export async function readText(engine: EngineInternals, text: string): Promise<Scene> {
  // Without rows, a few lines can generate a map of any size.
  if (text.length <= mostCellsOfSmallMap && text.includes('"rows"')) return engine.readScene(text);
  return whileOpening(() => inBackground('readText', text));
}

export async function readContent(engine: EngineInternals, content: string): Promise<Scene> {
  if (!isPacked(content)) return readText(engine, content);
  return whileOpening(() => inBackground('readPacked', content));
}

/** As much of a draft as its thumbnail shows. */
export async function readSketch(engine: EngineInternals, content: string): Promise<Scene> {
  return engine.readScene(isPacked(content) ? await inBackground('sketchPacked', content) : content);
}

export function linkOf(engine: EngineInternals, scene: Scene): Promise<string> {
  if (!isBig(scene)) return engine.toLink(scene);
  return withProgress('Making the link…', () => inBackground('toLink', scene));
}
