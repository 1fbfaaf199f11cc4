import createModule from '../generated/headoff.js';
import type { Core } from './core';
import { startCore } from './start';

/** Without an address, the engine is wherever the bundler has put it. */
export async function loadWhole(wasmUrl?: string | URL): Promise<Core> {
  return (await startCore(createModule, wasmUrl ?? new URL('../generated/headoff.wasm', import.meta.url)))
    .core;
}
