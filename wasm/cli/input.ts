// Every command takes a file, a link, or "-" for standard input.
import { createReadStream, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { EngineInternals } from '../api/internal';
import { checkFileSize } from '../engine/limits';
import type { Scene } from '../engine/scene-types';
import { inspectMap } from '../import/index';
import { fields, parseJson } from '../import/json';
import { checkOptions, textOf } from '../import/options';
import type { Reading } from '../import/source';
import type { ImportOptions, ImportResult } from '../import/types';

type SameName =
  'threshold' | 'invert' | 'cellSize' | 'keepLines' | 'problems' | 'subdivide' | 'goal' | 'shapes' | 'mesh';

export interface ImportFlags extends Pick<ImportOptions, SameName> {
  layer?: string[];
  level?: string;
  wall?: string[];
  role?: ImportOptions['roles'];
  start?: string[];
  with?: string[];
}

export interface Input extends Pick<ImportResult, 'notes' | 'mesh'> {
  scene: Scene;
  /** It was a scene already. */
  isScene: boolean;
  /** The files that were read. */
  paths: string[];
}

export const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
export const isLink = (input: string) => /^(#|(https?|file):\/\/)/.test(input);

export async function readBytes(path: string): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of path === '-' ? process.stdin : createReadStream(path)) {
    size += piece.length;
    checkFileSize(size, 'file');
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

export async function readScene(engine: EngineInternals, input: string): Promise<Scene> {
  return isLink(input) ? engine.fromLink(input) : engine.readScene(textOf(await readBytes(input)));
}

function importOptions(flags: ImportFlags): ImportOptions {
  const { layer: layers, wall: walls, role: roles, start: starts, goal, subdivide, shapes, mesh } = flags;
  const { threshold, invert, cellSize, keepLines, problems } = flags;
  const level = /^\d+$/.test(flags.level ?? '') ? Number(flags.level) : flags.level;
  const options = {
    layers,
    walls,
    roles,
    starts,
    goal,
    subdivide,
    shapes,
    mesh,
    level,
    threshold,
    invert,
    cellSize,
    keepLines,
    problems,
  };
  checkOptions(options);
  return options;
}

/** A ROS map's picture does not name its YAML, which lies beside it. */
const descriptionsOf = (path: string) =>
  /\.pgm$/i.test(path) ? ['yaml', 'yml'].map((ending) => path.slice(0, -3) + ending).filter(isFile) : [];

/** Reads again for as long as the file asks for others that can be found beside it. */
async function importLevel(engine: EngineInternals, path: string, bytes: Uint8Array, flags: ImportFlags) {
  const options = importOptions(flags);
  const source = await inspectMap(engine.core, bytes);
  const files: Record<string, Uint8Array> = Object.create(null);
  const paths = [...(flags.with ?? []), ...(flags.with ? [] : descriptionsOf(path))];
  for (const other of paths) files[other] = await readBytes(other);
  const beside = (name: string) => resolve(dirname(path), name);
  let reading: Reading;
  let found: string[] = [];
  do {
    for (const name of found) files[name] = await readBytes(beside(name));
    paths.push(...found.map(beside));
    reading = await source.read({ ...options, files });
    found = reading.choices.missing?.filter((name) => isFile(beside(name))) ?? [];
  } while (found.length > 0);
  if (reading.question) throw reading.question.error;
  return { ...reading, paths };
}

function isScene(text: string): boolean {
  if (!/^\s*\{\s*["}]/.test(text)) return false;
  const root = fields(parseJson(text));
  return 'format' in root || 'agents' in root;
}

/** A level file becomes a scene that is not yet validated, since a path may be found on a larger map. */
export async function readSceneOrLevel(
  engine: EngineInternals,
  input: string,
  flags: ImportFlags,
): Promise<Input> {
  if (isLink(input)) return { scene: await engine.fromLink(input), notes: [], isScene: true, paths: [] };
  const bytes = await readBytes(input);
  const text = textOf(bytes);
  if (isScene(text)) return { scene: engine.readScene(text), notes: [], isScene: true, paths: [input] };
  const { map, agents, doors, shapes, notes, mesh, paths } = await importLevel(engine, input, bytes, flags);
  const title =
    input === '-'
      ? undefined
      : basename(input)
          .replace(/\.\w+$/, '')
          .slice(0, 80);
  return {
    scene: { format: 1, title, map, agents, doors, shapes },
    notes,
    mesh,
    isScene: false,
    paths: [input, ...paths],
  };
}
