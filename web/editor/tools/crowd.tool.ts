import { Users } from 'lucide';
import type { Point } from '../../../wasm/engine/scene-types';
import { choice, setting } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { crowdsOf, progressOfCrowds, putCrowds } from '../crowds';
import type { Session } from '../session';
import type { Tool } from '../tool';

type Area = [Point, Point];

function outline([[x1, y1], [x2, y2]]: Area): number[] {
  const [left, right] = [Math.min(x1, x2) - 0.5, Math.max(x1, x2) + 0.5];
  const [top, bottom] = [Math.min(y1, y2) - 0.5, Math.max(y1, y2) + 0.5];
  return [left, top, right, top, right, bottom, left, bottom];
}

/** The open cell nearest to the area's mirror image through the middle of the map. */
function goalAcrossFrom(
  [[x1, y1], [x2, y2]]: Area,
  { width, height, symbols, tiles }: Session['terrain'],
): Point {
  const [wantedX, wantedY] = [width - 1 - (x1 + x2) / 2, height - 1 - (y1 + y2) / 2];
  let best: Point = [0, 0];
  let least = Number.POSITIVE_INFINITY;
  symbols.forEach((symbol, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const gap = (x - wantedX) ** 2 + (y - wantedY) ** 2;
    if (gap >= least) return;
    const { wall, difficulty } = tiles[String.fromCharCode(symbol)];
    if (!wall && !difficulty) [best, least] = [[x, y], gap];
  });
  return best;
}

function tellShortfall(session: Session, count: number): void {
  const { walking = count, arrived = 0 } = progressOfCrowds(session).at(-1) ?? {};
  if (walking + arrived < count)
    session.say(`Only ${walking + arrived} of the ${count} fit there. A larger area holds more.`);
}

export default {
  name: 'crowd',
  title: 'Crowd',
  hint: 'Drag over where the crowd starts. You can then drag its goal, or erase that to remove the crowd.',
  icon: Users,
  shortcut: 'm',
  group: 'agents',
  order: 50,
  options: [
    setting('count', 'integer', 'How many set out, if there is room.', {
      default: 500,
      least: 1,
      most: 20000,
    }),
    choice('avoidance', 'How they keep clear of each other.', ['orca', 'rvo', 'repulsion', 'none']),
  ],
  start: (context) => ({
    press: ({ cell: corner }) => ({
      drag: ({ cell }) => context.preview([shapeOf('polygon', 'region', outline([corner, cell]))]),
      release({ cell }, dragged) {
        const { session, options } = context;
        if (!dragged) return session.say('Drag a rectangle for the crowd to start in.');
        const area: Area = [corner, cell];
        const crowd = { area, to: goalAcrossFrom(area, session.terrain), ...options };
        if (putCrowds(session, [...crowdsOf(session), crowd])) tellShortfall(session, Number(options.count));
      },
    }),
  }),
} satisfies Tool;
