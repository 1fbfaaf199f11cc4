// Fetching and starting WebAssembly, for the whole engine and for its parts alike.
import type createAnyModule from '../generated/headoff.js';
import type { Core } from './core';
import { HeadoffError, messageOf } from './error';

export function loadFailure(location: string | URL, cause: unknown): HeadoffError {
  const message = `The engine could not be loaded from ${String(location).slice(0, 200)}: ${messageOf(cause)}`;
  return new HeadoffError('load', 'wasmUrl', message, { cause });
}

export async function readBytes(location: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  // Bundlers for the browser would try to follow an import of node:fs.
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  const address = String(location);
  if (files && !/^(https?|data|blob):/.test(address)) {
    return new Uint8Array(await files.readFile(address.startsWith('file:') ? new URL(address) : address));
  }
  const response = await fetch(location);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** `createModule` is the glue that was linked with the engine at that location. */
export async function startCore(
  createModule: typeof createAnyModule,
  location: string | URL,
  furtherImports: WebAssembly.Imports = {},
  read = readBytes,
): Promise<{ core: Core; exports: WebAssembly.Exports }> {
  try {
    const compiled = await WebAssembly.compile(await read(location));
    let exports: WebAssembly.Exports = {};
    const core = await new Promise((resolve, reject) => {
      createModule({
        instantiateWasm: (imports, done) =>
          void WebAssembly.instantiate(compiled, { ...imports, ...furtherImports })
            .then((instance) => {
              exports = instance.exports;
              done(instance);
            })
            .catch(reject),
      }).then(resolve, reject);
    });
    return { core: core as Core, exports };
  } catch (cause) {
    throw loadFailure(location, cause);
  }
}
