import type { TileMap } from '../engine/scene-types';
import { named } from './words';

const standardObstacles = '_=:o';

/** The map as a Moving AI .map, which knows only floor and wall, with notes on what that loses. */
export function writeMovingAiMap(map: TileMap): { text: string; notes: string[] } {
  const { rows, legend = {} } = map;
  const symbols = new Set<string>();
  for (const row of rows) for (const symbol of row) symbols.add(symbol);
  const isWall = (symbol: string) => legend[symbol]?.wall ?? symbol === '#';
  const isObstacle = (symbol: string) =>
    legend[symbol]?.difficulty
      ? Object.keys(legend[symbol].difficulty).length > 0
      : standardObstacles.includes(symbol);
  const blocked = new Set([...symbols].filter((symbol) => isWall(symbol) || isObstacle(symbol)));

  const obstacles = [...blocked].filter((symbol) => !isWall(symbol));
  const special = [...symbols].filter((symbol) => !blocked.has(symbol) && (symbol !== '.' || legend['.']));
  const notes: string[] = [];
  if (obstacles.length > 0) notes.push(`Wrote the obstacle ${named('tile', obstacles)} as wall.`);
  if (special.length > 0) notes.push(`Wrote the ${named('tile', special)} as plain floor.`);
  if (map.moves === 4 || (map.corners ?? 'never') !== 'never') {
    notes.push('A .map always has 8 moves and no cut corners, unlike this map.');
  }

  const header = ['type octile', `height ${rows.length}`, `width ${rows[0].length}`, 'map'];
  const terrain = rows.map((row) => Array.from(row, (symbol) => (blocked.has(symbol) ? '@' : '.')).join(''));
  return { text: `${[...header, ...terrain].join('\n')}\n`, notes };
}
