// What tools, handles and panels may know and do. None of them touches a run or the page directly.
import type { EngineInternals } from '../../wasm/api/internal';
import type { AgentView, Catalogue, Frame, LiveRun, Shape, Terrain } from '../../wasm/engine/live-types';
import type { Edit, Note, Point, Scene } from '../../wasm/engine/scene-types';

export type Topic =
  /** The picture changed: a tick passed, the timeline moved, or an edit took effect. */
  | 'frame'
  /** The scene was edited or replaced. */
  | 'scene'
  | 'selection'
  | 'hover'
  /** Play, pause or a change of speed. */
  | 'playback';

/** Left, top, right and bottom, in cells. */
export type Area = [number, number, number, number];

export interface Session {
  readonly engine: EngineInternals;
  readonly catalogue: Catalogue;
  /** For reading only. In a comparison, the run that the user is looking at. It may be swapped: keep no copy. */
  readonly run: LiveRun;
  /**
   * With its recorded inputs and `compare`. The same object until it changes; never modify it. On a big map, it
   * takes up a gesture's edits only at the release.
   */
  readonly scene: Scene;
  /** `run.frame()`, fetched once for each picture. */
  readonly frame: Frame;
  readonly terrain: Terrain;
  /** In seconds. */
  readonly time: number;
  readonly playing: boolean;
  /** The run is under way, so an edit is recorded at this tick. At other times, it changes the scene's start. */
  readonly recording: boolean;
  /** The run has yet to work out the last change or seek. */
  readonly busy: boolean;
  readonly selected: AgentView | undefined;
  /** The cell under the pointer or the keyboard's cursor. */
  readonly hovered: Point | undefined;
  /** The scene's, or else those being sketched. */
  readonly notes: Note[];
  /** Where the text of each note was last drawn. */
  readonly noteAreas: Map<Note, Area>;
  /** Notes are the author's, so only one who has the toolbar can pick them up. */
  readonly editsNotes: boolean;

  /** The scene without inputs: it starts with all that was built during the run, and none of the moves. */
  bakedScene(): Scene;

  select(agent: string | undefined): void;
  /** Draws an agent at this cell while it is being dragged, wherever the run has it. */
  hold(held: { agent: string; at: Point } | undefined): void;
  /** Draws these in place of the scene's notes, while one is being dragged or written. */
  sketch(notes: Note[] | undefined): void;
  /** A CSS colour that suits the present theme. */
  colourOf(agent: string): string;
  play(): void;
  pause(): void;
  seek(seconds: number): void;

  // Each of the next four is one undo step, or part of the gesture under way. When the engine refuses
  // one, the reason is shown, nothing changes, and the result is false.

  /** Changes the world now, in every compared run. See `recording`. */
  edit(...edits: Edit[]): boolean;
  /** Changes the scene from its start, and stays at the same time. For methods and settings. */
  revise(scene: Scene): boolean;
  /** Changes keys that have no effect on the run, such as `notes`, and leaves it where it is, even at its end. */
  relabel(keys: Partial<Scene>): boolean;
  /** Starts another scene from the beginning. */
  open(scene: Scene): boolean;
  /** Makes all changes one undo step until the returned function is called. Tools need not call it. */
  beginGesture(): () => void;

  /** Shows a short message, and announces it to screen readers. `''` takes it away. */
  say(text: string, tone?: 'note' | 'error'): void;
  /**
   * Draws shapes on the map until the same owner shows others; `[]` takes them away. With `replace`, the
   * run's own shapes are hidden meanwhile.
   */
  show(owner: object, shapes: Shape[], options?: { replace?: boolean }): void;
  /** Returns a function that stops listening. */
  on(topic: Topic, listener: () => void): () => void;
}
