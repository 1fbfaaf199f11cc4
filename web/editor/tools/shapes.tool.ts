import { Circle, MoveHorizontal, Pentagon, RectangleHorizontal } from 'lucide';
import type { Point } from '../../../wasm/engine/scene-types';
import { setting } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { apart, between, keptOnMap, minus, plus, snap, snapped, whenChanged } from '../scenery';
import type { Session } from '../session';
import { covers, type PosedShape, posedShapes, putShape, type SceneShape, shapesOf } from '../shapes';
import type { Pointer, Tool, ToolContext, ToolMode } from '../tool';

const fewestCorners = 3;

const pointOf = (session: Session, { at }: Pointer) => keptOnMap(session, snapped(at));

/** The shape is in the scene from the press on, so agents plan round it while it is drawn. */
function dragging(make: (from: Point, to?: Point) => SceneShape): (context: ToolContext) => ToolMode {
  return ({ session }) => ({
    hover: () => 'crosshair',
    press(first) {
      if (!first.onMap) return undefined;
      const from = pointOf(session, first);
      const index = shapesOf(session).length;
      const put = whenChanged<SceneShape | undefined>(undefined, (shape) => putShape(session, index, shape));
      return {
        drag: (pointer) => put(make(from, pointOf(session, pointer))),
        release: (_, dragged) => dragged || put(make(first.cell)),
      };
    },
  });
}

function circle(at: Point, to?: Point): SceneShape {
  return { type: 'circle', at, radius: to ? Math.max(snap(apart(at, to)), 0.5) : 1.5 };
}

function rectangle(from: Point, to?: Point): SceneShape {
  const [width, height] = to ? minus(to, from).map((side) => Math.max(Math.abs(side), 0.25)) : [3, 3];
  return { type: 'rectangle', at: between(from, to ?? from), width, height };
}

function polygonMode({ session, preview }: ToolContext): ToolMode {
  const corners: Point[] = [];
  const show = (next: Point) => preview([shapeOf('polygon', 'goal', [...corners, next].flat())]);
  const finish = () => {
    const drawn = corners.splice(0);
    if (drawn.length === 0) return;
    if (drawn.length < fewestCorners)
      return session.say('No polygon was added, since it needs three corners.');
    const [x, y] = drawn.reduce(plus);
    const at = snapped([x / drawn.length, y / drawn.length]);
    putShape(session, shapesOf(session).length, {
      type: 'polygon',
      at,
      points: drawn.map((corner) => minus(corner, at)),
    });
  };
  return {
    clicks: corners,
    fewestClicks: fewestCorners,
    finish,
    hover(pointer) {
      if (corners.length > 0) show(pointOf(session, pointer));
      return 'crosshair';
    },
    press: () => ({
      drag: (pointer) => show(pointOf(session, pointer)),
      release(pointer) {
        const isEnd = (corner: Point | undefined) =>
          corner && apart(corner, pointer.at) <= Math.max(pointer.reach, 0.4);
        if (corners.length >= fewestCorners && (isEnd(corners[0]) || isEnd(corners.at(-1)))) return finish();
        corners.push(pointOf(session, pointer));
      },
    }),
  };
}

/** A circle has nothing to turn. */
function withMotion(
  { shape }: PosedShape,
  through: Point[] | undefined,
  options: ToolContext['options'],
): SceneShape {
  const spin = shape.type === 'circle' ? 0 : Number(options.spin);
  return { ...shape, through, speed: through && Number(options.speed), spin: spin || undefined };
}

function motionMode(context: ToolContext): ToolMode {
  const { session, preview } = context;
  const under = ({ at }: Pointer) => posedShapes(session).findLast((posed) => covers(posed, at));
  return {
    hover: (pointer) => (under(pointer) ? 'grab' : undefined),
    press(first) {
      const posed = under(first);
      if (!posed) return void session.say('Start on a circle, a block or a polygon.');
      return {
        drag: (pointer) =>
          preview([shapeOf('arrows', 'goal', [...posed.shape.at, ...pointOf(session, pointer)])]),
        release(pointer, dragged) {
          const through = dragged ? [pointOf(session, pointer)] : undefined;
          putShape(session, posed.index, withMotion(posed, through, context.options));
        },
      };
    },
  };
}

export default [
  {
    name: 'circle',
    title: 'Circle',
    hint: 'Drag from its centre. It blocks every cell that it overlaps.',
    icon: Circle,
    shortcut: 's',
    group: 'shapes',
    order: 0,
    start: dragging(circle),
  },
  {
    name: 'block',
    title: 'Block',
    hint: 'Drag from corner to corner. It blocks every cell that it overlaps.',
    icon: RectangleHorizontal,
    group: 'shapes',
    order: 1,
    start: dragging(rectangle),
  },
  {
    name: 'polygon',
    title: 'Polygon',
    hint: 'Click each corner, and then the first one again.',
    icon: Pentagon,
    group: 'shapes',
    order: 2,
    start: polygonMode,
  },
  {
    name: 'motion',
    title: 'Set a shape moving',
    hint: 'Drag from a shape to where it should go and come back from. Click one to keep it in place.',
    icon: MoveHorizontal,
    group: 'shapes',
    order: 3,
    options: [
      setting('speed', 'number', 'How fast it moves.', { default: 2, least: 0, most: 20, unit: 'cells/s' }),
      setting('spin', 'number', 'How fast it turns, clockwise.', {
        default: 0,
        least: -360,
        most: 360,
        unit: '°/s',
      }),
    ],
    start: motionMode,
  },
] satisfies Tool[];
