// The look of each kind of tile. Every kind has its own sign, so none relies on colour alone.
import type { Tile } from '../../wasm/engine/scene-types';
import { type Context, strokeLines } from './canvas';
import { write } from './text';
import { inkOn, inSixDigits, mix, type Theme } from './theme';

export type TileKind =
  | 'wall'
  | 'pit'
  | 'narrow gap'
  | 'beam'
  | 'low wall'
  | 'one-way'
  | 'danger'
  | 'raised floor'
  | 'slow ground'
  | 'fast ground'
  | 'floor';

export function kindOf(tile: Tile): TileKind {
  const { difficulty = {}, cost = 1, floor = 0 } = tile;
  if (tile.wall) return 'wall';
  if (floor < 0 || (difficulty.fly !== undefined && !tile.top)) return 'pit';
  if (tile.gap || difficulty.squeeze !== undefined) return 'narrow gap';
  if (tile.bottom || (difficulty.crawl !== undefined && !tile.top)) return 'beam';
  if (floor > 0 && !tile.top) return 'raised floor';
  if (tile.top || difficulty.jump !== undefined) return 'low wall';
  if (tile.oneWay) return 'one-way';
  if (tile.danger) return 'danger';
  if (cost === 1) return 'floor';
  return cost > 1 ? 'slow ground' : 'fast ground';
}

/** The author's colour for it. A name stands for a tint that suits the theme, and leaves agents the strong ones. */
function ownColour({ colour, wall }: Tile, theme: Theme): string | undefined {
  if (!colour) return undefined;
  return colour.startsWith('#')
    ? inSixDigits(colour)
    : mix(theme.floor, theme.agents[colour], wall ? 0.75 : 0.3);
}

/** A wall's top, and the side that it shows. */
export function wallColours(tile: Tile, theme: Theme): [top: string, shade: string] {
  const own = ownColour(tile, theme);
  return own ? [own, mix(own, '#000000', 0.25)] : [theme.wall, theme.wallShade];
}

/** The ground under a tile's sign. */
export function groundColour(tile: Tile, theme: Theme): string {
  const own = ownColour(tile, theme);
  if (own) return own;
  const { cost = 1, danger = 0, floor = 0 } = tile;
  let colour = theme.floor;
  if (cost > 1) colour = mix(colour, theme.rough, Math.min(0.9, 0.06 + 0.3 * Math.log(cost)));
  if (cost < 1) colour = mix(colour, theme.road, 1 - cost / 2);
  if (floor > 0) colour = mix(colour, theme.stone, Math.min(0.6, 0.2 + floor * 0.15));
  return mix(colour, theme.bad, danger * 0.22);
}

/** One colour for a cell too small for its sign. */
export function distantColour(tile: Tile, theme: Theme): string {
  const colours: Partial<Record<TileKind, string>> = {
    wall: theme.wall,
    pit: theme.pit,
    'narrow gap': mix(theme.wall, theme.floor, 0.3),
    beam: theme.wood,
    'low wall': theme.stone,
    'one-way': mix(theme.floor, theme.accent, 0.25),
  };
  return ownColour(tile, theme) ?? colours[kindOf(tile)] ?? groundColour(tile, theme);
}

export interface TileSite {
  tile: Tile;
  theme: Theme;
  /** The side of the cell in pixels. */
  scale: number;
  /** The tile at an offset from this one; undefined off the map. */
  beside(dx: number, dy: number): Tile | undefined;
}

/** Whether a barrier runs up and down here, judged by the barriers that it joins. */
function runsUpright({ tile, beside }: TileSite): boolean {
  const joins = (dx: number, dy: number) => {
    const other = beside(dx, dy);
    return other === tile ? 2 : Number(!other || other.wall === true || Boolean(other.top));
  };
  return joins(0, -1) + joins(0, 1) >= joins(-1, 0) + joins(1, 0);
}

function fillRects(context: Context, colour: string, ...rects: [number, number, number, number][]): void {
  context.fillStyle = colour;
  for (const rect of rects) context.fillRect(...rect);
}

