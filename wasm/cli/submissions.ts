// Students' files: finding them, and reading one.
import { readdirSync, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { challengeLimits } from '../challenge/read';
import { HeadoffError } from '../engine/error';
import { textOf } from '../import/options';

/** What operating systems, archives and editors leave in a folder. */
const litter = /^(\..*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

/** A folder that cannot be listed stands for itself, and so gets a row that says why. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !litter.test(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) =>
        entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
      );
  } catch {
    return [folder];
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The paths in the order given, with each folder replaced by all the files under it, by name. */
export function submissionsAt(paths: string[]): string[] {
  return paths.flatMap((path) => (isFolder(path) ? filesIn(path) : path));
}

const unfit = (reason: string) => new HeadoffError('invalid', 'file', reason);

export async function readSubmission(path: string): Promise<string> {
  const facts = await stat(path);
  // Reading a pipe could wait for ever.
  if (!facts.isFile()) throw unfit('It is not a file that can be read.');
  if (facts.size > challengeLimits.codeBytes) throw unfit('The file is larger than the limit of 100 kB.');
  const code = textOf(await readFile(path));
  if (code.includes('\0'))
    throw unfit('The file is not plain text in UTF-8. Hand in the code itself, saved as that.');
  if (code.trim() === '') throw unfit('The file is empty.');
  return code;
}
