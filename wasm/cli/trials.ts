import { type Command, Option } from 'commander';
import { loadEngine } from '../api/internal';
import { runTrials } from '../engine/trials';
import { obviousComparison } from '../engine/trials-comparison';
import { trialsCsv } from '../engine/trials-csv';
import { byVariant, meanTime } from '../engine/trials-summary';
import type { TrialResults } from '../engine/trials-types';
import { parseNumber, parseRange } from './arguments';
import { readScene } from './input';
import { type JsonFlag, Progress, print, printJson, save, table } from './output';

interface Flags extends JsonFlag {
  seeds: [first: number, last: number];
  until?: number;
  csv?: boolean;
}

const percent = (share?: number) => (share === undefined ? '-' : `${(100 * share).toFixed(1)}%`);

function summarise({ trials, summary }: TrialResults): string {
  const groups = byVariant(trials);
  const header = ['variant', 'success', 'mean late', 'median', 'worst', 'searches', 'expanded', 'worst seed'];
  const rows = summary.map(({ variant, lateness, ...counts }) => [
    variant || 'as written',
    percent(counts.successes / counts.trials),
    ...[lateness?.mean, lateness?.median, lateness?.worst].map(percent),
    counts.searches.toFixed(1),
    counts.expanded.toFixed(0),
    String(counts.worstSeed),
    meanTime(groups.get(variant) ?? [])?.toFixed(2) ?? '-',
    String(counts.collisions),
  ]);
  return table([[...header, 'mean time', 'collisions'], ...rows]);
}

async function compare(input: string, { seeds: [first, last], until, csv, json }: Flags): Promise<void> {
  const engine = await loadEngine({ scripts: true });
  const written = await readScene(engine, input);
  const scene = { ...written, compare: written.compare ?? obviousComparison(written, engine.catalogue()) };
  const progress = new Progress();
  const onProgress = (done: number, count: number) => progress.show(`Ran ${done} of ${count} seeds`);
  const results = runTrials(engine.core, scene, {
    firstSeed: first,
    count: last - first + 1,
    until,
    onProgress,
  });
  progress.finish();
  if (json) printJson(results);
  else if (csv) await save(trialsCsv(results.trials));
  else print(summarise(results));
}

export function addTrials(program: Command): void {
  const seeds = new Option('--seeds <first-last>', 'the seeds to try; ranges can be run apart and joined');
  program
    .command('trials')
    .description("run a scene's comparison from many seeded starts")
    .argument('<scene>', 'a scene file, a link, or - for standard input')
    .addOption(seeds.argParser(parseRange).default([1, 100], '1-100'))
    .option('--until <seconds>', 'cut each run off at this simulated time', parseNumber)
    .addOption(new Option('--csv', 'print one row for each trial').conflicts('json'))
    .option('--json', 'print each trial and the summary as JSON')
    .action(compare);
}
