import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { type EngineInternals, loadEngine } from '../api/internal';
import { gradeOf, pointsOf } from '../challenge/grade';
import { ladder } from '../challenge/ladder';
import { challengeFromLink } from '../challenge/link';
import { caseName, caseScene, Marker } from '../challenge/marker';
import { checkRunCount, readChallenge } from '../challenge/read';
import type { Challenge, Measures, Result } from '../challenge/types';
import { demandOf, findingFor, verdictOn } from '../challenge/words';
import { readInteger } from '../engine/arguments';
import { csvOf } from '../engine/csv';
import { HeadoffError } from '../engine/error';
import { textOf } from '../import/options';
import { parseRange } from './arguments';
import { describe } from './failures';
import { isFile, isLink, readBytes } from './input';
import { type JsonFlag, Progress, print, printJson, save } from './output';
import { readSubmission, submissionsAt } from './submissions';

interface Flags extends JsonFlag {
  seeds?: [first: number, last: number];
  base?: string;
  csv?: boolean;
}

/** A file that could not be run has only the required fields. */
interface Row extends Partial<Measures> {
  file: string;
  marks: number;
  outOf: number;
  runs: number;
  missed?: string;
  worstCase?: string;
  message: string;
  replay?: string;
}

const columns: (keyof Row)[] = [
  'file',
  'marks',
  'outOf',
  'runs',
  'success',
  'meanLateness',
  'worstLateness',
  'effort',
  'collisions',
  'missed',
  'worstCase',
  'message',
  'replay',
];

const rounded = (value: number | null) => value && Number(value.toFixed(4));

async function openChallenge({ core }: EngineInternals, input: string): Promise<Challenge> {
  if (isLink(input)) return challengeFromLink(core, input);
  if (isFile(input) || !/^\w[\w-]*$/.test(input)) return readChallenge(core, textOf(await readBytes(input)));
  if (ladder.has(input)) return readChallenge(core, ladder.get(input));
  const names = [...ladder.keys()].join(', ');
  throw new HeadoffError(
    'invalid',
    'challenge',
    `"${input}" is neither a file nor one of the ladder: ${names}.`,
  );
}

function withFurtherSeeds(challenge: Challenge, [first, last]: [number, number]): Challenge {
  const count = last - first + 1;
  checkRunCount(challenge.scenes.length, challenge.seeds.length + count);
  const further = Array.from({ length: count }, (_, index) => readInteger(first + index, 'seeds'));
  return { ...challenge, seeds: [...new Set([...challenge.seeds, ...further])] };
}

/** Marks one file after another, and lets nothing that one of them does reach the next. */
class Examiner {
  private engine: EngineInternals;
  private marker: Marker;
  private readonly challenge: Challenge;
  private readonly base: string;

  constructor(engine: EngineInternals, challenge: Challenge, base: string) {
    this.engine = engine;
    this.challenge = challenge;
    this.base = base;
    this.marker = new Marker(engine.core, challenge);
  }

  async rowFor(file: string, onRun: () => void): Promise<Row> {
    try {
      return await this.mark(file, await readSubmission(file), onRun);
    } catch (error) {
      const { code, message } = describe(error);
      if (code === 'internal') await this.replaceEngine();
      return { file, marks: 0, outOf: pointsOf(this.challenge.marks), runs: 0, message };
    }
  }

  /** After a fault of its own, an engine's memory cannot be trusted. */
  private async replaceEngine(): Promise<void> {
    this.engine = await loadEngine({ scripts: true });
    this.marker = new Marker(this.engine.core, this.challenge);
  }

  private async mark(file: string, code: string, onRun: () => void): Promise<Row> {
    const { challenge, engine } = this;
    const results: Result[] = [];
    for (const result of this.marker.eachResult(code)) {
      results.push(result);
      onRun();
    }
    const grade = gradeOf(challenge, results);
    const missed = challenge.marks.filter((_, index) => !grade.earned[index]);
    const replay = { ...caseScene(engine.core, challenge, grade.worst, code), view: { panels: ['code'] } };
    return {
      file,
      marks: grade.points,
      outOf: grade.outOf,
      runs: results.length,
      success: rounded(grade.success) ?? 0,
      meanLateness: rounded(grade.meanLateness),
      worstLateness: rounded(grade.worstLateness),
      effort: rounded(grade.effort),
      collisions: grade.collisions,
      missed: missed.map((mark) => `${demandOf(mark)} (${findingFor(mark, grade)}).`).join(' '),
      worstCase: caseName(challenge, grade.worst),
      message: verdictOn(grade.worst, challenge.marks),
      replay: this.base + (await engine.toLink(replay)),
    };
  }
}

function inWords({ file, marks, outOf, missed, worstCase, message, replay }: Row): string {
  const lines = [
    missed && `Missed: ${missed}`,
    worstCase ? `Worst: ${worstCase}. ${message}` : message,
    replay,
  ];
  return [`${marks}/${outOf}  ${file}`, ...lines.filter(Boolean)].join('\n     ');
}

async function mark(input: string, paths: string[], { seeds, base = '', csv, json }: Flags): Promise<void> {
  const engine = await loadEngine({ scripts: true });
  const written = await openChallenge(engine, input);
  const challenge = seeds ? withFurtherSeeds(written, seeds) : written;
  const files = submissionsAt(paths).filter((file) => resolve(file) !== resolve(input));
  if (files.length === 0)
    throw new HeadoffError('invalid', 'files', `There is no file to mark in ${paths.join(', ')}.`);
  const examiner = new Examiner(engine, challenge, base.split('#')[0]);
  const progress = new Progress();
  const rows: Row[] = [];
  for (const file of files) {
    rows.push(
      await examiner.rowFor(file, () => progress.show(`Marked ${rows.length} of ${files.length} files`)),
    );
  }
  progress.finish();
  if (json) printJson(rows);
  else if (csv) await save(csvOf(rows, columns));
  else print(rows.map(inWords).join('\n'));
}

export function addMark(program: Command): void {
  program
    .command('mark')
    .description("mark students' answers to a challenge")
    .argument('<challenge>', `a challenge file, a link, or one of: ${[...ladder.keys()].join(', ')}`)
    .argument('<files...>', 'files of JavaScript, or folders of them')
    .option(
      '--seeds <first-last>',
      "further seeds, which students have not seen, beside the challenge's own",
      parseRange,
    )
    .option('--base <url>', 'the address of a playground, to put before each replay link')
    .addOption(new Option('--csv', 'print one row for each file').conflicts('json'))
    .option('--json', 'print the same rows as JSON')
    .action(mark);
}
