import type { Point, Scene, SceneAgent, Tile, TileMap } from '../../../wasm/engine/scene-types';
import type { SceneGraph } from '../../editor/graph';
import { withNotesMoved } from '../../editor/notes';
import { FloorPlan, type Move, withCrowdAreasMoved, withFloorPlacesMoved } from '../../editor/places';

const generatedTiles: Record<string, Tile> = { '#': { wall: true } };

/** To the same part of the other map. */
function scaling(from: string[], to: string[]): Move {
  const scaled = (value: number, before: number, after: number) =>
    Math.min(Math.max(Math.round((value * (after - 1)) / (before - 1 || 1)), 0), after - 1);
  return ([x, y]) => [scaled(x, from[0].length, to[0].length), scaled(y, from.length, to.length)];
}

function walkerAcross({ rows }: TileMap): SceneAgent {
  const corner: Point = [rows[0].length - 1, rows.length - 1];
  return { id: 'walker', at: [0, 0], task: { type: 'go', to: corner, algorithm: 'astar' } };
}

/** The graph stays behind, so one who walks it heads for the place of its node. */
function withGoalCell(agent: SceneAgent, graph: SceneGraph | undefined): SceneAgent {
  const { task } = agent;
  if (task?.type !== 'go' || Array.isArray(task.to)) return agent;
  return {
    ...agent,
    task: { ...task, to: graph?.nodes.find(({ id }) => String(id) === String(task.to))?.at },
  };
}

/** Agents, crowds, their goals and notes come along, and a scene with none gets a walker. Scenery stays behind. */
export function withMapReplaced(scene: Scene, generated: TileMap): Scene {
  const { map, doors, boxes, shapes, graph, inputs, ...kept } = scene;
  const own = scene.agents?.map((agent) => withGoalCell(agent, graph as SceneGraph | undefined));
  const agents = own?.length || scene.crowds ? own : [walkerAcross(map)];
  const replaced = { ...kept, agents, map: { ...generated, moves: map.moves, corners: map.corners } };
  const scale = scaling(map.rows, generated.rows);
  const floorPlan = new FloorPlan(generated.rows, generatedTiles);
  const toFloor: Move = (place) => floorPlan.cellFor(place, scale(place));
  return withFloorPlacesMoved(withCrowdAreasMoved(withNotesMoved(replaced, scale), scale), toFloor);
}
