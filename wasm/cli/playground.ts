import { join } from 'node:path';
import type { Command } from 'commander';
import { parsePort } from './arguments';
import { type JsonFlag, print, printJson } from './output';
import { defaultPort, serveFolder } from './serve';

async function serve({ port, json }: JsonFlag & { port?: number }): Promise<void> {
  // This file is bundled into dist/package.
  const { url } = await serveFolder(join(import.meta.dirname, '..', 'site'), port);
  if (json) printJson({ url });
  else print(`The playground is at ${url}\nPress Ctrl+C to stop.`);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the playground on this machine (the default)')
    .option(
      '-p, --port <number>',
      `0 for any free one (default: ${defaultPort}, or any if that is taken)`,
      parsePort,
    )
    .option('--json', 'print the address as JSON')
    .action(serve);
}
