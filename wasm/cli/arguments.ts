// Parsers for the values of arguments and flags. The engine checks their ranges.
import { type Command, InvalidArgumentError } from 'commander';
import type { Point } from '../engine/scene-types';

export function parseNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
  }
  return Number(text);
}

export function parsePoint(text: string): Point {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('It must be a cell as x,y, such as 3,0.');
  return [Number(match[1]), Number(match[2])];
}

export function parseRange(text: string): [first: number, last: number] {
  const match = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(text);
  const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (!(first <= last))
    throw new InvalidArgumentError('It must be a rising range such as 1-500, or one number.');
  return [first, last];
}

export function parseLevels(text: string): Record<string, number> {
  const pairs = text.split(',').map((pair) => pair.split('='));
  return Object.fromEntries(pairs.map(([name, level = '1']) => [name.trim(), parseNumber(level)]));
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** The last = parts the two, since a name may hold one, or be one. */
function collectRole(text: string, earlier: object = {}): object {
  const [, name, role] = /^(.*)=([^=]+)$/s.exec(text) ?? [];
  if (!role) throw new InvalidArgumentError('It must be a name and a role, such as water=3 or gate=door.');
  return { ...earlier, [name]: Number.isNaN(Number(role)) ? role : Number(role) };
}

export function withImportFlags(command: Command): Command {
  return command
    .optionsGroup('Reading a level file:')
    .option('--layer <name>', 'a Tiled or LDtk layer that is walls; repeat for more', collect)
    .option('--level <name>', 'the LDtk or Sokoban level, by name or by index from 0')
    .option('--wall <value>', 'a character or value that is wall; repeat for more', collect)
    .option(
      '--role <name=role>',
      'wall, floor, door, ignored, marked or a cost, for a layer or value; repeat for more',
      collectRole,
    )
    .option(
      '--start <name>',
      'objects at which agents start, by name, type or layer; repeat for more',
      collect,
    )
    .option('--goal <name>', 'objects to the nearest of which they walk')
    .option(
      '--subdivide <cells>',
      'in a Tiled map, the cells along one side of a tile (default: 1)',
      parseNumber,
    )
    .option('--shapes', "in a Tiled map, keep wall polygons as the scene's shapes")
    .option('--threshold <0-255>', 'in an image, darker than this is wall (default: 128)', parseNumber)
    .option('--invert', 'in an image, light is wall')
    .option('--cell-size <pixels>', 'in an image, the side of one cell (default: 1)', parseNumber)
    .option('--keep-lines', 'in an image, one wall pixel makes its cell a wall')
    .option('--with <file>', 'a .scen, or a tileset that is not where the map says; repeat for more', collect)
    .option('--problems <count>', 'how many problems of the .scen become agents (default: 10)', parseNumber);
}
