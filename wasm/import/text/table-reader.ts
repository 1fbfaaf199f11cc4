// Gives each value of a table its role, and asks about those that have none.
import { counted } from '../../engine/counted';
import { HeadoffError } from '../../engine/error';
import { Cells } from '../cells';
import { describeRoles, Roles, withRole } from '../roles';
import type { Draft, FoundObject, Part, Question, Reader } from '../source';
import type { ImportOptions, ImportRole } from '../types';
import { named, noteAbsent, quote, quoteAll } from '../words';
import { type Dialect, dialectOf, isOwnTile } from './dialects';
import { spelled, type Table } from './table';

/** Any more of one character are terrain. */
const mostObjectsOfValue = 1000;

function askAbout(table: Table, unclear: string[], tally: Map<string, number>): Question {
  const index = table.values.indexOf(unclear[0]);
  const row = table.rows.find(({ cells }) => cells.includes(index));
  const what = unclear[0] === '' ? 'an empty cell' : quote(unclear[0]);
  const cellsOf = (values: string[]) =>
    counted(
      values.reduce((sum, value) => sum + (tally.get(value) ?? 0), 0),
      'cell',
    );
  const answer = (role: ImportRole, values: string[]) => ({
    label: `${quoteAll(values.slice(0, 3))}${values.length > 3 ? '…' : ''} as ${role} (${cellsOf(values)})`,
    options: { roles: { ...withRole('floor', unclear).roles, ...withRole(role, values).roles } },
  });
  // Of two values that fill the map, both cannot be wall.
  const wallSets = unclear.length === 2 && tally.size === 2 ? unclear.map((value) => [value]) : [unclear];
  const message = `${row?.place} has ${what}, which could be floor or wall. Say which of ${quoteAll(tally.keys())} are walls.`;
  return {
    error: new HeadoffError('ambiguous', 'walls', message),
    answers: [...wallSets.map((values) => answer('wall', values)), answer('floor', unclear)],
  };
}

function findObjects({ rows, values }: Table, dialect: Dialect, listed: Set<string>): FoundObject[] {
  const kinds = values.map((value) => (listed.has(value) && dialect.objectOf?.(value)) || []);
  const objects: FoundObject[] = [];
  if (kinds.flat().length === 0) return objects;
  rows.forEach(({ cells }, y) => {
    for (let x = 0; x < cells.length; x++) {
      for (const kind of kinds[cells[x]]) objects.push({ ...kind, at: [x, y] });
    }
  });
  return objects;
}

function paint({ rows, values, width }: Table, parts: Part[]): Cells {
  const cells = new Cells(width, rows.length);
  const paintOf = ({ name, role }: Part) => {
    if (role !== 'marked') return cells.paintFor(role);
    return (isOwnTile(name) || /^[#1-9]$/.test(name) ? name : '.').charCodeAt(0);
  };
  const byValue = new Map(parts.map((part) => [part.name, paintOf(part)]));
  const paints = values.map((value) => byValue.get(value));
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) cells.set(x, y, paints[row.cells[x]]);
  });
  return cells;
}

const speaksForItself = ({ name, role }: Part) =>
  name === ({ floor: '.', wall: '#' }[String(role)] ?? String(role));

export function tableReader(
  format: string,
  table: Table,
  notes: string[] = [],
  dialectFor = dialectOf,
): Reader {
  table.checkRectangle();
  const tally = table.tally();
  const present = [...tally.keys()];
  const dialect = dialectFor(table, tally);

  async function read(options: ImportOptions): Promise<Draft> {
    const roles = new Roles(options, spelled);
    const walls = options.walls && new Set(options.walls.map((value) => spelled(String(value))));
    const roleOf = (value: string) =>
      roles.of(value) ?? (walls ? (walls.has(value) ? 'wall' : 'floor') : dialect.roleOf(value));
    const unclear = present.filter((value) => roleOf(value) === undefined);
    roles.checkAllMatched('value', present);
    const parts = [...tally].map(
      ([name, number]): Part => ({
        name,
        detail: counted(number, 'cell'),
        role: roleOf(name) ?? 'floor',
        marked: isOwnTile(name) ? "Headoff's tile" : undefined,
      }),
    );

    const { map, doors } = paint(table, parts).finish();
    const things = present.filter((value) => roleOf(value) !== 'wall' && dialect.objectOf?.(value).length);
    const terrain = things.filter((value) => (tally.get(value) ?? 0) > mostObjectsOfValue);
    const summary = walls ? undefined : dialect.summary;
    const isStraight = dialect.isStraight && !walls;
    return {
      map: isStraight ? { ...map, moves: 4 } : map,
      ...(doors && { doors }),
      notes: [
        ...(summary ? [summary] : []),
        ...describeRoles(
          parts.filter((part) =>
            summary ? part.role !== dialect.roleOf(part.name) : !speaksForItself(part),
          ),
        ),
        ...noteAbsent([...(walls ?? [])].filter((value) => !tally.has(value))),
        ...(walls ? [] : (dialect.notes ?? [])),
        ...(isStraight ? ['As in the game, there are no diagonal moves.'] : []),
        ...(terrain.length > 0
          ? [`Made no objects of the ${named('value', terrain)}: over 1,000 of each.`]
          : []),
        ...notes,
      ],
      objects: findObjects(table, dialect, new Set(things.filter((value) => !terrain.includes(value)))),
      cast: dialect.cast,
      choices: { parts },
      question: unclear.length > 0 ? askAbout(table, unclear, tally) : undefined,
    };
  }
  return { format: dialect.format ?? format, read };
}