function writeNumber(context: Context, { scale, theme, tile }: TileSite, value: number): void {
  if (scale < 18) return;
  // In a corner, clear of the numbers that a search writes in the middle.
  context.translate(0.3, 0.3);
  context.scale(1 / scale, 1 / scale);
  const colour = `${inkOn(groundColour(tile, theme), theme)}80`;
  const size = Math.min(12, scale * 0.36);
  write({ context, theme }, String(value), 0, 0, { size, weight: 500, colour, maxWidth: scale * 0.9 });
}

const arrowTurns = { right: 0, down: 1, left: 2, up: 3 };

/** Each draws in a unit square round the origin. Walls are drawn together, as masses. */
const signs: Partial<Record<TileKind, (context: Context, site: TileSite) => void>> = {
  pit(context, { theme, tile, beside }) {
    const colour = distantColour(tile, theme);
    fillRects(context, colour, [-0.5, -0.5, 1, 1]);
    if (beside(0, -1) !== tile) fillRects(context, mix(colour, theme.stone, 0.45), [-0.5, -0.5, 1, 0.22]);
  },
  'narrow gap'(context, site) {
    const side = (1 - (site.tile.gap || 0.4)) / 2;
    if (!runsUpright(site)) context.rotate(Math.PI / 2);
    context.fillStyle = site.theme.wall;
    context.beginPath();
    context.roundRect(-0.5, -0.5, 1, side, [0, 0, 0.2, 0.2]);
    context.roundRect(-0.5, 0.5 - side, 1, side, [0.2, 0.2, 0, 0]);
    context.fill();
  },
  beam(context, site) {
    if (!runsUpright(site)) context.rotate(Math.PI / 2);
    fillRects(context, `${site.theme.wallShade}26`, [-0.1, -0.5, 0.5, 1]);
    fillRects(context, site.theme.wood, [-0.26, -0.5, 0.2, 1], [0.06, -0.5, 0.2, 1]);
  },
  'low wall'(context, site) {
    const { stone, floor } = site.theme;
    if (!runsUpright(site)) context.rotate(Math.PI / 2);
    fillRects(context, stone, [-0.3, -0.5, 0.6, 1]);
    fillRects(
      context,
      mix(stone, floor, 0.6),
      [-0.02, -0.5, 0.04, 1],
      [-0.3, -0.27, 0.3, 0.04],
      [0, 0.23, 0.3, 0.04],
    );
  },
  'one-way'(context, { tile, theme }) {
    context.rotate((arrowTurns[tile.oneWay ?? 'right'] * Math.PI) / 2);
    strokeLines(
      context,
      theme.muted,
      0.08,
      [-0.22, -0.2, -0.02, 0, -0.22, 0.2],
      [0.04, -0.2, 0.24, 0, 0.04, 0.2],
    );
  },
  danger(context, { theme }) {
    strokeLines(
      context,
      `${theme.bad}55`,
      0.05,
      [-0.5, 0, 0, -0.5],
      [-0.5, 0.5, 0.5, -0.5],
      [0, 0.5, 0.5, 0],
    );
  },
  'raised floor'(context, { tile, theme, beside }) {
    const drops = (dx: number, dy: number) => (beside(dx, dy)?.floor ?? 0) < (tile.floor ?? 0);
    if (drops(0, -1)) fillRects(context, theme.stone, [-0.5, -0.5, 1, 0.06]);
    if (drops(-1, 0)) fillRects(context, theme.stone, [-0.5, -0.5, 0.06, 1]);
    if (drops(1, 0)) fillRects(context, theme.stone, [0.44, -0.5, 0.06, 1]);
    if (drops(0, 1)) fillRects(context, theme.stone, [-0.5, 0.32, 1, 0.18]);
  },
  'slow ground': (context, site) => writeNumber(context, site, site.tile.cost ?? 1),
  'fast ground': (context, { theme }) => fillRects(context, `${theme.ink}40`, [-0.05, -0.05, 0.1, 0.1]),
};

/** Draws the tile's sign in the cell whose centre is at the pixel `x, y`. */
export function drawSign(context: Context, site: TileSite, x: number, y: number): void {
  const sign = signs[kindOf(site.tile)];
  if (!sign) return;
  context.save();
  context.translate(x, y);
  context.scale(site.scale, site.scale);
  sign(context, site);
  context.restore();
}
