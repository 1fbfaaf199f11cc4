import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { type EngineInternals, loadEngine } from '../api/internal';
import { HeadoffError } from '../engine/error';
import type { Scene } from '../engine/scene-types';
import { writeMovingAiMap } from '../import/write-map';
import { withImportFlags } from './arguments';
import { type ImportFlags, readSceneOrLevel } from './input';
import { type JsonFlag, printJson, save, warn } from './output';

type Format = 'scene' | 'map' | 'ascii';

interface Flags extends JsonFlag, ImportFlags {
  to?: Format;
}

const formatOfExtension: Record<string, Format> = { '.json': 'scene', '.map': 'map', '.txt': 'ascii' };

function formatFor(output: string): Format {
  const format = output === '-' ? 'scene' : formatOfExtension[extname(output).toLowerCase()];
  if (format) return format;
  const message = `The name ${output} does not say what to write. End it in .json, .map or .txt, or give --to.`;
  throw new HeadoffError('invalid', 'output', message);
}

function write(engine: EngineInternals, scene: Scene, format: Format): { text: string; notes: string[] } {
  if (format === 'scene') return { text: `${JSON.stringify(engine.readScene(scene), null, 2)}\n`, notes: [] };
  const { text, notes } =
    format === 'map' ? writeMovingAiMap(scene.map) : { text: `${scene.map.rows.join('\n')}\n`, notes: [] };
  if (format === 'ascii' && scene.map.legend) notes.push("Left out the map's legend.");
  if (scene.agents?.length || scene.shapes) notes.push('Wrote the tiles alone, without agents or shapes.');
  return { text, notes };
}

async function convert(input: string, output: string, flags: Flags): Promise<void> {
  const format = flags.to ?? formatFor(output);
  const engine = await loadEngine();
  const { scene, notes: onReading } = await readSceneOrLevel(engine, input, flags);
  const { text, notes: onWriting } = write(engine, scene, format);
  const notes = [...onReading, ...onWriting];
  const isPrinted = output === '-';
  if (!(flags.json && isPrinted)) await save(text, output);
  if (!flags.json) return warn(...notes);
  const content = format === 'scene' ? { scene: JSON.parse(text) } : { text };
  const { rows } = scene.map;
  printJson({ width: rows[0].length, height: rows.length, notes, ...(isPrinted ? content : { output }) });
}

export function addConvert(program: Command): void {
  const to = new Option('--to <format>', "what to write; by default, as the output's name says, or a scene");
  const command = program
    .command('convert')
    .description('turn a level file, an image or a link into a scene, a .map or ASCII')
    .argument('<input>', 'a level file, a scene, a link, or - for standard input')
    .argument('[output]', 'a .json, .map or .txt file, or - for standard output', '-')
    .addOption(to.choices(Object.values(formatOfExtension)))
    .option('--json', 'print the size, the notes and the result as JSON');
  withImportFlags(command).action(convert);
}
