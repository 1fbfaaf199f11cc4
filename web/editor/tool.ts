// A tool is one file, tools/<name>.tool.ts, whose default export is a Tool, or a list of related ones.
// Things that the move tool can pick up are in handles/<name>.handles.ts, as a HandleSource.
import type { IconNode } from 'lucide';
import type { Param, Shape } from '../../wasm/engine/live-types';
import type { Point } from '../../wasm/engine/scene-types';
import type { Session } from './session';

/** A mouse, a finger, or the keyboard's cursor. */
export interface Pointer {
  /** In cells, not rounded. Cell centres are whole numbers. */
  at: Point;
  /** The nearest cell that is on the map. */
  cell: Point;
  onMap: boolean;
  /** How near, in cells, counts as touching something. It is larger for a finger. */
  reach: number;
  shift: boolean;
}

/** From a press to its release. All its changes are one undo step, and are taken back if it is cancelled. */
export interface Gesture {
  /** Called once the pointer has moved a few pixels, and then on every move. */
  drag?(pointer: Pointer): void;
  /** Called for each frame of a drag, since the run goes on under a pointer that is still. */
  frame?(): void;
  /** `dragged` is false for a click. */
  release?(pointer: Pointer, dragged: boolean): void;
  /** Escape, or a second finger. */
  cancel?(): void;
}

/** Text that is being typed on the map. */
export interface Draft {
  at: Point;
  text: string;
  /** With no text when it is given up. */
  finish(text?: string): void;
}

export interface ToolContext {
  session: Session;
  /** The present values of the tool's `options`, defaults included. */
  readonly options: Record<string, unknown>;
  /** Shown until the next preview, the end of the gesture, or a change of tool. */
  preview(shapes: Shape[]): void;
  /** Opens a text field on the map. */
  write(draft: Draft): void;
}

/** A tool in use. It is made anew each time the tool is picked, so it can remember earlier clicks. */
export interface ToolMode {
  /** While idle. May return a CSS cursor. */
  hover?(pointer: Pointer): string | undefined;
  press(pointer: Pointer): Gesture | undefined;
  /** The points so far of something made of several clicks. They stay on show, and Undo removes the last. */
  readonly clicks?: Point[];
  /** With fewer clicks there is nothing to make yet, so playing or sharing the scene leaves them be. */
  readonly fewestClicks?: number;
  /** Ends that thing: on Escape, a double click, a change of tool, or when the scene is played or left. */
  finish?(): void;
}

/** What an editor needs of the tool in use, so that half-done work is never lost or misplaced. */
export interface ActiveTool {
  readonly unfinished: boolean;
  finishClicks(): void;
  /** False when there was none. */
  takeBackClick(): boolean;
  /** Ends the drag under way, and keeps what it has changed. */
  letGo(): void;
}

export interface Tool {
  name: string;
  title: string;
  /** One sentence on how to use it, shown while it is picked. */
  hint: string;
  icon: IconNode;
  /** One lower-case letter. */
  shortcut?: string;
  /** Each group is one button of the toolbar, which opens to show its tools. */
  group:
    | 'move'
    | 'walls'
    | 'erase'
    | 'ground'
    | 'obstacles'
    | 'shapes'
    | 'agents'
    | 'route'
    | 'graph'
    | 'notes';
  /** The place in its group; lower comes first. */
  order: number;
  /** Controls shown while it is picked. `setting` in player/params.ts makes them. */
  options?: Param[];
  start(context: ToolContext): ToolMode;
}

export interface Handle {
  at: Point;
  /** For a thing with an area. Without it, the handle is within the pointer's reach of `at`. */
  contains?(point: Point): boolean;
  /** In cells. Widens the pointer's reach. */
  radius?: number;
  /** An agent's body. The points within its `radius` are hidden, and so cannot be picked up. */
  opaque?: boolean;
  /** Draws a small grip at `at`. */
  grip?: boolean;
  /** A CSS cursor; `grab` without it. */
  cursor?: string;
  press(pointer: Pointer): Gesture;
  /** What the eraser and the Delete key do to it. */
  remove?(): void;
}

/** Called for each picture, so keep it cheap. The nearest point wins, and else the last area. */
export type HandleSource = (session: Session) => Handle[];
