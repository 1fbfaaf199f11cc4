// The steps that follow every reader.
import type { Point, SceneAgent, TileMap } from '../engine/scene-types';
import { wallRectangles, wallSymbols } from './polygons';
import { Roles } from './roles';
import type { Draft, Reading } from './source';
import { placeAgents } from './starts';
import type { ImportOptions } from './types';

/** A map that is all floor or all wall has most likely been misread. */
export function noteSameness({ map, shapes }: Pick<Draft, 'map' | 'shapes'>): string[] {
  const walls = wallSymbols(map);
  if (!shapes && !map.rows.some((row) => walls.some((symbol) => row.includes(symbol))))
    return ['The map has no walls.'];
  const withoutWalls = (row: string) => walls.reduce((rest, symbol) => rest.replaceAll(symbol, ''), row);
  return map.rows.some(withoutWalls) ? [] : ['The map has no floor.'];
}

function borderOf({ rows }: TileMap): Point[] {
  const [right, bottom] = [rows[0].length - 0.5, rows.length - 0.5];
  return [
    [-0.5, -0.5],
    [right, -0.5],
    [right, bottom],
    [-0.5, bottom],
  ];
}

/** On cells, a shape would be as coarse as before. */
const overMesh = (agent: SceneAgent): SceneAgent =>
  agent.task?.type === 'go' ? { ...agent, task: { ...agent.task, algorithm: 'polyanya' } } : agent;

export function complete(
  { cast, obstacles, faces, objects = [], ...draft }: Draft,
  options: ImportOptions,
): Reading {
  const { map, question } = draft;
  const reading: Reading = {
    cellSize: [1, 1],
    origin: [0, 0],
    ...draft,
    objects: objects.map(({ name, type, at }) => ({ name, type, at })),
  };
  const awaitsFile = question?.error.field === 'files';
  if (awaitsFile) return reading;

  if (!draft.choices.parts) new Roles(options).checkAllMatched('layer or value', []);
  const { agents, notes, choices } = placeAgents(objects, map, options, cast);
  return {
    ...reading,
    notes: [...draft.notes, ...notes, ...noteSameness(draft)],
    choices: { ...draft.choices, ...choices },
    ...(agents.length > 0 && { agents: draft.shapes ? agents.map(overMesh) : agents }),
    ...(options.mesh && {
      mesh: faces ?? { outline: borderOf(map), obstacles: obstacles ?? wallRectangles(map) },
    }),
  };
}
