import createModule from '../generated/headoff-game.js';
import type { Core } from './core';
import { readPacked } from './packed';
import { startCore } from './start';

/** The engine without scenes. Without an address, it is wherever the bundler has put it. */
export async function loadGame(wasmUrl?: string | URL): Promise<Core> {
  const location = wasmUrl ?? new URL('../generated/headoff-game.wasm', import.meta.url);
  return (await startCore(createModule, location, {}, readPacked)).core;
}
