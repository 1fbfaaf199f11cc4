// The entry `headoff/game`: maps and a game's calls, without scenes. It must work in every later release.
import { type GameEngine, gameEngine } from './engine/game-engine';
import { loadGame } from './engine/load-game';

export { type ErrorCode, HeadoffError } from './engine/error';
export type * from './engine/game-types';
export type { Abilities, Point, TileMap } from './engine/scene-types';

export interface LoadOptions {
  /** Where `headoff-game.wasm` is, when not beside the script. */
  wasmUrl?: string | URL;
}

export async function load(options?: LoadOptions): Promise<GameEngine> {
  return gameEngine(await loadGame(options?.wasmUrl));
}
