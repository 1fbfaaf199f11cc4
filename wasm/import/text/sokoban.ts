// Sokoban's XSB text: one level or a collection, plain or with run lengths.
import { limits } from '../../engine/limits';
import { checkMapSize } from '../cells';
import { readOneLevel } from '../levels';
import { isFilled, type Line, linesOf, singleSpaced } from '../lines';
import type { Reader } from '../source';
import { pastLimit } from '../words';
import { indentOf } from './ascii-art';
import type { Dialect } from './dialects';
import { Table } from './table';
import { tableReader } from './table-reader';

interface Level {
  name: string;
  lines: Line[];
}

// Room for a whole level with run lengths.
const longestLine = 65_536;

const typesOf: Record<string, ('player' | 'box' | 'goal')[]> = {
  '@': ['player'],
  '+': ['player', 'goal'],
  $: ['box'],
  '*': ['box', 'goal'],
  '.': ['goal'],
};

const sokoban: Dialect = {
  roleOf: (value) => (value === '#' ? 'wall' : 'floor'),
  objectOf: (value) => (typesOf[value] ?? []).map((type) => ({ name: type, type })),
  cast: { starts: ['player'], player: 'player' },
  isStraight: true,
  notes: ['Nobody pushes boxes here, so they are objects on the floor.'],
};

/** A number repeats the character after it, and a bar ends a row. */
const isRow = ({ text }: Line) =>
  text.length <= (text.includes('|') ? longestLine : 2 * limits.sceneSide) &&
  !/[^#@+$*.\-_\d|\s]/.test(text) &&
  text.includes('#') &&
  /^[\s\d_-]*[#*]/.test(text) &&
  !/\d\s*$/.test(text);

/** Counts without writing the runs out, which may be long. */
function isPuzzle(lines: Line[]): boolean {
  const counts = { player: 0, box: 0, goal: 0 };
  for (const { text } of lines) {
    for (const [, run, symbol] of text.matchAll(/(?<!\d)(\d*)([@+$*.])/g)) {
      for (const type of typesOf[symbol]) counts[type] += Number(run || 1);
    }
  }
  return counts.player > 0 && counts.box > 0 && counts.box === counts.goal;
}

/** A level is named by a "Title:" line after it, or else by the line before it. */
function levelsIn(all: Line[]): Level[] {
  const levels: Level[] = [];
  let caption = '';
  let isInLevel = false;
  for (const line of all) {
    const isPartOfLevel = isRow(line);
    if (isPartOfLevel && !isInLevel) levels.push({ name: caption || String(levels.length + 1), lines: [] });
    isInLevel = isPartOfLevel;
    const last = levels.at(-1);
    const title = /^\s*title:(.*)/i.exec(line.text)?.[1].trim();
    if (isPartOfLevel) {
      last?.lines.push(line);
      caption = '';
    } else if (title && last) last.name = title;
    else if (title || (isFilled(line) && !line.text.includes(':')))
      caption = title ?? line.text.replace(/^[\s;#/]+/, '').trim();
  }
  return levels;
}

function rowsOf(lines: Line[]): Line[] {
  const rows: Line[] = [];
  for (const { text, number } of lines) {
    for (const [packed] of text.trimEnd().matchAll(/[^|]+/g)) {
      let width = 0;
      const row = packed.replace(/(\d+)(\D?)/g, (_, run, symbol) => {
        width += Number(run);
        if (width > limits.sceneSide)
          throw pastLimit(`Line ${number} is too long for the limit of 4,096 cells a side.`);
        return symbol.repeat(Number(run));
      });
      rows.push({ text: row.replace(/[-_]/g, ' '), number });
      checkMapSize(Math.max(row.length, 1), rows.length);
    }
  }
  return rows;
}

function openLevel({ lines }: Level): Reader {
  const margin = lines.reduce((least, { text }) => Math.min(least, indentOf(text)), Infinity);
  const rows = rowsOf(lines.map(({ text, number }) => ({ text: text.slice(margin), number })));
  const width = Math.max(...rows.map(({ text }) => text.length));
  const table = new Table();
  for (const { text, number } of rows) table.addRow(text.padEnd(width), `Line ${number}`);
  return tableReader('Sokoban level', table, [], () => sokoban);
}

/** Undefined for other text. A level has a player, and as many goals as boxes. */
export function openSokoban(text: string): Reader | undefined {
  if (!/[$*]/.test(text) || !/[@+]/.test(text)) return undefined;
  const all = levelsIn(singleSpaced(linesOf(text, 500_000, '500,000 lines of Sokoban levels')));
  if (!all.some(({ lines }) => lines.length <= limits.sceneSide && isPuzzle(lines))) return undefined;
  // A line of # alone is a rule in a comment.
  const levels = all.filter(({ lines }) => lines.some((line) => /[@+$*.]/.test(line.text)));
  return {
    format: 'Sokoban level',
    read: (options) => readOneLevel(levels, options, (level) => openLevel(level).read(options)),
  };
}
