// A picture with its framing: all that an export needs.
import { Camera, margin, paneTitleHeight, type Size } from './camera';
import type { Context } from './canvas';
import { Painter, type Picture, type Placement, placePanes } from './picture';
import { SvgContext } from './svg-context';
import { element, escaped } from './svg-markup';
import { guessWidth } from './text';

export interface Shot extends Size {
  picture: Picture;
  placements: Placement[];
}

export function shotOf(picture: Picture, size: Size, pixelRatio = 1, camera = new Camera()): Shot {
  const { panes } = picture;
  return {
    ...size,
    picture,
    placements: placePanes(panes.length, panes[0].terrain, size, camera, pixelRatio),
  };
}

/** Without the empty room round the maps. Cells keep their size, and so show the same details. */
export function cropped({ picture, placements }: Shot): Shot {
  const [{ view }] = placements;
  const [{ terrain, title }] = picture.panes;
  const kept = (start: number, cells: number, pane: number) => {
    const from = Math.floor(Math.max(start - margin, 0));
    return [from, Math.ceil(Math.min(start + cells * view.scale + margin, pane)) - from];
  };
  const [[left, width], [top, height]] = [
    kept(view.left, terrain.width, view.width),
    kept(view.top, terrain.height, view.height),
  ];
  const columns = new Set(placements.map(({ rect }) => rect.x)).size;
  const heading = title ? paneTitleHeight : 0;
  const placed = (index: number): Placement => ({
    rect: {
      x: (index % columns) * width,
      y: heading + Math.floor(index / columns) * (heading + height),
      width,
      height,
    },
    view: { ...view, width, height, left: view.left - left, top: view.top - top },
  });
  return {
    picture,
    placements: placements.map((_, index) => placed(index)),
    width: columns * width,
    height: Math.ceil(placements.length / columns) * (heading + height),
  };
}

export function pixelsIn({ width, height, placements }: Shot): Size {
  const { pixelRatio } = placements[0].view;
  return { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
}

export function paintShot(context: Context, shot: Shot, painter = new Painter()): void {
  const { width, height } = pixelsIn(shot);
  context.fillStyle = shot.picture.theme.paper;
  context.fillRect(0, 0, width, height);
  painter.paint(context, shot.picture, shot.placements);
}

export function svgOf(
  shot: Shot,
  { title, description }: { title?: string; description?: string },
  widthOf = guessWidth,
): string {
  const { width, height } = shot;
  const context = new SvgContext(widthOf);
  const placements = shot.placements.map(({ rect, view }) => ({ rect, view: { ...view, pixelRatio: 1 } }));
  paintShot(context, { ...shot, placements });
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    fill: 'none',
    'font-family': shot.picture.theme.font,
    'text-anchor': 'middle',
  };
  const about = [
    title && element('title', {}, escaped(title)),
    description && element('desc', {}, escaped(description)),
  ];
  return `${element('svg', root, `\n${[...about, context.markup].filter(Boolean).join('\n')}\n`)}\n`;
}
