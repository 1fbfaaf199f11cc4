// A rectangle of characters or values, and how each of them becomes a tile.
import { HeadoffError } from '../engine/error';
import type { Reading, Source } from './source';
import type { ImportOptions } from './types';
import { checkMapSize } from './walls';
import { count, malformed, quote, quoteAll, unsupported } from './words';

export interface Row {
  /** Indices into the table's values. */
  cells: Uint8Array;
  /** For messages, such as "Line 3". */
  place: string;
}

const mostValues = 256;

/** One spelling for each value, so that 1, 1.0 and TRUE agree. */
export function spelled(value: string): string {
  const bare = value.normalize('NFKC').trim();
  if (/^(true|false)$/i.test(bare)) return bare.length === 4 ? '1' : '0';
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(bare) ? String(Number(bare.replace(',', '.'))) : bare;
}

export class Table {
  /** Each distinct value once; the empty text stands for a space or an empty cell. */
  readonly values: string[] = [];
  rows: Row[] = [];
  private readonly indices = new Map<string, number>();

  addRow(written: ArrayLike<string>, place: string): void {
    const cells = new Uint8Array(written.length);
    for (let x = 0; x < cells.length; x++) cells[x] = this.indices.get(written[x]) ?? this.learn(written[x]);
    this.rows.push({ cells, place });
  }

  private learn(written: string): number {
    const value = spelled(written);
    if (!this.values.includes(value)) this.values.push(value);
    if (this.values.length > mostValues) {
      throw unsupported(`The file holds more than ${mostValues} different values, so it is not a tile map.`);
    }
    const index = this.values.indexOf(value);
    if (this.indices.size < 16 * mostValues) this.indices.set(written, index);
    return index;
  }
}

/** The tile that a value stands for when the user has not said, or undefined if that is not clear. */
function usualTile(value: string, present: string[]): string | undefined {
  if (present.includes('0') || present.every((other) => other === '1' || other === '')) {
    // Beside zeros, an empty cell is more likely a value that went missing.
    if (value === '') return present.includes('0') ? undefined : '.';
    if (/^\d$/.test(value)) return { 0: '.', 1: '#' }[value];
  }
  if (/^[.#1-9<>^v_=:o]$/.test(value)) return value;
  if (/^[ SG·□⬜]?$/u.test(value)) return '.';
  if (/^[xX+|\-■⬛\u2500-\u2590\u2592\u2593]$/u.test(value)) return '#';
  // Beside walls of #, an @ is usually a roguelike's hero.
  return value === '@' && !present.includes('#') ? '#' : undefined;
}

function checkRectangle(rows: Row[]): void {
  const width = rows[0]?.cells.length ?? 0;
  const odd = rows.find((row) => row.cells.length !== width);
  if (odd) {
    const lengths = `${odd.place} has ${count(odd.cells.length, 'cell')}, but ${rows[0].place.toLowerCase()} has ${width}`;
    throw malformed(`${lengths}. All rows must be equally long, with no other text among them.`);
  }
  checkMapSize(width, rows.length);
}

function tally({ values, rows }: Table): number[] {
  const counts = values.map(() => 0);
  for (const row of rows) for (const index of row.cells) counts[index]++;
  return counts;
}

function askAbout(table: Table, value: string, present: string[]): HeadoffError {
  const index = table.values.indexOf(value);
  const row = table.rows.find(({ cells }) => cells.includes(index));
  const what = value === '' ? 'an empty cell' : quote(value);
  const message = `${row?.place} has ${what}, which could be floor or wall. Say which of ${quoteAll(present)} are walls.`;
  return new HeadoffError('ambiguous', 'walls', message);
}

function describe(present: string[], tileOf: (value: string) => string | undefined): string[] {
  const readAs = (tile: string, meaning: string) => {
    const values = present.filter((value) => value !== tile && tileOf(value) === tile);
    const shown = values.map((value) => value || ' ');
    return values.length > 0 ? [`${quoteAll(shown)} as ${meaning}`] : [];
  };
  const readings = [...readAs('.', 'floor'), ...readAs('#', 'wall')];
  return readings.length > 0 ? [`Read ${readings.join(', and ')}.`] : [];
}

export function tableSource(format: string, table: Table, notes: string[] = []): Source {
  checkRectangle(table.rows);
  const counts = tally(table);
  const countOf = (value: string) => counts[table.values.indexOf(value)];
  const present = table.values.filter(countOf).sort(new Intl.Collator('en', { numeric: true }).compare);

  async function read(options: ImportOptions): Promise<Reading> {
    const walls = options.walls?.map((value) => spelled(String(value)));
    const tileOf = (value: string) =>
      walls ? '.#'[Number(walls.includes(value))] : usualTile(value, present);
    const codes = table.values.map((value) => (tileOf(value) ?? '.').charCodeAt(0));
    const decoder = new TextDecoder();
    const unclear = present.find((value) => !tileOf(value));
    const candidate = (name: string) => ({
      name,
      detail: count(countOf(name), 'cell'),
      chosen: tileOf(name) === '#',
    });
    return {
      map: { rows: table.rows.map(({ cells }) => decoder.decode(cells.map((index) => codes[index]))) },
      notes: [...describe(present, tileOf), ...notes],
      choices: { walls: present.map(candidate) },
      question: unclear === undefined ? undefined : askAbout(table, unclear, present),
    };
  }
  return { format, read };
}
