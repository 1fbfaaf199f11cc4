import { checkFileSize } from '../engine/limits';
import type { Input, Point } from '../engine/scene-types';
import { type BitCoder, IntegerModel } from './range-coder';

/** An input without its tick and its cells. A stroke or a drag is many inputs of one kind. */
export type InputKind = Record<string, unknown>;

/** The least that these take in a scene's JSON, besides the kind itself. */
const bytesPerInput = 10;
const bytesPerCell = 6;

function kindOf(input: Input): InputKind {
  const dropped = input.type === 'paint' ? 'cells' : input.type === 'place' ? 'at' : 'tick';
  return { ...input, tick: undefined, [dropped]: undefined };
}

function cellsOf(input: Input | undefined): Point[] {
  if (input?.type === 'paint') return input.cells;
  return input?.type === 'place' ? [input.at] : [];
}

/** The distinct kinds among the inputs, and which one each input is. */
export function listKinds(inputs: Input[]): { kinds: InputKind[]; indices: number[] } {
  const known = new Map<string, number>();
  const indices = inputs.map((input) => {
    const key = JSON.stringify(kindOf(input));
    if (!known.has(key)) known.set(key, known.size);
    return known.get(key) as number;
  });
  return { kinds: [...known.keys()].map((key) => JSON.parse(key)), indices };
}

/** Codes each cell as a step from the last one, predicted from the step before. */
function cellCoder(coder: BitCoder): (cell: Point) => Point {
  const across = new IntegerModel(coder, 9);
  const down = new IntegerModel(coder, 27);
  let last: Point = [0, 0];
  let heading = 0;
  return (cell) => {
    const dx = across.integer(heading, cell[0] - last[0]);
    const dy = down.integer(heading * 3 + Math.sign(dx) + 1, cell[1] - last[1]);
    heading = (Math.sign(dx) + 1) * 3 + Math.sign(dy) + 1;
    last = [last[0] + dx, last[1] + dy];
    return last;
  };
}

/** Codes the inputs that are `written`, or without those reads them, and returns them. */
export function codeInputs(
  coder: BitCoder,
  kinds: InputKind[],
  written?: { inputs: Input[]; indices: number[] },
): Input[] {
  const numbers = new IntegerModel(coder, 4);
  const codeCell = cellCoder(coder);
  const kindBytes = kinds.map((kind) => JSON.stringify(kind).length + bytesPerInput);
  const count = numbers.integer(0, written?.inputs.length ?? 0);
  const inputs: Input[] = [];
  let [tick, kind, bytes] = [0, 0, 0];
  for (let index = 0; index < count; index++) {
    const source = written?.inputs[index];
    const sourceCells = cellsOf(source);
    tick += numbers.integer(1, (source?.tick ?? 0) - tick);
    kind += numbers.integer(2, (written?.indices[index] ?? 0) - kind);
    const input: InputKind = { ...kinds[kind], tick };
    const length = input.type === 'paint' ? numbers.integer(3, sourceCells.length - 1) + 1 : 0;
    bytes += kindBytes[kind] + Math.abs(length) * bytesPerCell;
    checkFileSize(bytes, 'link');
    if (input.type === 'paint')
      input.cells = Array.from({ length }, (_, at) => codeCell(sourceCells[at] ?? [0, 0]));
    if (input.type === 'place') input.at = codeCell(sourceCells[0] ?? [0, 0]);
    inputs.push(input as unknown as Input);
  }
  return inputs;
}
