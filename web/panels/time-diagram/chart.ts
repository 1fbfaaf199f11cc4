// The diagram's data, as core/traffic/diagram.hpp describes it, and its place on the screen.
import type { Point } from '../../../wasm/engine/scene-types';

export interface Band {
  agent?: string;
  door?: Point;
  boxes: [from: number, to: number, near: number, far: number][];
}

export interface Diagram {
  from: number;
  to: number;
  line: [time: number, distance: number][];
  bands: Band[];
}

export const height = 190;
export const margin = { left: 34, right: 12, top: 20, bottom: 22 };

/** Round numbers from `least` to `most`, about `count` of them. */
export function ticksBetween(least: number, most: number, count: number): number[] {
  const rough = (most - least) / Math.max(1, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(least / step);
  const length = Math.floor(most / step) - first + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(8)));
}

export class Chart {
  readonly length: number;
  readonly right: number;
  readonly bottom = height - margin.bottom;
  readonly linePoints: string;
  readonly bandPaths: string[];

  constructor(
    readonly diagram: Diagram,
    readonly width: number,
  ) {
    this.length = Math.max(1, diagram.line.at(-1)?.[1] ?? 0);
    this.right = width - margin.right;
    this.linePoints = diagram.line.map(([time, distance]) => `${this.x(time)},${this.y(distance)}`).join(' ');
    this.bandPaths = diagram.bands.map(({ boxes }) =>
      boxes
        .map(
          ([from, to, near, far]) =>
            `M${this.x(from)} ${this.y(near)}H${this.x(to)}V${this.y(far)}H${this.x(from)}Z`,
        )
        .join(''),
    );
  }

  x(time: number): number {
    const { from, to } = this.diagram;
    return margin.left + ((time - from) / (to - from)) * (this.right - margin.left);
  }

  y(distance: number): number {
    return this.bottom - (distance / this.length) * (this.bottom - margin.top);
  }

  timeAt(x: number): number {
    const { from, to } = this.diagram;
    return from + Math.min(1, Math.max(0, (x - margin.left) / (this.right - margin.left))) * (to - from);
  }

  distanceAt(time: number): number {
    const { line } = this.diagram;
    const index = line.findIndex(([then]) => then > time);
    const [before, after] = [line[index - 1], line[index]];
    if (!before || !after) return (after ?? line.at(-1))?.[1] ?? 0;
    return before[1] + ((after[1] - before[1]) * (time - before[0])) / (after[0] - before[0]);
  }
}
