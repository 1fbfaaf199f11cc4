// LDtk projects and single levels (.ldtkl). Only IntGrid layers say anything about walls.
import { HeadoffError } from '../engine/error';
import { type Fields, fields, number, parseJson, records, text } from './json';
import { baseName, companion } from './options';
import type { Reading, Source } from './source';
import type { ImportOptions } from './types';
import { checkMapSize, Walls } from './walls';
import {
  count,
  isWallName,
  malformed,
  named,
  notInFile,
  quote,
  quoteAll,
  sameName,
  unsupported,
} from './words';

interface IntGrid {
  name: string;
  width: number;
  height: number;
  cellSize: number;
  offset: [number, number];
  cells: unknown[];
  /** The name of each value in use, or else its number as text. */
  values: Map<unknown, string>;
}

interface Level {
  name: string;
  fields: Fields;
}

function levelsOf(root: Fields): Level[] {
  if ('layerInstances' in root) return [{ name: text(root.identifier), fields: root }];
  const worlds = [root, ...records(root.worlds)].filter((world) => records(world.levels).length > 0);
  return worlds.flatMap((world) => {
    const prefix = worlds.length > 1 ? `${text(world.identifier)}/` : '';
    return records(world.levels).map((level) => ({ name: prefix + text(level.identifier), fields: level }));
  });
}

function chooseLevel(levels: Level[], wanted: string | number = 0): Level {
  const byName = ({ name }: Level) => [name, baseName(name)].some((own) => sameName(own, String(wanted)));
  const level = typeof wanted === 'number' ? levels[wanted] : levels.find(byName);
  if (level) return level;
  const names = levels.map(({ name }) => name);
  throw notInFile('level', 'level', String(wanted), names);
}

function readIntGrid(layer: Fields, root: Fields): IntGrid {
  const name = text(layer.__identifier);
  const cells = layer.intGridCsv;
  if (!Array.isArray(cells)) {
    throw unsupported(`The layer ${quote(name)} is from before LDtk 0.8. Save it again with a later LDtk.`);
  }
  const [width, height] = [number(layer, '__cWid'), number(layer, '__cHei')];
  const cellSize = number(layer, '__gridSize');
  checkMapSize(width, height);
  if (cells.length !== width * height || !cells.every(Number.isInteger) || !(cellSize >= 1)) {
    throw malformed(
      `The layer ${quote(name)} must hold one whole number for each of ${width} by ${height} cells.`,
    );
  }
  const definition = records(fields(root.defs).layers).find(({ uid }) => uid === layer.layerDefUid);
  const names = new Map(records(definition?.intGridValues).map((one) => [one.value, text(one.identifier)]));
  const used = [...new Set<number>(cells)].filter((value) => value !== 0).sort((a, b) => a - b);
  const values = new Map(used.map((value) => [value, names.get(value) || String(value)]));
  const offset: IntGrid['offset'] = [
    number(layer, '__pxTotalOffsetX', 0),
    number(layer, '__pxTotalOffsetY', 0),
  ];
  return { name, width, height, cellSize, offset, cells, values };
}

function chooseGrids(grids: IntGrid[], { layers }: ImportOptions): IntGrid[] {
  const names = grids.map(({ name }) => name);
  const unknown = layers?.find((wanted) => !names.some((name) => sameName(name, wanted)));
  if (unknown !== undefined) throw notInFile('layers', 'IntGrid layer', unknown, names);
  if (layers) return grids.filter(({ name }) => layers.some((wanted) => sameName(name, wanted)));
  if (grids.length === 1) return grids;
  return grids.filter(({ name, values }) => isWallName(name) || [...values.values()].some(isWallName));
}

/** The values that are walls: as the user says, or those named so, or else all. */
function wallValues({ values }: IntGrid, { walls }: ImportOptions): unknown[] {
  const isWanted = (value: unknown, name: string) =>
    walls
      ? walls.some((wall) => sameName(String(wall), name) || String(wall) === String(value))
      : isWallName(name);
  const wanted = [...values].filter(([value, name]) => isWanted(value, name)).map(([value]) => value);
  return walls || wanted.length > 0 ? wanted : [...values.keys()];
}

