// Settings under which a picture keeps both its walls and its corridors, in as few cells as will do.
import { limits } from '../../engine/limits';
import type { ImportOptions } from '../types';
import { type Greys, histogramOf } from './greys';

const fewestCellsAcross = 256;

/** Otsu's threshold, which parts the greys into the two most distinct groups; the middle one among equals. */
function partingGrey(counts: Uint32Array): number {
  const total = counts.reduce((sum, number) => sum + number, 0);
  const totalGrey = counts.reduce((sum, number, grey) => sum + number * grey, 0);
  let [darker, darkerGrey] = [0, 0];
  const spreads = Array.from(counts, (number, grey) => {
    const lighter = total - darker;
    const spread = darker * lighter * (darkerGrey / darker - (totalGrey - darkerGrey) / lighter) ** 2;
    darker += number;
    darkerGrey += number * grey;
    return spread || 0;
  });
  const widest = Math.max(...spreads);
  return Math.ceil((spreads.indexOf(widest) + spreads.lastIndexOf(widest)) / 2);
}

/** How broad the thin walls and the narrow gaps are: the fifth of the runs that are shortest, across and down. */
function measureRuns({ width, height, greys }: Greys, threshold: number): { wall: number; gap: number } {
  const [gaps, walls] = [0, 1].map(() => new Uint32Array(Math.max(width, height)));
  const scan = (start: number, stride: number, length: number) => {
    let from = 0;
    for (let at = 1; at < length; at++) {
      const wasDark = greys[start + (at - 1) * stride] < threshold;
      if (wasDark === greys[start + at * stride] < threshold) continue;
      // A run that starts at the edge may be cut short.
      if (from > 0) (wasDark ? walls : gaps)[at - from]++;
      from = at;
    }
  };
  for (let y = 0; y < height; y++) scan(y * width, 1, width);
  for (let x = 0; x < width; x++) scan(x, width, height);
  const shortest = (counts: Uint32Array) => {
    let left = counts.reduce((sum, number) => sum + number, 0) / 5;
    if (left === 0) return Infinity;
    return counts.findIndex((number) => {
      left -= number;
      return left <= 0;
    });
  };
  return { wall: shortest(walls), gap: shortest(gaps) };
}

export function firstLookAt(image: Greys, usualThreshold: number): ImportOptions {
  // Thin lines are often grey, from being smoothed.
  const threshold = Math.max(usualThreshold, partingGrey(histogramOf(image)));
  const side = Math.max(image.width, image.height);
  const { wall, gap } = measureRuns(image, threshold);
  // A gap of twice the cell's side holds a whole cell, wherever it lies.
  const coarsest = Math.min(Math.ceil(side / fewestCellsAcross), Math.floor(gap / 2));
  const cellSize = Math.max(coarsest, Math.ceil(side / limits.sceneSide));
  return { threshold, cellSize, keepLines: wall < 2 * cellSize && cellSize > 1 };
}
