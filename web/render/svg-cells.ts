// An image of cells as SVG: one path for each colour, with a box for each run of cells.
import type { View } from './camera';
import type { CellColours } from './canvas';
import { element, paintOf, rounded } from './svg-markup';
import { hexOf } from './theme';

/** More cells than this are averaged down, as a screen would, which keeps the file to a few megabytes. */
const mostCells = 2 ** 20;

function averaged({ width, height, pixelAt }: CellColours, left: number, top: number, side: number): number {
  let [red, green, blue, cover, count] = [0, 0, 0, 0, 0];
  for (let y = top; y < Math.min(top + side, height); y++) {
    for (let x = left; x < Math.min(left + side, width); x++, count++) {
      const pixel = pixelAt(y * width + x);
      const alpha = pixel >>> 24;
      red += (pixel & 255) * alpha;
      green += ((pixel >> 8) & 255) * alpha;
      blue += ((pixel >> 16) & 255) * alpha;
      cover += alpha;
    }
  }
  const mean = (sum: number) => Math.round(sum / cover);
  return (Math.round(cover / count) << 24) | (mean(blue) << 16) | (mean(green) << 8) | mean(red);
}

const colourOf = (pixel: number) => hexOf([0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255));

/** `origin` is where the pane's top left lies in the file. */
export function cellsMarkup(view: View, colours: CellColours, origin: number[], alpha: number): string {
  const { scale } = view;
  const [left, top] = [view.left + colours.x * scale, view.top + colours.y * scale];
  const visible = (start: number, pixels: number, cells: number) => [
    Math.max(0, Math.floor(-start / scale)),
    Math.min(cells, Math.ceil((pixels - start) / scale)),
  ];
  const [[fromX, toX], [fromY, toY]] = [
    visible(left, view.width, colours.width),
    visible(top, view.height, colours.height),
  ];
  const step = Math.ceil(Math.sqrt(((toX - fromX) * (toY - fromY)) / mostCells)) || 1;
  const pixelOf = (x: number, y: number) =>
    step > 1 ? averaged(colours, x, y, step) : colours.pixelAt(y * colours.width + x);

  const runs = new Map<number, string>();
  for (let y = fromY; y < toY; y += step) {
    let [start, running] = [fromX, 0];
    for (let x = fromX; x < toX + step; x += step) {
      const pixel = x < toX ? pixelOf(x, y) : 0;
      if (pixel === running) continue;
      const box = `M${start} ${y}H${Math.min(x, toX)}v${Math.min(step, toY - y)}H${start}z`;
      if (running >>> 24) runs.set(running, (runs.get(running) ?? '') + box);
      [start, running] = [x, pixel];
    }
  }
  const corner = [origin[0] + left, origin[1] + top].map((value) => rounded(value));
  const group = {
    transform: `translate(${corner}) scale(${rounded(scale, 6)})`,
    'shape-rendering': scale >= 2 && 'crispEdges',
  };
  const paths = [...runs].map(([pixel, d]) =>
    element('path', { ...paintOf('fill', colourOf(pixel), alpha), d }),
  );
  return element('g', group, paths.join('\n'));
}
