import type { Command } from 'commander';
import { loadEngine } from '../api/internal';
import { withImportFlags } from './arguments';
import { type ImportFlags, readSceneOrLevel } from './input';
import { type JsonFlag, print, printJson, warn } from './output';

interface Flags extends JsonFlag, ImportFlags {
  base?: string;
}

const longestInChat = 2000;

async function makeLink(input: string, flags: Flags): Promise<void> {
  const engine = await loadEngine();
  const { scene, notes } = await readSceneOrLevel(engine, input, flags);
  const link = (flags.base ?? '').split('#')[0] + (await engine.toLink(scene));
  if (link.length > longestInChat) {
    notes.push(`The link has ${link.length} characters. Chat apps may cut it off near ${longestInChat}.`);
  }
  if (flags.json) return printJson({ link, notes });
  warn(...notes);
  print(link);
}

export function addLink(program: Command): void {
  const command = program
    .command('link')
    .description('print the link that holds a scene; convert turns a link back into one')
    .argument('<scene>', 'a scene, a level file, or - for standard input')
    .option('--base <url>', 'the address of a playground, to put before the #')
    .option('--json', 'print the link as JSON');
  withImportFlags(command).action(makeLink);
}
