import { fstatSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { type EngineInternals, loadEngine } from '../api/internal';
import { HeadoffError } from '../engine/error';
import { type Written, writeMovingAiMap, writeRows } from '../import/write-map';
import { withImportFlags } from './arguments';
import { type ImportFlags, type Input, readSceneOrLevel } from './input';
import { type JsonFlag, printJson, save, warn } from './output';

type Format = 'scene' | 'map' | 'ascii' | 'mesh';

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

function write(engine: EngineInternals, { scene, mesh }: Input, format: Format): Written {
  if (format === 'map') return writeMovingAiMap(scene);
  if (format === 'ascii') return writeRows(scene);
  if (format === 'scene') return { text: `${JSON.stringify(engine.readScene(scene), null, 2)}\n`, notes: [] };
  if (mesh) return { text: `${JSON.stringify(mesh)}\n`, notes: [] };
  throw new HeadoffError('invalid', 'to', 'A mesh is made from a level file, and not from a scene.');
}

/** Only a scene that is written as a scene again loses nothing. */
function refuseToReplace(output: string, { paths, isScene }: Input, format: Format): void {
  if (output === '-' || (isScene && format === 'scene')) return;
  const target = statSync(output, { throwIfNoEntry: false });
  const inputs = paths.map((path) => (path === '-' ? fstatSync(0) : statSync(path)));
  if (target?.isFile() && inputs.some(({ dev, ino }) => dev === target.dev && ino === target.ino)) {
    throw new HeadoffError(
      'invalid',
      'output',
      `Writing ${output} would destroy an input. Choose another name.`,
    );
  }
}

async function convert(input: string, output: string, flags: Flags): Promise<void> {
  const format = flags.to ?? formatFor(output);
  const engine = await loadEngine();
  const read = await readSceneOrLevel(engine, input, { ...flags, mesh: format === 'mesh' });
  refuseToReplace(output, read, format);
  const { text, notes: onWriting } = write(engine, read, format);
  const notes = [...read.notes, ...onWriting];
  const isPrinted = output === '-';
  if (!(flags.json && isPrinted)) await save(text, output);
  if (!flags.json) return warn(...notes);
  const content = format === 'scene' || format === 'mesh' ? { [format]: JSON.parse(text) } : { text };
  const { rows } = read.scene.map;
  printJson({ width: rows[0].length, height: rows.length, notes, ...(isPrinted ? content : { output }) });
}

export function addConvert(program: Command): void {
  const to = new Option('--to <format>', "what to write; by default, as the output's name says, or a scene");
  const command = program
    .command('convert')
    .description('turn a level file, an image or a link into a scene, a .map, ASCII or a mesh')
    .argument('<input>', 'a level file, a scene, a link, or - for standard input')
    .argument('[output]', 'a .json, .map or .txt file, or - for standard output', '-')
    .addOption(to.choices([...Object.values(formatOfExtension), 'mesh']))
    .option('--json', 'print the size, the notes and the result as JSON');
  withImportFlags(command).action(convert);
}
