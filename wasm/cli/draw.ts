import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { compose, isAmong, keeping } from '../../web/editor/compose';
import { Editor } from '../../web/editor/editor';
import { roles } from '../../web/render/roles';
import { cropped, shotOf, svgOf } from '../../web/render/shot';
import { darkTheme, lightTheme } from '../../web/render/theme';
import { loadEngine } from '../api/internal';
import { HeadoffError } from '../engine/error';
import { tickAt } from '../engine/scenes';
import { parseNumber, withImportFlags } from './arguments';
import { type ImportFlags, readSceneOrLevel } from './input';
import { type JsonFlag, Progress, printJson, save, warn } from './output';

interface Flags extends JsonFlag, ImportFlags {
  at: number;
  size: number;
  theme: 'light' | 'dark';
  overlays?: string[];
}

const [smallestSize, largestSize] = [100, 10_000];

function parseSize(text: string): number {
  const size = parseNumber(text);
  if (size < smallestSize || size > largestSize)
    throw new InvalidArgumentError(`It must be from ${smallestSize} to ${largestSize}.`);
  return Math.round(size);
}

function parseRoles(text: string): string[] {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (names.some((name) => !roles.some((role) => role === name)))
    throw new InvalidArgumentError(`The overlays are ${roles.join(', ')}.`);
  return names;
}

function playTo(editor: Editor, seconds: number): void {
  const progress = new Progress();
  editor.seek(seconds);
  editor.update(0, () => {
    progress.show(`Simulating up to ${seconds} s`);
    return true;
  });
  progress.finish();
}

async function draw(input: string, output: string | undefined, flags: Flags): Promise<void> {
  const isFile = output !== undefined && output !== '-';
  if (isFile && !['.svg', ''].includes(extname(output).toLowerCase()))
    throw new HeadoffError('invalid', 'output', `The picture is SVG, so ${output} must end in .svg.`);
  const engine = await loadEngine({ scripts: true });
  tickAt(engine.core, flags.at, 'at');
  const { scene, notes } = await readSceneOrLevel(engine, input, flags);
  const editor = new Editor(engine, engine.readScene(scene));
  editor.theme = flags.theme === 'dark' ? darkTheme : lightTheme;
  playTo(editor, flags.at);
  const overlays = flags.overlays ?? scene.view?.overlays;
  const picture = keeping(compose(editor, flags.at), (shape) => isAmong(shape, overlays));
  const shot = cropped(shotOf(picture, { width: flags.size, height: flags.size }));
  const svg = svgOf(shot, scene);
  if (isFile || !flags.json) await save(svg, output);
  if (!flags.json) return warn(...notes);
  printJson({
    ...(isFile ? { output } : { svg }),
    width: shot.width,
    height: shot.height,
    time: editor.time,
    notes,
  });
}

export function addDraw(program: Command): void {
  const command = program
    .command('draw')
    .description('draw one moment of a scene as SVG')
    .argument('<scene>', 'a scene, a link, a level file, or - for standard input')
    .argument('[output]', 'an .svg file (default: standard output)')
    .option('--at <seconds>', 'the moment to draw', parseNumber, 0)
    .option('--size <pixels>', 'the greatest width and height', parseSize, 800)
    .addOption(new Option('--theme <name>', 'the colours').choices(['light', 'dark']).default('light'))
    .option('--overlays <roles>', "such as path,goal (default: the scene's own, or all)", parseRoles)
    .option('--json', 'say what was drawn as JSON');
  withImportFlags(command).action(draw);
}