function draw(walls: Walls, cellSize: number, grid: IntGrid, solid: Set<unknown>): void {
  const edge = (cell: number, axis: 0 | 1) =>
    Math.round((cell * grid.cellSize + grid.offset[axis]) / cellSize);
  grid.cells.forEach((value, index) => {
    if (!solid.has(value)) return;
    const [x, y] = [index % grid.width, Math.floor(index / grid.width)];
    const end = Math.min(edge(y + 1, 1), walls.height);
    for (let row = Math.max(edge(y, 1), 0); row < end; row++)
      walls.addRun(edge(x, 0), edge(x + 1, 0) - 1, row);
  });
}

function readLayers(layers: Fields[], root: Fields, options: ImportOptions): Reading {
  const grids = layers.filter((layer) => layer.__type === 'IntGrid').map((layer) => readIntGrid(layer, root));
  if (grids.length === 0)
    throw unsupported('The level has no IntGrid layer, which is where LDtk keeps walls.');
  const chosen = chooseGrids(grids, options);
  const finest = (chosen.length > 0 ? chosen : grids).reduce((a, b) => (b.cellSize < a.cellSize ? b : a));
  const walls = new Walls(finest.width, finest.height);
  const isWall = new Map<string, boolean>();
  const notes: string[] = [];
  for (const grid of chosen) {
    const solid = new Set(wallValues(grid, options));
    draw(walls, finest.cellSize, grid, solid);
    for (const [value, name] of grid.values) isWall.set(name, solid.has(value));
    const names = [...grid.values].filter(([value]) => solid.has(value)).map(([, name]) => name);
    if (names.length > 0)
      notes.push(`Walls are the ${named('value', names)} of the layer ${quote(grid.name)}.`);
  }
  const floors = [...isWall].filter(([, solid]) => !solid).map(([name]) => name);
  if (floors.length > 0) notes.push(`Read the ${named('value', floors)} as floor.`);
  const ignored = layers
    .map((layer) => text(layer.__identifier))
    .filter((name) => !chosen.some((grid) => grid.name === name));
  if (ignored.length > 0) notes.push(`Ignored the ${named('layer', ignored)}.`);

  const ask = `Nothing in the level is named as a wall. Say which of the layers ${quoteAll(grids.map(({ name }) => name))} are walls.`;
  return {
    map: walls.toMap(),
    notes,
    question:
      chosen.length === 0 && !options.layers ? new HeadoffError('ambiguous', 'layers', ask) : undefined,
    choices: {
      layers: grids.map((grid) => ({
        name: grid.name,
        detail: count(grid.cells.filter(Boolean).length, 'cell'),
        chosen: chosen.includes(grid),
      })),
      walls:
        isWall.size > 1
          ? [...isWall].map(([name, solid]) => ({ name, detail: '', chosen: solid }))
          : undefined,
    },
  };
}

/** A project may keep each level in a file of its own. */
function readLevel(level: Level, root: Fields, options: ImportOptions): Reading {
  const { layerInstances, externalRelPath } = level.fields;
  if (layerInstances || !externalRelPath) return readLayers(records(layerInstances), root, options);
  const path = text(externalRelPath);
  const file = companion(options.files, path);
  if (file !== undefined) return readLayers(records(fields(parseJson(file)).layerInstances), root, options);
  const question = new HeadoffError(
    'invalid',
    'files',
    `The level is kept in ${quote(path)}. Add that file.`,
  );
  return { map: new Walls(1, 1).toMap(), notes: [], question, choices: { missing: [path] } };
}

export function openLdtk(root: Fields): Source {
  const levels = levelsOf(root);
  if (levels.length === 0) throw malformed('The LDtk project has no levels.');

  async function read(options: ImportOptions): Promise<Reading> {
    const level = chooseLevel(levels, options.level);
    const reading = readLevel(level, root, options);
    if (levels.length === 1) return reading;
    const others = levels.filter((other) => other !== level).map(({ name }) => name);
    reading.notes.unshift(`Read the level ${quote(level.name)}, and not ${quoteAll(others)}.`);
    reading.choices.levels = levels.map((one) => ({ name: one.name, detail: '', chosen: one === level }));
    return reading;
  }
  return { format: 'LDtk project', read };
}
