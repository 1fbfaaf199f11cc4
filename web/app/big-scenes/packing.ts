// A big draft's content: a scene's JSON, gzipped and in Base64. A space and a patch may follow it, which
// bring that scene up to date. Packing takes a second or so, but a patch is quick enough for a closing page.
import type { Scene } from '../../../wasm/engine/scene-types';

/** From this cell on, the row has these tiles. */
type Span = [x: number, y: number, tiles: string];

interface Patch {
  /** All of the scene but its rows. */
  rest: Scene;
  spans: Span[];
}

export interface Packed {
  rows: string[];
  content: string;
}

/** In characters, for a plain scene and for a patch. */
const longestJson = 100_000;

const withRows = (scene: Scene, rows: string[]): Scene => ({ ...scene, map: { ...scene.map, rows } });

export async function pack(scene: Scene): Promise<string> {
  const gzipped = new Blob([JSON.stringify(scene)]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(gzipped).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** The scene is not yet validated. */
export async function unpack(content: string): Promise<Scene> {
  const [packed] = content.split(' ', 1);
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  const scene: Scene = JSON.parse(await new Response(json).text());
  if (packed === content) return scene;
  const { rest, spans }: Patch = JSON.parse(content.slice(packed.length));
  const { rows } = scene.map;
  for (const [x, y, tiles] of spans) rows[y] = rows[y].slice(0, x) + tiles + rows[y].slice(x + tiles.length);
  return withRows(rest, rows);
}

function spanOf(row: string, old: string, y: number): Span {
  let [start, end] = [0, row.length];
  while (row[start] === old[start]) start++;
  while (row[end - 1] === old[end - 1]) end--;
  return [start, y, row.slice(start, end)];
}

function patchOf(scene: Scene, old: string[]): Patch | undefined {
  const { rows } = scene.map;
  if (rows.length !== old.length || rows[0].length !== old[0].length) return undefined;
  const spans = rows.flatMap((row, y) => (row === old[y] ? [] : [spanOf(row, old[y], y)]));
  return { rest: withRows(scene, []), spans };
}

function shortJson(value: unknown): string | undefined {
  const json = JSON.stringify(value);
  return json.length <= longestJson ? json : undefined;
}

/** A draft's content, if it can be had without packing: as plain JSON, or as a patch on an earlier packing. */
export function quickContent(scene: Scene, earlier?: Packed): string | undefined {
  const { rows } = scene.map;
  const plain = rows.length * rows[0].length <= longestJson ? shortJson(scene) : undefined;
  if (plain || !earlier) return plain;
  const patch = patchOf(scene, earlier.rows);
  const json = patch && shortJson(patch);
  return json && `${earlier.content} ${json}`;
}

export const isPacked = (content: string) => !content.startsWith('{');

/** As comparing their JSON would tell, but quickly. */
export function isSameScene(a: Scene, b: Scene): boolean {
  const hasSameRows =
    a.map.rows.length === b.map.rows.length && a.map.rows.every((row, y) => row === b.map.rows[y]);
  return hasSameRows && JSON.stringify(withRows(a, [])) === JSON.stringify(withRows(b, []));
}
