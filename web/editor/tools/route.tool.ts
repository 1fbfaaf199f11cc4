import { Route } from 'lucide';
import type { AgentView } from '../../../wasm/engine/live-types';
import type { Point, Task } from '../../../wasm/engine/scene-types';
import { choice } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { changeTask, presentAgents, unusedId, usualSpeed } from '../agents';
import { roundCell, sameCell, tileAt } from '../cells';
import type { Pointer, Tool, ToolContext, ToolMode } from '../tool';

/** Keeps only the points at which the line bends by more than `tolerance` (Ramer, Douglas and Peucker). */
function simplified(points: Point[], tolerance: number): Point[] {
  if (points.length <= 2) return points;
  const [[x0, y0], [x1, y1]] = [points[0], points[points.length - 1]];
  const lengthSquared = (x1 - x0) ** 2 + (y1 - y0) ** 2;
  const offsets = points.map(([x, y]) => {
    const share = Math.min(
      Math.max(((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / (lengthSquared || 1), 0),
      1,
    );
    return Math.hypot(x0 + share * (x1 - x0) - x, y0 + share * (y1 - y0) - y);
  });
  const furthest = offsets.indexOf(Math.max(...offsets));
  if (offsets[furthest] <= tolerance) return [points[0], points[points.length - 1]];
  return [
    ...simplified(points.slice(0, furthest + 1), tolerance),
    ...simplified(points.slice(furthest), tolerance).slice(1),
  ];
}

function start(context: ToolContext): ToolMode {
  const { session, preview } = context;
  /** The route so far, from its start, and who will walk it. */
  const points: Point[] = [];
  let walker: AgentView | undefined;

  const show = (line: Point[]) => preview([shapeOf('line', 'path', [...points.slice(-1), ...line].flat())]);
  const isFloor = ({ cell, onMap }: Pointer) => onMap && !tileAt(session.terrain, cell).wall;
  const extend = (line: Point[], pointer: Pointer) => {
    const last = line.at(-1);
    if (isFloor(pointer) && !(last && sameCell(last, pointer.cell))) line.push(pointer.cell);
  };
  const finish = () => {
    const [at, ...through] = points.splice(0);
    if (through.length === 0) return;
    const task: Task = { type: 'route', through, then: context.options.ending };
    const id = walker?.id ?? unusedId(session, 'mover');
    if (walker) changeTask(session, id, task);
    else session.edit({ type: 'add', agent: { id, at, speed: usualSpeed(session), task } });
    session.select(id);
  };

  return {
    clicks: points,
    fewestClicks: 2,
    finish,
    hover(pointer) {
      if (points.length > 0) show([pointer.cell]);
      return 'crosshair';
    },
    press(first) {
      const last = points.at(-1);
      if (last && sameCell(last, first.cell)) return { release: finish };
      if (!last) {
        walker = presentAgents(session).find(
          ({ x, y }) => Math.hypot(x - first.at[0], y - first.at[1]) <= Math.max(first.reach, 0.6),
        );
      }
      const drawn: Point[] = walker && !last ? [roundCell([walker.x, walker.y])] : [];
      if (drawn.length === 0) extend(drawn, first);
      return {
        drag(pointer) {
          extend(drawn, pointer);
          show(drawn);
        },
        release(_, dragged) {
          points.push(...simplified(drawn, Math.max(0.8, first.reach / 2)));
          if (dragged) finish();
        },
      };
    },
  };
}

export default {
  name: 'route',
  title: 'Route',
  hint: 'Draw from an agent, or from the floor for a new one. Or click point by point, and the last one twice.',
  icon: Route,
  shortcut: 't',
  group: 'route',
  order: 0,
  options: [choice('ending', 'What happens at the last point.', ['park', 'loop', 'vanish'])],
  start,
} satisfies Tool;
