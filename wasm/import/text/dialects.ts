// What the values of a table mean, by the conventions that it seems to follow.
import type { Cast } from '../source';
import type { ImportRole } from '../types';
import type { Table } from './table';

export interface Dialect {
  /** Its name, where it is a format of its own. */
  format?: string;
  /** Undefined where that is not clear. */
  roleOf(value: string): ImportRole | undefined;
  /** The name and type of the object that a value stands for. */
  objectOf?(value: string): { name: string; type: string }[];
  cast?: Cast;
  /** The game has no diagonal moves. */
  isStraight?: boolean;
  /** Says what `roleOf` does, where a list of the values would be long. */
  summary?: string;
  notes?: string[];
}

type Tally = Map<string, number>;

export const isOwnTile = (value: string) => /^[<>^v_=:o]$/.test(value);
const isWhole = (value: string) => /^-?\d+$/.test(value);
const isCost = (value: string) => /^[1-9]$/.test(value);
const isLetterWall = (value: string) => /^[xX+|-]$/.test(value);
const isBlockWall = (value: string) => /^[■⬛\u2500-\u2590\u2592\u2593]$/u.test(value);

/** The value that runs all round the edge, if one does. */
function borderOf({ rows, values, width }: Table): string | undefined {
  const corner = rows[0].cells[0];
  const isSame = (index: number) => index === corner;
  const hasSides = rows.every(({ cells }) => isSame(cells[0]) && isSame(cells[width - 1]));
  const hasEnds = [rows[0], rows[rows.length - 1]].every(({ cells }) => cells.every(isSame));
  return hasSides && hasEnds && Math.min(width, rows.length) > 2 ? values[corner] : undefined;
}

/** Digits are costs. In a map without any other wall, though, one of them may be the wall. */
function doubtfulDigits(table: Table, present: string[]): string[] {
  const border = borderOf(table);
  if (border && isCost(border) && present.length > 1) return [border];
  const isEitherOr = present.length === 2 && (present.includes('1') || present.every(isCost));
  return isEitherOr ? present.filter(isCost) : [];
}

function plainDialect(table: Table, present: string[]): Dialect {
  const has = (value: string) => present.includes(value);
  const [hasZero, hasHash] = [has('0'), has('#')];
  const isBinary = hasZero || present.every((value) => value === '1' || value === '');
  const hasOtherWalls = present.some((value) => isLetterWall(value) || isBlockWall(value));
  const hasWalls = hasHash || hasOtherWalls || has('@');
  const doubtful = isBinary || hasWalls ? [] : doubtfulDigits(table, present);

  function roleOf(value: string): ImportRole | undefined {
    // Beside zeros, an empty cell is more likely a value that went missing.
    if (isBinary && value === '') return hasZero ? undefined : 'floor';
    if (isBinary && /^\d$/.test(value)) return ({ 0: 'floor', 1: 'wall' } as const)[value];
    if (isCost(value)) return doubtful.includes(value) ? undefined : Number(value);
    // Among walls such as | and +, an underscore is no low wall to be jumped.
    if (isOwnTile(value)) return hasOtherWalls ? undefined : 'marked';
    if (/^[. SG·□⬜]?$/u.test(value)) return 'floor';
    if (value === '#' || isBlockWall(value)) return 'wall';
    // Beside walls of #, these are a roguelike's hero and doors, an exit, or floor.
    return (value === '@' || isLetterWall(value)) && !hasHash ? 'wall' : undefined;
  }

  const types: Record<string, string> = { S: 'start', G: 'goal' };
  const costsOnly = !isBinary && !hasWalls && present.some(isCost);
  return {
    roleOf,
    objectOf: (value) =>
      /^[a-z@]$/i.test(value) && !isOwnTile(value) ? [{ name: value, type: types[value] ?? value }] : [],
    cast: { starts: ['start'], goal: has('G') ? 'goal' : undefined },
    notes: costsOnly ? ['A digit is floor of that cost, unless it is given another role.'] : [],
  };
}

/** Tiled's export writes each tile's number, from 0, and -1 where there is none. */
const tiledExport: Dialect = {
  format: 'Tiled CSV export',
  roleOf: (value) => (value === '-1' ? 'floor' : isWhole(value) ? 'wall' : undefined),
  summary: 'Read -1, which Tiled writes for no tile, as floor, and every tile as wall.',
};

const occupancyGrid: Dialect = {
  format: 'ROS occupancy grid',
  roleOf: (value) => (value === '0' ? 'floor' : 'wall'),
  notes: ['Took 100 for occupied and -1 for unknown, as ROS writes them.'],
};

/** The layouts of the Berkeley Pac-Man projects. */
function pacMan(tally: Tally): Dialect {
  const types: Record<string, string> = { P: 'pacman', '.': 'food', o: 'capsule' };
  const typeOf = (value: string) => (/^[G1-4]$/.test(value) ? 'ghost' : types[value]);
  return {
    format: 'Pac-Man layout',
    roleOf: (value) => (value === '%' ? 'wall' : 'floor'),
    objectOf: (value) => (typeOf(value) ? [{ name: typeOf(value), type: typeOf(value) }] : []),
    // A single dot makes it a search problem.
    cast: {
      starts: ['pacman', 'ghost'],
      goal: tally.get('.') === 1 ? 'food' : undefined,
      player: 'pacman',
      chaser: 'ghost',
    },
    isStraight: true,
  };
}

export function dialectOf(table: Table, tally: Tally): Dialect {
  const present = [...tally.keys()];
  if (present.length === 3 && ['-1', '0', '100'].every((value) => tally.has(value))) return occupancyGrid;
  const hasPacMansTiles = tally.has('%') && present.every((value) => /^[%.oPG1-4]?$/.test(value));
  const isPacMan = hasPacMansTiles && (tally.has('P') || borderOf(table) === '%');
  return isPacMan ? pacMan(tally) : plainDialect(table, present);
}

/** Only a CSV file can be Tiled's export. Elsewhere, -1 may as well be a wall. */
export function dialectOfCsv(table: Table, tally: Tally): Dialect {
  const usual = dialectOf(table, tally);
  const isTiled = tally.has('-1') && 2 * [...tally.keys()].filter(isWhole).length > tally.size;
  return isTiled && usual !== occupancyGrid ? tiledExport : usual;
}
