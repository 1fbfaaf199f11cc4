// Files that hold several levels, of which one is read.
import { baseName } from './companions';
import type { Draft } from './source';
import type { ImportOptions } from './types';
import { notInFile, quote, quoteAll, sameName } from './words';

export async function readOneLevel<Level extends { name: string }>(
  levels: Level[],
  { level: wanted = 0 }: ImportOptions,
  read: (level: Level) => Draft | Promise<Draft>,
): Promise<Draft> {
  const byName = ({ name }: Level) => [name, baseName(name)].some((own) => sameName(own, String(wanted)));
  const level = typeof wanted === 'number' ? levels[wanted] : levels.find(byName);
  const namesOf = (some: Level[]) => some.map(({ name }) => name);
  if (!level) throw notInFile('level', 'level', String(wanted), namesOf(levels));
  const draft = await read(level);
  if (levels.length === 1) return draft;

  const others = namesOf(levels.filter((other) => other !== level));
  const candidates = levels.map((one) => ({ name: one.name, detail: '', chosen: one === level }));
  return {
    ...draft,
    notes: [`Read the level ${quote(level.name)}, and not ${quoteAll(others)}.`, ...draft.notes],
    choices: { ...draft.choices, levels: candidates },
  };
}
