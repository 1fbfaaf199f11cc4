// Moves a scene on to another map.
import type { Point, RouteStop, Scene, SceneAgent, TileMap } from '../../../wasm/engine/scene-types';

/** Keys that hold no places, and so survive a change of map. */
const placeless = ['format', 'title', 'description', 'topic', 'seed', 'compare', 'view', 'minds'];

/** Square rings round the cell, outwards, until one has floor that is not taken. */
function nearestFree(rows: string[], [x, y]: Point, taken: Set<string>): Point {
  for (let ring = 0; ring < Math.max(rows.length, rows[0].length); ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        if (rows[y + dy]?.[x + dx] === '.' && !taken.has(`${x + dx},${y + dy}`)) return [x + dx, y + dy];
      }
    }
  }
  return taken.size > 0 ? nearestFree(rows, [x, y], new Set()) : [x, y];
}

/** Gives the floor cell at about the same part of the new map. Places that differed still differ. */
function mover(from: string[], to: string[]): (place: Point) => Point {
  const moved = new Map<string, Point>();
  const taken = new Set<string>();
  const scaled = (value: number, before: number, after: number) =>
    Math.round((value * (after - 1)) / (before - 1 || 1));
  return ([x, y]) => {
    const wanted: Point = [scaled(x, from[0].length, to[0].length), scaled(y, from.length, to.length)];
    const place = moved.get(`${x},${y}`) ?? nearestFree(to, wanted, taken);
    moved.set(`${x},${y}`, place);
    taken.add(String(place));
    return place;
  };
}

function movedAgent(agent: SceneAgent, move: (place: Point) => Point): SceneAgent {
  const at = move(agent.at);
  const { task } = agent;
  const moveStop = (stop: RouteStop) => (Array.isArray(stop) ? move(stop) : { ...stop, at: move(stop.at) });
  return {
    ...agent,
    at,
    task: task && { ...task, to: task.to && move(task.to), through: task.through?.map(moveStop) },
  };
}

/** The agents come along, and a scene without any gets a walker. What was placed on the old map stays behind. */
export function rehoused(scene: Scene, generated: TileMap): Scene {
  const { rows, moves, corners } = scene.map;
  const corner: Point = [rows[0].length - 1, rows.length - 1];
  const walker: SceneAgent = {
    id: 'walker',
    at: [0, 0],
    task: { type: 'go', to: corner, algorithm: 'astar' },
  };
  const move = mover(rows, generated.rows);
  const agents = (scene.agents?.length ? scene.agents : [walker]).map((agent) => movedAgent(agent, move));
  const kept = Object.fromEntries(Object.entries(scene).filter(([key]) => placeless.includes(key)));
  return { ...kept, format: 1, map: { ...generated, moves, corners }, agents };
}
