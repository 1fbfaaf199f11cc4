#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addConvert } from './convert';
import { addDraw } from './draw';
import { describe } from './failures';
import { addLink } from './link';
import { addMark } from './mark';
import { exitCodes, printJson, warn } from './output';
import { addPath } from './path';
import { addServe } from './playground';
import { addRun } from './run';
import { addTrials } from './trials';

const epilogue = `
Exit codes: 0 done, 1 no path, 2 bad arguments, bad input or a refusal by the system, 3 a fault in Headoff.

Examples:
  headoff run chase.json --events
  headoff path level.tmx 0,0 12,7 --layer walls --draw
  headoff trials chase.json --seeds 1-500 --csv
  headoff draw chase.json chase.svg --at 2.5
  headoff mark breadth-first submissions/ --seeds 1001-1020 --csv
  headoff convert plan.png plan.json --cell-size 8`;

/** The flag that gives each import option, for messages that ask for one. */
const flagOfField: Record<string, string> = {
  layers: '--layer NAME, or --role NAME=ROLE',
  walls: '--wall VALUE, or --role VALUE=ROLE',
  subdivide: '--subdivide CELLS',
  files: '--with FILE',
};

function fail(error: unknown, args: string[]): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const failure = describe(error);
  process.exitCode = ['internal', 'load'].includes(failure.code) ? exitCodes.fault : exitCodes.badInput;
  if (args.includes('--json')) printJson({ error: failure });
  const flag = Object.hasOwn(flagOfField, failure.field) ? ` (${flagOfField[failure.field]})` : '';
  // Commander has already said what was wrong.
  if (failure.code !== 'usage') warn(`error: ${failure.message}${flag}`);
}

const program = new Command('headoff')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see what is accepted.')
  .addHelpText('after', epilogue)
  .exitOverride();
for (const add of [addServe, addRun, addPath, addTrials, addMark, addConvert, addDraw, addLink]) add(program);

const args = process.argv.slice(2);

// Node's own exit code for an unhandled error is 1, which here means that there is no path.
process.on('uncaughtException', (error) => {
  fail(error, args);
  process.exit();
});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early. Otherwise the failure cannot be printed as JSON either.
  if (error.code !== 'EPIPE') fail(error, []);
  process.exit();
});
// Notes that cannot be written do not change the result.
process.stderr.on('error', () => {});

// Commander's own default command would take a misspelt command for an argument, and suggest nothing.
const namesNoCommand = args.length === 0 || /^(-p|--port|--json)/.test(args[0]);
const isServing = namesNoCommand && !program.commands.some((command) => args.includes(command.name()));
await program
  .parseAsync(isServing ? ['serve', ...args] : args, { from: 'user' })
  .catch((error) => fail(error, args));
