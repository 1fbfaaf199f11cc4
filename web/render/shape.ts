import type { Form, Role, Shape } from '../../wasm/engine/live-types';

/** A shape of the page's own, such as `shapeOf('line', 'path', points.flat())`. */
export function shapeOf(
  form: Form,
  role: Role,
  numbers: ArrayLike<number>,
  more: Partial<Shape> = {},
): Shape {
  return { form, role, numbers: Float32Array.from(numbers), legend: '', text: '', agent: -1, ...more };
}
