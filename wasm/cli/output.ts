// Results go to standard output; notes, progress and errors to standard error.
import { statSync } from 'node:fs';
import { access, chmod, constants, realpath, rename, rm, writeFile } from 'node:fs/promises';

export const exitCodes = { noPath: 1, badInput: 2, fault: 3 };

export interface JsonFlag {
  json?: boolean;
}

/** Text from a file must not be able to steer the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function warn(...lines: string[]): void {
  for (const line of lines) process.stderr.write(`${printable(line)}\n`);
}

/** An earlier file stays whole until the new one is, whatever becomes of the disk. */
async function replaceFile(path: string, text: string): Promise<void> {
  const earlier = statSync(path, { throwIfNoEntry: false });
  if (earlier && !earlier.isFile()) return writeFile(path, text);
  if (earlier) await access(path, constants.W_OK);
  const target = earlier ? await realpath(path) : path;
  const draft = `${target}.${process.pid}.part`;
  try {
    await writeFile(draft, text);
    if (earlier) await chmod(draft, earlier.mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Without a path, or with "-", writes to standard output. */
export async function save(text: string, path?: string): Promise<void> {
  if (path === undefined || path === '-') process.stdout.write(text);
  else await replaceFile(path, text).catch((error) => Promise.reject(Object.assign(error, { path })));
}

/** Aligns the first column to the left, and the others to the right. */
export function table(rows: string[][]): string {
  const widths = rows[0].map((_, at) => rows.reduce((widest, row) => Math.max(widest, row[at].length), 0));
  const align = (cell: string, at: number) =>
    at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return rows.map((row) => row.map(align).join('  ')).join('\n');
}

/** Says how far long work has come: on one line in a terminal, and now and then in a log. */
export class Progress {
  private readonly inTerminal = process.stderr.isTTY;
  private due = performance.now() + 1000;

  show(text: string): void {
    if (performance.now() < this.due) return;
    this.due = performance.now() + (this.inTerminal ? 100 : 5000);
    process.stderr.write(this.inTerminal ? `\r\x1b[K${text}` : `${text}\n`);
  }

  finish(): void {
    if (this.inTerminal) process.stderr.write('\r\x1b[K');
  }
}
