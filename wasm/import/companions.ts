// Finds the files that a level refers to among those that were given. Dropped files lose their folders.
import { HeadoffError } from '../engine/error';
import type { Draft } from './source';
import type { FileContent, ImportOptions } from './types';
import { quote, sameName } from './words';

const stepsOf = (path: string) => path.split(/[/\\]/);

export const baseName = (path: string) => stepsOf(path).at(-1) ?? path;

/** The path that a file at `owner` means by `path`. */
export function pathFrom(owner: string, path: string): string {
  if (/^([a-z]:)?[/\\]/i.test(path)) return path;
  const steps: string[] = [];
  for (const step of [...stepsOf(owner).slice(0, -1), ...stepsOf(path)]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** How many steps two paths share at their ends. */
function likeness(one: string, other: string): number {
  const [own, others] = [one, other].map((path) => stepsOf(path.toLowerCase()).reverse());
  const differing = own.findIndex((step, at) => step !== others[at]);
  return differing < 0 ? own.length : differing;
}

/**
 * The file whose name ends most like the path. There is none if two fit equally well, or if it fits one of
 * the level's `otherPaths` as well: either would be a guess.
 */
export function companion(
  files: ImportOptions['files'] = {},
  path: string,
  otherPaths: string[] = [],
): FileContent | undefined {
  if (Object.hasOwn(files, path)) return files[path];
  const names = Object.keys(files);
  const best = names.reduce((most, name) => Math.max(most, likeness(name, path)), 1);
  const [name, ...equals] = names.filter((candidate) => likeness(candidate, path) === best);
  if (name === undefined || equals.length > 0) return undefined;
  const isAnother = (other: string) => !sameName(pathFrom('', other), pathFrom('', path));
  const isClaimed = otherPaths.some((other) => likeness(name, other) >= best && isAnother(other));
  return isClaimed ? undefined : files[name];
}

/** A file that goes with the main one by its kind alone. */
export function fileNamed(pattern: RegExp, files: ImportOptions['files'] = {}): FileContent | undefined {
  return Object.entries(files).find(([name]) => pattern.test(name))?.[1];
}

/** What stands in for a level whose cells are in a file that was not given. */
export function waitingFor(what: string, path: string): Draft {
  const error = new HeadoffError('invalid', 'files', `${what} is kept in ${quote(path)}. Add that file.`);
  return { map: { rows: ['.'] }, notes: [], question: { error, answers: [] }, choices: { missing: [path] } };
}
