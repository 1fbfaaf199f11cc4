// The scene's `shapes` key, as the editor reads and changes it.
import type { Point } from '../../wasm/engine/scene-types';
import { apart, writtenKey } from './scenery';
import type { Session } from './session';

export type SceneShape = { at: Point; through?: Point[]; speed?: number; angle?: number; spin?: number } & (
  | { type: 'circle'; radius: number }
  | { type: 'rectangle'; width: number; height: number }
  | { type: 'polygon'; points: Point[] }
);

/** A shape with its place in the list, and where it is at this moment. */
export interface PosedShape {
  shape: SceneShape;
  index: number;
  centre: Point;
  /** In degrees. */
  angle: number;
  corners: Point[];
}

export function shapesOf(session: Session): SceneShape[] {
  return (writtenKey(session, 'shapes') ?? []) as SceneShape[];
}

export function posedShapes(session: Session): PosedShape[] {
  const shapes = shapesOf(session);
  const poses = shapes.length > 0 ? (session.run.askKey('shapes', 'poses') as PosedShape[]) : [];
  // While the run catches up with an edit, the two lists differ.
  return poses.length === shapes.length
    ? poses.map((pose, index) => ({ ...pose, shape: shapes[index], index }))
    : [];
}

/** Replaces the shape at that index, adds one at the end, or without one removes it. */
export function putShape(session: Session, index: number, shape?: SceneShape): void {
  const shapes = shapesOf(session).toSpliced(index, 1, ...(shape ? [shape] : []));
  session.edit({ type: 'put', key: 'shapes', value: shapes.length > 0 ? shapes : undefined });
}

export function covers({ shape, centre, corners }: PosedShape, point: Point): boolean {
  if (shape.type === 'circle') return apart(centre, point) <= Math.max(shape.radius, 0.5);
  const [x, y] = point;
  const crossed = corners.filter(([fromX, fromY], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  // A thin shape can still be picked up by its centre.
  return crossed.length % 2 === 1 || apart(centre, point) <= 0.5;
}
