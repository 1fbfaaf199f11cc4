import type { Command } from 'commander';
import { loadEngine } from '../api/internal';
import { createGrid, type PathOptions, type PathResult, type PathStatus } from '../engine/grid';
import type { MoveRules, Point } from '../engine/scene-types';
import { parseLevels, parseNumber, parsePoint, withImportFlags } from './arguments';
import { type ImportFlags, readSceneOrLevel } from './input';
import { exitCodes, type JsonFlag, print, printJson, warn } from './output';

interface Flags extends JsonFlag, ImportFlags, MoveRules, PathOptions {
  draw?: boolean;
}

const verdicts: Record<PathStatus, string> = {
  found: 'Found a path',
  partial: 'The goal is out of reach. Found a path to the nearest cell',
  unreachable: 'No path: the goal cannot be reached.',
  'start-blocked': 'No path: the start is blocked.',
  'goal-blocked': 'No path: the goal is blocked.',
};

function describe({ status, cost, path, waypoints, expanded }: PathResult): string {
  if (path.length === 0) return verdicts[status];
  const figures = `cost ${Number(cost.toFixed(4))}, ${path.length} cells, ${expanded} expanded`;
  return `${verdicts[status]}: ${figures}.\n${waypoints.join(' ')}`;
}

function drawn(rows: string[], path: Point[]): string {
  const cells = rows.map((row) => [...row]);
  for (const [x, y] of path) cells[y][x] = '*';
  return cells.map((row) => row.join('')).join('\n');
}

async function findPath(input: string, from: Point, to: Point, flags: Flags): Promise<void> {
  const engine = await loadEngine();
  const { scene, notes } = await readSceneOrLevel(engine, input, flags);
  if (scene.shapes || scene.doors)
    notes.push("Searched the tiles alone, without the scene's shapes or doors.");
  const { moves = scene.map.moves, corners = scene.map.corners } = flags;
  const { algorithm, heuristic, weight, partial, smooth, size, abilities } = flags;
  const grid = createGrid(engine.core, { ...scene.map, moves, corners });
  const result = grid.findPath(from, to, { algorithm, heuristic, weight, partial, smooth, size, abilities });
  grid.dispose();
  if (result.gaveUp) notes.push('IDA* gave up at its limit of a million expansions, and A* answered.');

  const { status, cost, waypoints, path, directions, expanded } = result;
  if (path.length === 0) process.exitCode = exitCodes.noPath;
  if (flags.json) return printJson({ status, cost, waypoints, path, directions, expanded, notes });
  warn(...notes);
  print(describe(result));
  if (flags.draw) print(`\n${drawn(scene.map.rows, path)}`);
}

export function addPath(program: Command): void {
  const command = program
    .command('path')
    .description('find a path on a map')
    .argument('<map>', 'a level file, a scene, a link, or - for standard input')
    .argument('<from>', 'the start as x,y, from the top left', parsePoint)
    .argument('<to>', 'the goal as x,y', parsePoint)
    .option(
      '--algorithm <name>',
      'auto (the default), bfs, dijkstra, greedy, astar, jps, theta, bidirectional, ida, hpa or polyanya',
    )
    .option('--heuristic <name>', 'octile, euclidean, manhattan, chebyshev or zero')
    .option('--weight <factor>', 'multiplies the heuristic', parseNumber)
    .option('--partial', 'without a path, go as near as possible')
    .option('--smooth', 'replace runs of steps with straight lines')
    .option('--size <cells>', 'the side of a square agent', parseNumber)
    .option('--abilities <list>', 'such as jump=1,crawl=2', parseLevels)
    .option('--moves <4|8>', 'without or with diagonals', parseNumber)
    .option('--corners <rule>', 'when a diagonal may cut a corner: never, one or always')
    .option('--draw', 'print the map with the path on it')
    .option('--json', 'print the result as JSON');
  withImportFlags(command).action(findPath);
}
