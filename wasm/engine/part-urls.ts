import type { PartUrls } from './load-parts';

/** Wherever the bundler has put them. Apart from the loader, so that a worker's bundle holds no second copy. */
export const partUrls = (): PartUrls => ({
  first: new URL('../generated/headoff-first.wasm', import.meta.url).href,
  bodies: new URL('../generated/headoff-bodies.wasm', import.meta.url).href,
  queries: new URL('../generated/headoff-queries.wasm', import.meta.url).href,
  rest: new URL('../generated/headoff-rest.wasm', import.meta.url).href,
  sandbox: new URL('../generated/headoff-sandbox.wasm', import.meta.url).href,
});
