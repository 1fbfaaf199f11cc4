import {
  ChevronsRight,
  CircleDashed,
  Equal,
  Fence,
  FoldHorizontal,
  Layers2,
  Sprout,
  Trees,
  TriangleAlert,
} from 'lucide';
import { choice, setting } from '../../player/params';
import { lightTheme } from '../../render/theme';
import { brush, brushSize } from '../brush';
import { symbolFor } from '../painting';
import type { Tool } from '../tool';

const arrows: Record<string, string> = { right: '>', left: '<', up: '^', down: 'v' };

const ground: Omit<Tool, 'group' | 'order'>[] = [
  {
    name: 'cost',
    title: 'Slow ground',
    hint: 'Paint ground that takes longer to cross.',
    icon: Sprout,
    shortcut: 'c',
    options: [
      setting('cost', 'integer', 'Plain floor costs 1.', { default: 4, least: 2, most: 9 }),
      brushSize,
    ],
    start: brush(({ options }) => String(options.cost)),
  },
  {
    name: 'terrain',
    title: 'Terrain',
    hint: 'Paint ground with a name and a colour. The Terrain panel changes them later.',
    icon: Trees,
    options: [
      setting('name', 'text', 'What the map and its legend call it.', { default: 'Forest' }),
      // Blue ground would look like the cells that the first agent has visited.
      {
        ...choice('colour', 'The Terrain panel offers any other.', Object.keys(lightTheme.agents)),
        default: 'green',
      },
      setting('cost', 'number', 'Plain floor costs 1.', { default: 3, least: 0.1, most: 10 }),
      brushSize,
    ],
    start: brush(({ session, options }) => {
      const tile = { name: String(options.name), colour: String(options.colour), cost: Number(options.cost) };
      return symbolFor(session, tile, '~');
    }),
  },
  {
    name: 'one-way',
    title: 'One-way',
    hint: 'No step may go against the arrow.',
    icon: ChevronsRight,
    shortcut: 'o',
    options: [choice('direction', 'The way that it can be crossed.', Object.keys(arrows))],
    start: brush(({ options }) => arrows[String(options.direction)]),
  },
  {
    name: 'danger',
    title: 'Danger',
    hint: 'Cautious searches keep off it, though it is no slower.',
    icon: TriangleAlert,
    shortcut: 'd',
    options: [
      setting('danger', 'number', 'How much it is feared.', { default: 1, least: 0.1, most: 1 }),
      brushSize,
    ],
    start: brush(({ session, options }) => symbolFor(session, { danger: Number(options.danger) }, '!')),
  },
  {
    name: 'raised',
    title: 'Raised floor',
    hint: 'A platform, whose edge is a ledge to bodies that probe.',
    icon: Layers2,
    options: [
      setting('height', 'number', 'Above the ground.', { default: 0.8, least: 0.1, most: 5 }),
      brushSize,
    ],
    start: brush(({ session, options }) => symbolFor(session, { floor: Number(options.height) }, 'R')),
  },
];

const obstacles: Omit<Tool, 'group' | 'order'>[] = [
  {
    name: 'low-wall',
    title: 'Low wall',
    hint: 'Agents that can jump get over it.',
    icon: Fence,
    shortcut: 'j',
    start: brush(() => '_'),
  },
  {
    name: 'beam',
    title: 'Beam',
    hint: 'Agents that can crawl get under it.',
    icon: Equal,
    start: brush(() => '='),
  },
  {
    name: 'gap',
    title: 'Narrow gap',
    hint: 'Agents that can squeeze get through it.',
    icon: FoldHorizontal,
    start: brush(() => ':'),
  },
  {
    name: 'pit',
    title: 'Pit',
    hint: 'Agents that can fly get across it.',
    icon: CircleDashed,
    options: [brushSize],
    start: brush(() => 'o'),
  },
];

export default [
  ...ground.map((tool, order): Tool => ({ ...tool, group: 'ground', order })),
  ...obstacles.map((tool, order): Tool => ({ ...tool, group: 'obstacles', order })),
];
