import { counted } from '../engine/counted';
import type { Scene, TileMap } from '../engine/scene-types';
import { named } from './words';

export interface Written {
  text: string;
  /** What the format cannot hold. */
  notes: string[];
}

const standardObstacles = '_=:o';
/** What is on a scene's map, by the word for one of it. */
const countedKeys = {
  shapes: 'shape',
  doors: 'door',
  boxes: 'box',
  crowds: 'crowd',
  agents: 'agent',
  inputs: 'recorded input',
};
/** These only describe a scene or its run. */
const harmlessKeys = [
  'format',
  'title',
  'description',
  'topic',
  'seed',
  'map',
  'view',
  'compare',
  'collisions',
];

function noteOthers(scene: Scene): string[] {
  const tallies = Object.entries(countedKeys).flatMap(([key, noun]) => {
    const items = scene[key];
    return Array.isArray(items) && items.length > 0 ? [counted(items.length, noun)] : [];
  });
  const others = Object.keys(scene)
    .filter((key) => scene[key] !== undefined && !harmlessKeys.includes(key) && !(key in countedKeys))
    .map((key) => `the ${key}`);
  const lost = new Intl.ListFormat('en-GB').format([...tallies, ...others]);
  return lost ? [`Wrote the tiles alone, without ${lost}. A scene file keeps everything.`] : [];
}

const hasOwnMoves = ({ moves, corners = 'never' }: TileMap) => moves === 4 || corners !== 'never';

export function writeRows(scene: Scene): Written {
  const { map } = scene;
  const notes = [
    ...(map.legend ? ["Left out the map's legend."] : []),
    ...(hasOwnMoves(map) ? ["Left out the map's rules for moves and corners."] : []),
  ];
  return { text: `${map.rows.join('\n')}\n`, notes: [...noteOthers(scene), ...notes] };
}

/** A Moving AI .map knows only floor and wall. */
export function writeMovingAiMap(scene: Scene): Written {
  const { map } = scene;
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
  const notes = noteOthers(scene);
  if (obstacles.length > 0) notes.push(`Wrote the obstacle ${named('tile', obstacles)} as wall.`);
  if (special.length > 0) notes.push(`Wrote the ${named('tile', special)} as plain floor.`);
  if (hasOwnMoves(map)) {
    notes.push('A .map always has 8 moves and no cut corners, unlike this map.');
  }

  const header = ['type octile', `height ${rows.length}`, `width ${rows[0].length}`, 'map'];
  const terrain = rows.map((row) => Array.from(row, (symbol) => (blocked.has(symbol) ? '@' : '.')).join(''));
  return { text: `${[...header, ...terrain].join('\n')}\n`, notes };
}
