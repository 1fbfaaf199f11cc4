// Where an element's scene comes from: its `link`, its `src`, or its children.

import { EngineInternals } from '../../wasm/api/internal';
import { HeadoffError, messageOf } from '../../wasm/engine/error';
import { checkFileSize } from '../../wasm/engine/limits';
import { loadInParts } from '../../wasm/engine/load-parts';
import { partUrls } from '../../wasm/engine/part-urls';
import type { Point, Scene } from '../../wasm/engine/scene-types';

let engine: Promise<EngineInternals> | undefined;

/** One engine for the page, at first only able to search and chase. After a failure, the next element retries. */
export function figureEngine(): Promise<EngineInternals> {
  engine ??= loadInParts(partUrls()).then(
    ({ core, complete }) => new EngineInternals(core, complete),
    (error) => {
      engine = undefined;
      throw error;
    },
  );
  return engine;
}

/** The same engine, once all of it is there. */
export async function sharedEngine(): Promise<EngineInternals> {
  const started = await figureEngine();
  await started.complete();
  return started;
}

/** Rows of tiles as an author indents them in HTML. `S` and `G` become a walker and its goal, found by A*, whose search reads best. */
function sceneFromAscii(text: string): Scene {
  const rows = text
    .split('\n')
    .map((row) => row.trim())
    .filter((row) => row !== '');
  const find = (mark: string): Point | undefined => {
    const y = rows.findIndex((row) => row.includes(mark));
    if (y < 0) return undefined;
    const x = rows[y].indexOf(mark);
    rows[y] = rows[y].replace(mark, '.');
    return [x, y];
  };
  const [at, to] = [find('S'), find('G')];
  if (to && !at) throw new HeadoffError('invalid', 'map', 'The map has a goal G, but no start S.');
  const agents = at && [{ id: 'walker', at, speed: 3, task: to && { type: 'go', to, algorithm: 'astar' } }];
  return { format: 1, map: { rows }, agents };
}

function childText(element: Element, selector: string): string | undefined {
  return element.querySelector(`:scope > ${selector}`)?.textContent ?? undefined;
}

function parseJson(json: string): Partial<Scene> | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A scene, or the text of one, not yet validated. JSON may leave its rows to an ASCII map beside it. */
export function inlineScene(element: Element): Scene | string | undefined {
  const json = childText(element, 'script[type="application/json"]');
  const bare = element.childElementCount === 0 ? element.textContent?.trim() || undefined : undefined;
  const ascii = childText(element, ':is(pre, script[type="text/plain"])') ?? bare;
  if (ascii === undefined) return json;
  const given = json === undefined ? {} : parseJson(json);
  if (!given || given.map?.rows) return json;
  const drawn = sceneFromAscii(ascii);
  return { ...drawn, ...given, map: { ...given.map, ...drawn.map } };
}

/** The inline scene as far as it can be read without the engine, to reserve the right height. */
export function peekScene(element: Element): Partial<Scene> | undefined {
  try {
    const scene = inlineScene(element);
    return typeof scene === 'string' ? parseJson(scene) : scene;
  } catch {
    return undefined;
  }
}

async function fetchText(url: string): Promise<string> {
  const refuse = (reason: string) =>
    new HeadoffError('load', 'src', `The scene ${url.slice(0, 200)} could not be fetched: ${reason}`);
  const response = await fetch(url).catch((error) => Promise.reject(refuse(messageOf(error))));
  if (!response.ok) throw refuse(`the server answered ${response.status}.`);
  checkFileSize(Number(response.headers.get('Content-Length')), 'scene');
  return response.text();
}

/** Undefined when the element has been given no scene yet. */
export async function readSource(element: Element): Promise<Scene | undefined> {
  if (document.readyState === 'loading') {
    await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed, { once: true }));
  }
  const [link, src] = [element.getAttribute('link'), element.getAttribute('src')];
  if (link) return (await figureEngine()).fromLink(link);
  const [engine, source] = await Promise.all([figureEngine(), src ? fetchText(src) : inlineScene(element)]);
  if (source === undefined) return undefined;
  await engine.prepareFor(source);
  return engine.readScene(source);
}
