import { toPixels } from './camera';
import { circle, type Pen } from './canvas';

const smallestRadius = 1.2;

/** Fills x, y, radius triples. One path for each is far quicker than one path of thousands. */
export function fillDiscs({ context, view }: Pen, numbers: ArrayLike<number>): void {
  for (let at = 0; at < numbers.length; at += 3) {
    const [x, y] = toPixels(view, numbers[at], numbers[at + 1]);
    const radius = Math.max(numbers[at + 2] * view.scale, smallestRadius);
    if (x < -radius || y < -radius || x > view.width + radius || y > view.height + radius) continue;
    if (radius * view.pixelRatio < 2) {
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    } else {
      context.beginPath();
      circle(context, x, y, radius);
      context.fill();
    }
  }
}
