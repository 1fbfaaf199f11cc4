// Moving AI .scen files: after a version line, one start and goal on each line.
import { counted } from '../engine/counted';
import type { Point, SceneAgent, TileMap } from '../engine/scene-types';
import { filledLines, type Line } from './lines';
import { malformed, quote, unsupported } from './words';

export interface Problem {
  line: number;
  bucket: number;
  size: Point;
  start: Point;
  goal: Point;
}

export const isScenario = (text: string) => /^\s*"?version/i.test(text);

function fieldsOf(text: string): string[] {
  const separator = [/;/, /\t/, /,/].find((mark) => mark.test(text.trim())) ?? /\s+/;
  const all = text.split(separator).map((field) => field.replaceAll('"', '').trim());
  return all.filter((field) => field !== '');
}

function readProblem({ text, number }: Line): Problem {
  const all = fieldsOf(text);
  // Counted from the end, since the map's path may hold spaces.
  const numbers = [all[0], ...all.slice(-7, -1)].map(Number);
  if (all.length < 9 || !numbers.every((value) => Number.isInteger(value) && value >= 0)) {
    const expected = 'bucket, map, width, height, start x, start y, goal x, goal y and length';
    throw malformed(`Line ${number} of the scenario must hold nine fields: ${expected}.`);
  }
  const [bucket, width, height, x, y, goalX, goalY] = numbers;
  return { line: number, bucket, size: [width, height], start: [x, y], goal: [goalX, goalY] };
}

export function readScenario(text: string): Problem[] {
  const [header, ...lines] = filledLines(text, 500_000, '500,000 problems');
  if (!isScenario(text)) throw malformed('A scenario must start with the line "version 1".');
  const version = header.text.replace(/version|[\s",;]/gi, '');
  if (Number(version) !== 1) {
    throw unsupported(`The scenario has version ${quote(version)}; Headoff reads version 1.`);
  }
  return lines.filter((line) => /[^\s",;]/.test(line.text)).map(readProblem);
}

function checkFit({ line, size, start, goal }: Problem, width: number, height: number): void {
  if (size[0] !== width || size[1] !== height) {
    const sizes = `a map of ${size.join(' by ')} cells, but this one is ${width} by ${height}`;
    throw unsupported(`Line ${line} of the scenario is for ${sizes}.`);
  }
  if ([start, goal].some(([x, y]) => x >= width || y >= height)) {
    throw malformed(`Line ${line} of the scenario starts or ends outside the map.`);
  }
}

/** Problems sorted from short to long are sampled evenly. Others are taken from the top, as in MAPF. */
function sample(problems: Problem[], wanted: number): Problem[] {
  const isSorted = problems.every((problem, at) => at === 0 || problem.bucket >= problems[at - 1].bucket);
  if (!isSorted || wanted >= problems.length) return problems.slice(0, wanted);
  return Array.from(
    { length: wanted },
    (_, at) => problems[Math.ceil(((at + 1) * problems.length) / wanted) - 1],
  );
}

export function agentsFor(problems: Problem[], map: TileMap, wanted: number) {
  const [width, height] = [map.rows[0].length, map.rows.length];
  for (const problem of problems) checkFit(problem, width, height);
  const open = problems.filter(({ start, goal }) => [start, goal].every(([x, y]) => map.rows[y][x] !== '#'));
  // Fast enough to cross any map in about a quarter of a minute.
  const speed = Math.min(100, Math.max(4, Math.round(Math.max(width, height) / 16)));
  const agents: SceneAgent[] = sample(open, wanted).map(({ line, start, goal }) => ({
    id: `line-${line}`,
    at: start,
    speed,
    task: { type: 'go', to: goal, traffic: 'ignore' },
  }));
  const blocked = problems.length - open.length;
  const notes = [
    `Took ${agents.length} of ${counted(problems.length, 'problem')} as agents, each named after its line.`,
    ...(blocked > 0 ? [`Left out ${counted(blocked, 'problem')} with an end inside a wall.`] : []),
  ];
  return { agents, notes, usable: open.length };
}
