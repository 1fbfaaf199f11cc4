import { type Context, circle, polyline } from './canvas';
import type { Look } from './roles';

/** Each adds lines round the origin, to a radius of about 1. */
const outlines: Record<Look['marker'], (context: Context) => void> = {
  dot: (context) => circle(context, 0, 0, 0.2),
  target(context) {
    circle(context, 0, 0, 0.95);
    circle(context, 0, 0, 0.14);
    circle(context, 0, 0, 0.28);
  },
  crosshair(context) {
    circle(context, 0, 0, 0.75);
    for (const side of [-1, 1]) {
      polyline(context, [side * 0.35, 0, side * 1.15, 0]);
      polyline(context, [0, side * 0.35, 0, side * 1.15]);
    }
  },
  cross(context) {
    polyline(context, [-0.5, -0.5, 0.5, 0.5]);
    polyline(context, [-0.5, 0.5, 0.5, -0.5]);
  },
  tick: (context) => polyline(context, [-0.55, 0.05, -0.15, 0.45, 0.6, -0.45]),
  diamond: (context) => polyline(context, [0, -0.8, 0.8, 0, 0, 0.8, -0.8, 0, 0, -0.8]),
  square: (context) => context.rect(-0.5, -0.5, 1, 1),
};

/** Strokes a marker in the context's colour, over a halo that keeps it readable on anything. */
export function drawMarker(
  context: Context,
  marker: Look['marker'],
  x: number,
  y: number,
  radius: number,
  halo: string,
): void {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  context.setLineDash([]);
  context.beginPath();
  outlines[marker](context);
  const colour = context.strokeStyle;
  const width = Math.max(0.22, 1.6 / radius);
  context.strokeStyle = halo;
  context.lineWidth = width + 2 / radius;
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
  context.restore();
}
