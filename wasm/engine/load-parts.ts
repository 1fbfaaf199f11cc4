// The engine in the two parts that scripts/split-engine.js makes. Until the rest has arrived, placeholders
// stand in the first part's table of functions.
import { decompress } from 'fzstd';
import type { Core } from './core';
import { loadFailure, readBytes, startCore } from './start';

export interface PartUrls {
  first: string;
  rest: string;
}

export interface EngineInParts {
  core: Core;
  /** Fetches the rest. After a failure, the next call tries again. */
  complete(): Promise<void>;
}

/** A quick build leaves its parts as plain modules, which begin with a zero. */
const unpack = (bytes: Uint8Array) => (bytes[0] === 0 ? bytes : decompress(bytes)) as Uint8Array<ArrayBuffer>;

const readPart = async (url: string | URL) => unpack(await readBytes(url));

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
  let isComplete = false;
  let fetching: Promise<void> | undefined;

  /** The rest writes its functions over the placeholders. */
  function attach(rest: WebAssembly.Module): void {
    if (!isComplete) new WebAssembly.Instance(rest, { primary: exports });
    isComplete = true;
  }

  async function fetchRest(): Promise<void> {
    try {
      if (!isComplete) attach(await WebAssembly.compile(await readPart(urls.rest)));
    } catch (cause) {
      fetching = undefined;
      throw loadFailure(urls.rest, cause);
    }
  }

  /** Setting an element's scene, or editing it, takes effect before it returns, so here the page must wait. */
  function callInRest(index: number, args: unknown[]): unknown {
    try {
      attach(new WebAssembly.Module(readPartBlocking(urls.rest)));
    } catch (cause) {
      throw loadFailure(urls.rest, cause);
    }
    const table = Object.values(exports).find((item) => item instanceof WebAssembly.Table);
    return table?.get(index)(...args);
  }

  const placeholderAt =
    (_: object, index: string) =>
    (...args: unknown[]) =>
      callInRest(Number(index), args);
  const placeholder = new Proxy({}, { get: placeholderAt });
  const { core, exports } = await startCore(urls.first, { placeholder }, readPart);
  return { core, complete: () => (fetching ??= fetchRest()) };
}
