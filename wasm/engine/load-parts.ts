// The engine in the parts that scripts/split-engine.js makes. Until a later part has arrived, placeholders
// stand for its functions in the first part's table.
import createModule from '../generated/headoff.js';
import type { Core } from './core';
import { readPacked, unpack } from './packed';
import { enableScripts } from './sandbox';
import { loadFailure, startCore } from './start';

export type LaterPart = 'bodies' | 'rest' | 'queries' | 'sandbox';
export type PartUrls = Record<'first' | LaterPart, string>;

export interface EngineInParts {
  core: Core;
  /** Fetches these parts, or else all that scenes without scripts can need. After a failure, the next call tries again. */
  complete(parts?: LaterPart[]): Promise<void>;
}

/** A page's blocking request can only answer in text, which this encoding keeps to one character a byte. */
function readPartBlocking(url: string): BufferSource {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
  return unpack(Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0)));
}

export async function loadInParts(urls: PartUrls): Promise<EngineInParts> {
  const attached = new Set<LaterPart>();
  const fetching: Partial<Record<LaterPart, Promise<void>>> = {};

  let sandbox: WebAssembly.Module;

  /** A part writes its functions over its placeholders. The sandbox is a program of its own. */
  function attach(part: LaterPart, module: WebAssembly.Module): void {
    if (part === 'sandbox') sandbox = module;
    else if (!attached.has(part)) new WebAssembly.Instance(module, { primary: exports });
    attached.add(part);
  }

  async function fetchPart(part: LaterPart): Promise<void> {
    try {
      if (!attached.has(part)) attach(part, await WebAssembly.compile(await readPacked(urls[part])));
    } catch (cause) {
      fetching[part] = undefined;
      throw loadFailure(urls[part], cause);
    }
  }

  async function complete(parts: LaterPart[] = ['bodies', 'rest']): Promise<void> {
    await Promise.all(parts.map((part) => (fetching[part] ??= fetchPart(part))));
  }

  /** Setting an element's scene, or editing it, takes effect before it returns, so here the page must wait. */
  function attachBlocking(part: LaterPart): void {
    try {
      if (!attached.has(part)) attach(part, new WebAssembly.Module(readPartBlocking(urls[part])));
    } catch (cause) {
      throw loadFailure(urls[part], cause);
    }
  }

  function callIn(part: LaterPart, index: number, args: unknown[]): unknown {
    attachBlocking(part);
    const table = Object.values(exports).find((item) => item instanceof WebAssembly.Table);
    return table?.get(index)(...args);
  }

  function placeholdersOf(part: LaterPart): WebAssembly.ModuleImports {
    const placeholderAt =
      (_: object, index: string) =>
      (...args: unknown[]) =>
        callIn(part, Number(index), args);
    return new Proxy({}, { get: placeholderAt });
  }

  const placeholders = {
    bodies: placeholdersOf('bodies'),
    rest: placeholdersOf('rest'),
    queries: placeholdersOf('queries'),
  };
  const { core, exports } = await startCore(createModule, urls.first, placeholders, readPacked);
  enableScripts(core, () => {
    attachBlocking('sandbox');
    return sandbox;
  });
  return { core, complete };
}
