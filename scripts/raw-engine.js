// The engine's bare bindings, for build steps that run before there is a package.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './shell.js';

export async function startRawEngine(
  glueFile = join(root, 'wasm/generated/headoff.js'),
  wasmFile = join(root, 'wasm/generated/headoff.wasm'),
) {
  const { default: createModule } = await import(pathToFileURL(glueFile).href);
  const module = new WebAssembly.Module(readFileSync(wasmFile));
  /** @type {WebAssembly.Exports} */
  const exports = {};
  const bindings = await createModule({
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(module, imports);
      Object.assign(exports, instance.exports);
      done(instance);
    },
  });
  return { bindings, exports };
}
