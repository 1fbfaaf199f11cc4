// Shapes, their sizes and corners, and the points that they move through.
import type { Point } from '../../../wasm/engine/scene-types';
import { apart, keptOnMap, minus, plus, snap, snapped, whenChanged } from '../scenery';
import type { Session } from '../session';
import { covers, type PosedShape, posedShapes, putShape, type SceneShape } from '../shapes';
import type { Handle, HandleSource } from '../tool';

/** From the map to the shape's own axes. */
function localPoint({ centre, angle }: PosedShape, point: Point): Point {
  const [x, y] = minus(point, centre);
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [x * cos + y * sin, y * cos - x * sin];
}

function handlesOf(session: Session, posed: PosedShape): Handle[] {
  const { shape, index, centre } = posed;
  const put = (changed?: SceneShape) => putShape(session, index, changed);
  /** `change` gets where the pointer is, and how far it has come. */
  const handle = (
    at: Point,
    change: (to: Point, offset: Point) => SceneShape,
    more: Partial<Handle>,
  ): Handle => ({
    at,
    grip: true,
    press(first) {
      const apply = whenChanged(shape, put);
      return {
        drag: (pointer) => {
          const offset = snapped(minus(pointer.at, first.at));
          apply(change(keptOnMap(session, pointer.at), offset));
        },
      };
    },
    ...more,
  });

  const shifted = (_: Point, offset: Point): SceneShape => {
    const shift = (point: Point) => keptOnMap(session, plus(point, offset));
    return { ...shape, at: shift(shape.at), through: shape.through?.map(shift) };
  };
  const body = handle(centre, shifted, {
    grip: false,
    contains: (point) => covers(posed, point),
    remove: () => put(),
  });
  const stops = (shape.through ?? []).map((stop, at, all) =>
    handle(stop, (to) => ({ ...shape, through: all.with(at, snapped(to)) }), {
      remove: () => put({ ...shape, through: all.length > 1 ? all.toSpliced(at, 1) : undefined }),
    }),
  );
  return [
    body,
    ...stops,
    ...sizers(posed).map(([at, change]) => handle(at, change, { cursor: 'crosshair' })),
  ];
}

/** Where each grip is, and the shape that dragging it to a point makes. */
function sizers(posed: PosedShape): [Point, (to: Point) => SceneShape][] {
  const { shape, centre, corners } = posed;
  if (shape.type === 'circle') {
    return [
      [
        plus(centre, [shape.radius, 0]),
        (to) => ({ ...shape, radius: Math.max(snap(apart(centre, to)), 0.5) }),
      ],
    ];
  }
  if (shape.type === 'polygon') {
    return corners.map((corner, at) => [
      corner,
      (to) => ({ ...shape, points: shape.points.with(at, snapped(localPoint(posed, to))) }),
    ]);
  }
  const resized = (to: Point) => {
    const [width, height] = localPoint(posed, to).map((half) => Math.max(snap(2 * Math.abs(half)), 0.25));
    return { ...shape, width, height };
  };
  return corners.slice(2, 3).map((corner) => [corner, resized]);
}

export default ((session) =>
  posedShapes(session).flatMap((posed) => handlesOf(session, posed))) satisfies HandleSource;
