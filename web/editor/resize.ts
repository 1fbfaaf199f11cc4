import type { Point, RouteStop, Scene, SceneAgent } from '../../wasm/engine/scene-types';
import { floor } from './painting';

/** Crops or extends the map at its right and bottom. Agents and their goals are pulled inside. */
export function resized(scene: Scene, width: number, height: number): Scene {
  const rows = Array.from({ length: height }, (_, y) =>
    (scene.map.rows[y] ?? '').slice(0, width).padEnd(width, floor),
  );
  const inside = ([x, y]: Point): Point => {
    const cell: Point = [Math.min(x, width - 1), Math.min(y, height - 1)];
    const row = rows[cell[1]];
    // What was pulled in must not land in a wall.
    if (cell[0] !== x || cell[1] !== y)
      rows[cell[1]] = row.slice(0, cell[0]) + floor + row.slice(cell[0] + 1);
    return cell;
  };
  const stopInside = (stop: RouteStop) =>
    Array.isArray(stop) ? inside(stop) : { ...stop, at: inside(stop.at) };
  const agentInside = ({ task, ...agent }: SceneAgent): SceneAgent => ({
    ...agent,
    at: inside(agent.at),
    task: task && { ...task, to: task.to && inside(task.to), through: task.through?.map(stopInside) },
  });
  const agents = scene.agents?.map(agentInside);
  const { moves, corners, legend } = scene.map;
  return { ...scene, map: { rows, moves, corners, legend }, agents };
}
