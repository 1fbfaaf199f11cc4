import type { Core } from './core';
import { readPacked } from './packed';
import { enableScripts } from './sandbox';
import { loadFailure } from './start';

/** Without an address, the sandbox is wherever the bundler has put it. */
export async function loadSandbox(
  core: Core,
  location: string | URL = new URL('../generated/headoff-sandbox.wasm', import.meta.url),
): Promise<void> {
  try {
    const module = await WebAssembly.compile(await readPacked(location));
    enableScripts(core, () => module);
  } catch (cause) {
    throw loadFailure(location, cause);
  }
}
