// Types for the glue that Emscripten writes into this folder.
export default function createModule(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<unknown>;
