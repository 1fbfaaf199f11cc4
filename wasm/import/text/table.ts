// A rectangle of characters or values.
import { counted } from '../../engine/counted';
import { checkMapSize } from '../cells';
import { malformed, unsupported } from '../words';

export interface Row {
  /** Indices into the table's values. */
  cells: Uint16Array;
  /** For messages, such as "Line 3". */
  place: string;
}

const mostValues = 16_384;

/** One spelling for each value, so that 1, 1.0 and TRUE agree. */
export function spelled(value: string): string {
  const bare = value
    .normalize('NFKC')
    .trim()
    .replace(/^−(?=\d)/, '-');
  if (/^(true|false)$/i.test(bare)) return bare.length === 4 ? '1' : '0';
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(bare) ? String(Number(bare.replace(',', '.'))) : bare;
}

export class Table {
  /** Each distinct value once; the empty text stands for a space or an empty cell. */
  readonly values: string[] = [];
  rows: Row[] = [];
  private readonly byValue = new Map<string, number>();
  private readonly bySpelling = new Map<string, number>();

  get width(): number {
    return this.rows[0]?.cells.length ?? 0;
  }

  addRow(written: ArrayLike<string>, place: string): void {
    const cells = new Uint16Array(written.length);
    for (let x = 0; x < cells.length; x++)
      cells[x] = this.bySpelling.get(written[x]) ?? this.learn(written[x]);
    this.rows.push({ cells, place });
  }

  valuesOf({ cells }: Row): string[] {
    return Array.from(cells, (index) => this.values[index]);
  }

  /** How often each value occurs, for those that do, in the order of their names. */
  tally(): Map<string, number> {
    const counts = this.values.map(() => 0);
    for (const row of this.rows) for (const index of row.cells) counts[index]++;
    const { compare } = new Intl.Collator('en', { numeric: true });
    const entries = this.values.map((value, index): [string, number] => [value, counts[index]]);
    return new Map(entries.filter(([, number]) => number > 0).sort(([a], [b]) => compare(a, b)));
  }

  checkRectangle(): void {
    const { rows, width } = this;
    const odd = rows.find((row) => row.cells.length !== width);
    if (odd) {
      const lengths = `${odd.place} has ${counted(odd.cells.length, 'cell')}, but ${rows[0].place.toLowerCase()} has ${width}`;
      throw malformed(`${lengths}. All rows must be equally long, with no other text among them.`);
    }
    checkMapSize(width, rows.length);
  }

  private learn(written: string): number {
    const value = spelled(written);
    const index = this.byValue.get(value) ?? this.values.push(value) - 1;
    if (index >= mostValues) {
      throw unsupported('The file holds more than 16,384 different values, so it is not a tile map.');
    }
    this.byValue.set(value, index);
    if (this.bySpelling.size < 4 * mostValues) this.bySpelling.set(written, index);
    return index;
  }
}
