// What the playground needs from the engine beyond the public API. Not exported from the package.
import type { Handle } from './core';
import type {
  Edit,
  Json,
  Outcome,
  Point,
  Report,
  Scene,
  SceneAgent,
  SceneEvent,
  Score,
  Tile,
} from './scene-types';

export const ticksPerSecond = 60;

/** core/base/overlay.hpp says what each role means, and how each form lays out its numbers. */
export type Role =
  | 'path'
  | 'predicted'
  | 'rejected'
  | 'visited'
  | 'frontier'
  | 'goal'
  | 'aim'
  | 'region'
  | 'field'
  | 'detail'
  | 'sense'
  | 'good'
  | 'bad'
  | 'obstacle'
  | 'crowd'
  | 'mesh'
  | 'fog';

export type Form =
  | 'cells'
  | 'outline'
  | 'heat'
  | 'line'
  | 'polygon'
  | 'segments'
  | 'arrows'
  | 'discs'
  | 'rings'
  | 'markers'
  | 'label'
  | 'numbers';

export interface Shape {
  form: Form;
  role: Role;
  /** A few words for the map's legend; empty for no entry. */
  legend: string;
  /** The same object from frame to frame while its contents are the same, so it can key a cache. */
  numbers: Float32Array;
  text: string;
  /** The index in `Frame.agents` of the agent whose colour it takes, or -1. */
  agent: number;
}

export interface AgentView {
  id: string;
  /** As the scene would write it now, with live changes but without defaults. `at` is where it started. */
  spec: SceneAgent;
  x: number;
  y: number;
  /** A unit vector. */
  facing: Point;
  /** In cells. A big grid walker is centred `(width - 1) / 2` right of and below `x, y`. */
  width: number;
  shape: 'disc' | 'box';
  /** How far it is above the ground, in a jump or in flight. */
  lift: number;
  crouched: boolean;
  /** False once it has vanished or been removed. */
  present: boolean;
  outcome: Outcome;
}

export interface Frame {
  /** In the scene's order, then in order of adding. Removed agents keep their place. */
  agents: AgentView[];
  shapes: Shape[];
}

/** The tiles as painted now. Shapes and doors come as overlay shapes instead. */
export interface Terrain {
  width: number;
  height: number;
  /** Row-major ASCII codes. */
  symbols: Uint8Array;
  /** Every tile in force, the standard ones included, by symbol. */
  tiles: Record<string, Tile>;
}

export interface Inspection {
  outcome: Outcome;
  time: number | null;
  /** The reason for its latest decision. */
  why: string;
  distance: number;
  searches: number;
  expanded: number;
}

/** A setting as the core declares it; see core/base/param.hpp. */
export interface Param {
  name: string;
  kind:
    | 'number'
    | 'integer'
    | 'flag'
    | 'text'
    | 'choice'
    | 'cell'
    | 'point'
    | 'agent'
    | 'record'
    | 'list'
    | 'custom';
  description: string;
  default?: Json;
  required: boolean;
  advanced: boolean;
  least?: number;
  most?: number;
  unit?: string;
  /** Choosing an option adds its `params` beside the choice itself. Other options' keys are refused. */
  options?: { name: string; description: string; params: Param[] }[];
  /** A record's fields, or a list's one item. */
  parts?: Param[];
}

export interface Catalogue {
  /** An agent's fields. `task` is a record whose `type` choice lists every task and method. */
  agent: Param[];
  /** The scene's further keys. */
  scene: Param[];
  /** `moves` and `corners`. */
  map: Param[];
}

/** One run of a comparison. */
export interface Variant {
  label: string;
  /** The scene with that value set, and without `compare`. */
  scene: Scene;
}

/**
 * A run that never blocks for long. `seekTick`, `edit` and `revise` only say where it should be, and
 * `work` gets it there. Bad input throws a HeadoffError and leaves the run as it was.
 */
export interface LiveRun {
  /** For other facades that look into the run. */
  readonly handle: Handle;
  /** The tick being shown. */
  readonly tick: number;
  /** Where it is heading. */
  readonly targetTick: number;
  /** Every task has ended, and no recorded input is still to come. An edit may start it again. */
  readonly finished: boolean;
  /** When it was found to finish, if it has been played that far since the last change. */
  readonly endTick: number | null;

  seekTick(tick: number): void;
  /** Spends about `budget` search nodes. True once it is at its target with every plan fresh. */
  work(budget: number): boolean;
  /**
   * At tick 0, changes the scene itself. Later, and always for `steer` and `signal`, records an input at the
   * present tick. Later inputs stay, except earlier takes of moving the same agent by hand.
   */
  edit(edit: Edit | Edit[]): void;
  /** For a run without history: drops old tracks, events and inputs. `eventCount` falls by those dropped. */
  forgetPast(): void;
  /** Swaps in another scene and heads for the same tick: for undo, and for settings of the whole run. */
  revise(scene: Scene): void;
  /** The starting scene with its recorded inputs: all that a replay needs. */
  scene(): Scene;
  /** A scene without inputs that starts with all that was drawn, added and changed, but not moved by hand. */
  bakedScene(): Scene;

  agents(): AgentView[];
  /** In a very large cast, frames have only this agent's plan. */
  select(agent: string | undefined): void;
  frame(): Frame;
  /** The same object until a tile changes. */
  terrain(): Terrain;
  /** The present value of one of the scene's further keys, with live `put` edits and defaults. */
  data(key: string): unknown;
  readonly eventCount: number;
  /** The events from this index on. After a seek backwards, `eventCount` drops. */
  events(from: number): SceneEvent[];
  inspect(agent: string): Inspection;
  /** Asks an agent's behaviour for a panel's data. Undefined when it has nothing on that topic. */
  askAgent(agent: string, topic: string): unknown;
  /** The same for one of the scene's further keys. */
  askKey(key: string, topic: string): unknown;
  /** Spends about this many search nodes on the scores. True once they are known, until the run moves on. */
  workOnScores(budget: number): boolean;
  /** For each agent whose task has a best possible. Finishes that work, however long it takes. */
  scores(): Score[];
  report(): Report;
  dispose(): void;
}
