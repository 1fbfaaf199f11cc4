import type { SceneArgument } from '../../wasm/engine/definitions';
import type { Edit, Point, Report, Scene, SceneEvent, Score } from '../../wasm/engine/scene-types';

/** A score of one run of a comparison, or of the only run. */
export interface ScoreRow extends Score {
  /** The compared value in words; empty without a comparison. */
  variant: string;
  /** The agent's colour on the map. */
  colour: string;
}

export interface HeadoffSceneEventMap extends HTMLElementEventMap {
  /** The scene was edited or replaced; read `scene`. */
  'headoff-change': CustomEvent<null>;
  /** The run came to an event. */
  'headoff-event': CustomEvent<SceneEvent & { variant: string }>;
  /** The picture changed. */
  'headoff-frame': CustomEvent<null>;
  /** The map was zoomed or panned. `zoom` is 1 for the whole map, and `centre` is in cells. */
  'headoff-view': CustomEvent<{ zoom: number; centre: Point }>;
  /** Every task has ended. */
  'headoff-finish': CustomEvent<null>;
  /** The scene or the engine could not be loaded. */
  'headoff-error': CustomEvent<Error>;
}

/** `<headoff-scene>`. The methods that read or change the run throw a HeadoffError until it is `ready`. */
export interface HeadoffSceneElement extends HTMLElement {
  /** A copy of the present scene, with its recorded inputs. Setting it starts that scene from the beginning. */
  get scene(): Scene | undefined;
  set scene(scene: SceneArgument);
  /** Settles once the element has been near the viewport and drawn. */
  readonly ready: Promise<void>;
  /** In seconds. */
  readonly time: number;
  readonly playing: boolean;

  play(): void;
  pause(): void;
  seek(seconds: number): void;
  /** Changes the world now, as the reader's pointer would. */
  edit(...edits: Edit[]): void;
  /** Swaps in a changed scene and keeps the time, the zoom and the selection. */
  revise(scene: SceneArgument): void;

  /** Of the run so far; in a comparison, of the run in focus. */
  report(): Report;
  /** As they stand now or, given `until`, as they will stand then or at the end of the run. */
  scores(options?: { until?: number }): ScoreRow[];
  /** An agent's colour in the present theme. `variant` is an index into `compare.values`. */
  colourOf(agent: string, variant?: number): string;
  /** The centre of a cell, as `[clientX, clientY]`. */
  cellToClient(cell: Point): Point;
  /** The text of an SVG file of the map as it is on screen. */
  toSVG(): string;

  addEventListener<Type extends keyof HeadoffSceneEventMap>(
    type: Type,
    listener: (this: HeadoffSceneElement, event: HeadoffSceneEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'headoff-scene': HeadoffSceneElement;
  }
}
