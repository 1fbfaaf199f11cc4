import type { Role } from '../../wasm/engine/live-types';
import type { Colours, Theme } from './theme';

export interface Look {
  /** A colour of the theme. With `owned`, it is only for shapes that belong to no agent. */
  colour: keyof Colours;
  owned: boolean;
  /** The opacity of areas and of lines. */
  fill: number;
  stroke: number;
  /** In pixels, on cells of an ordinary size. */
  width: number;
  dash?: number[];
  /** Filled cells get an outline too. */
  edged?: boolean;
  /** Filled cells stand apart, as tiles that can be counted; `rimmed` ones are stronger, and outlined. */
  tiles?: 'plain' | 'rimmed';
  /** Its lines have a border of the floor's colour, which keeps them clear on any ground. */
  cased?: boolean;
  /** Numbers are written over it, so even a small disc stays pale. */
  backdrop?: boolean;
  marker: 'dot' | 'target' | 'crosshair' | 'cross' | 'tick' | 'diamond' | 'square';
}

const usual: Look = { colour: 'muted', owned: true, fill: 0.14, stroke: 0.9, width: 1.5, marker: 'dot' };

/** From the bottom of the picture to the top. */
export const looks: Record<Role, Look> = {
  fog: { ...usual, colour: 'fog', owned: false, fill: 0.8 },
  field: { ...usual, colour: 'accent', fill: 0.2, stroke: 0.45, width: 1.2 },
  mesh: { ...usual, owned: false, stroke: 0.6, width: 1 },
  visited: { ...usual, fill: 0.27, stroke: 0.35, width: 1, tiles: 'plain', backdrop: true },
  region: { ...usual, colour: 'accent', fill: 0.08, stroke: 0.5, edged: true },
  sense: { ...usual, fill: 0.14, stroke: 0.35, width: 1, marker: 'diamond' },
  frontier: {
    ...usual,
    colour: 'frontier',
    owned: false,
    fill: 0.28,
    stroke: 1,
    width: 1.5,
    tiles: 'rimmed',
    backdrop: true,
    marker: 'square',
  },
  obstacle: { ...usual, colour: 'wall', owned: false, fill: 0.92, stroke: 1, width: 2, marker: 'square' },
  detail: { ...usual, fill: 0.25, stroke: 0.65, width: 1.25 },
  rejected: { ...usual, owned: false, stroke: 0.8, width: 2, dash: [0.1, 5], marker: 'cross' },
  predicted: { ...usual, stroke: 0.65, width: 2, dash: [6, 6] },
  crowd: { ...usual, colour: 'accent', fill: 0.9 },
  path: { ...usual, colour: 'accent', fill: 0.3, stroke: 1, width: 4, cased: true },
  good: { ...usual, colour: 'good', owned: false, fill: 0.22, width: 2, marker: 'tick' },
  bad: { ...usual, colour: 'bad', owned: false, fill: 0.22, width: 2, marker: 'cross' },
  goal: { ...usual, colour: 'accent', fill: 0.25, stroke: 1, width: 2, marker: 'target' },
  aim: { ...usual, colour: 'accent', fill: 0.25, stroke: 1, width: 2, marker: 'crosshair' },
};

export const roles = Object.keys(looks) as Role[];

export function colourFor(role: Role, ownerColour: string | undefined, theme: Theme): string {
  const look = looks[role];
  return theme.roles[role] ?? ((look.owned && ownerColour) || theme[look.colour]);
}
