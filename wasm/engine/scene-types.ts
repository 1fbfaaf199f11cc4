import type { MapGenerator } from './setting-types';

/** `[x, y]`: x rightwards and y downwards, from the top left. Cell centres are whole numbers. */
export type Point = [x: number, y: number];

/** A `Point`, or the id of a graph's node. */
// biome-ignore lint/suspicious/noExplicitAny: a union would not fit `Task.to`, which programs read as a Point.
export type Goal = any;

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json | undefined };

/** A level for each way past a passable obstacle. */
export interface Abilities {
  jump?: number;
  crawl?: number;
  fly?: number;
  squeeze?: number;
}

export interface Tile {
  cost?: number;
  wall?: boolean;
  danger?: number;
  oneWay?: 'left' | 'right' | 'up' | 'down';
  difficulty?: Abilities;
  floor?: number;
  bottom?: number;
  top?: number;
  gap?: number;
  /** What the map and its legend call it. */
  name?: string;
  /** `#rrggbb`, `#rgb`, or a name such as `blue`, whose tint follows the theme. */
  colour?: string;
}

export interface MoveRules {
  moves?: 4 | 8;
  corners?: 'never' | 'one' | 'always';
}

export interface TileMap extends MoveRules {
  rows: string[];
  legend?: Record<string, Tile>;
  /** What made the rows, so that a link need hold only the difference. */
  generator?: MapGenerator;
}

/** A point of a route, with a pause there and a speed for the way to it where wanted. */
export type RouteStop = Point | { at: Point; pause?: number; speed?: number };

/** The fields of each type are in docs/scene-format.md. */
export interface Task {
  type: string;
  to?: Point;
  through?: RouteStop[];
  target?: string;
  method?: string;
  traffic?: string;
  [setting: string]: unknown;
}

export interface SceneAgent {
  id: string;
  at: Point;
  /** Cells per second. */
  speed?: number;
  /** Without one, the agent stands still. */
  task?: Task;
  abilities?: Abilities;
  /** Lets walkers with one of these abilities pass it. */
  difficulty?: Abilities;
  colour?: string;
  [setting: string]: unknown;
}

/** A change to a running scene. */
export type Edit =
  | { type: 'paint'; tile: string; cells: Point[] }
  /** Lifts an agent and puts it down elsewhere. */
  | { type: 'place'; agent: string; at: Point }
  /** Holds a direction for a `player`; `[0, 0]` lets go. */
  | { type: 'steer'; agent: string; direction: Point }
  | { type: 'add'; agent: SceneAgent }
  | { type: 'remove'; agent: string }
  /** Replaces whole fields of an agent, such as `task` or `speed`. Those that are null, or in `unset`, go. */
  | { type: 'change'; agent: string; fields: Record<string, unknown>; unset?: string[] }
  /** Replaces one of the scene's further keys, such as `doors`. */
  | { type: 'put'; key: string; value?: unknown }
  /** Tells one of those keys that something happened, such as a click on a door. */
  | { type: 'signal'; key: string; value?: unknown };

/** An edit, with the tick (1/60 s) at whose end it applies. */
export type Input = Edit & { tick: number };

/** Runs the scene once for each value of one setting. */
export interface Comparison {
  /** The agents whose setting varies and who are scored. */
  agents: string[];
  /** A path inside each agent, such as `task.method` or `speed`; or `map.moves` or `map.corners`. */
  setting: string;
  values: Json[];
  layout?: 'overlaid' | 'side-by-side';
}

/** How the scene is first shown. It has no effect on the run. */
export interface View {
  /** The overlay roles to show; without it, all. */
  overlays?: string[];
  selected?: string;
  /** Panels to show opened. */
  panels?: string[];
  /** Playback speed. */
  speed?: number;
}

/** Words on the map. They have no effect on the run. */
export interface Note {
  /** Empty for a bare arrow. */
  text: string;
  /** The middle of the text. It need not be the centre of a cell. */
  at: Point;
  arrowTo?: Point;
  /** In seconds: it shows from the first of these, and has gone at the second. */
  from?: number;
  until?: number;
}

export interface Scene {
  format: 1;
  title?: string;
  /** One or two sentences on what to try. */
  description?: string;
  /** The gallery's heading for it. */
  topic?: string;
  seed?: number;
  map: TileMap;
  agents?: SceneAgent[];
  inputs?: Input[];
  compare?: Comparison;
  view?: View;
  notes?: Note[];
  [key: string]: unknown;
}

export type Outcome =
  'arrived' | 'caught' | 'missed' | 'no-path' | 'stuck' | 'stopped' | 'failed' | 'running';

export interface SceneEvent {
  time: number;
  agent: string;
  type: string;
  /** One sentence, with the numbers that decided it. */
  why: string;
  [detail: string]: unknown;
}

export interface AgentReport {
  outcome: Outcome;
  /** When the outcome came about, not rounded to a tick; null while running. */
  time: number | null;
  distance: number;
  searches: number;
  expanded: number;
  /** The agent moved in straight lines between these. */
  track: [x: number, y: number, t: number][];
}

export interface Report {
  time: number;
  /** Of the whole run; equal natively and in every browser. */
  hash: string;
  agents: Record<string, AgentReport>;
  events: SceneEvent[];
}

/** An agent's result beside the best possible. */
export interface Score {
  agent: string;
  /** The method's name, such as `earliest` or `astar`. */
  method: string;
  outcome: Outcome;
  /** What `value` and `best` measure: `time` in seconds, or path `cost`. */
  measure: 'time' | 'cost';
  /** Null while unknown, or when the task failed. */
  value: number | null;
  /** Null while unknown, or when no method could succeed. For `flee`, how long its first refuge would hold. */
  best: number | null;
  /** `best` was worked out afterwards, from what the others really did. */
  hindsight: boolean;
  searches: number;
  expanded: number;
  /** The result in words, such as "12% later than the best possible." */
  verdict: string;
}
