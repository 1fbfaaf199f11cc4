import type { SceneAgent, TileMap } from '../engine/scene-types';

/** A file's bytes, or its text. */
export type FileContent = Uint8Array | ArrayBuffer | string;

export interface ImportOptions {
  /** The file's name, which errors then start with. The format is told from the content. */
  name?: string;
  /** Files that go with it, by name: tilesets, templates, LDtk levels, or a `.scen` for a `.map`. */
  files?: Record<string, FileContent>;
  /** Tiled and LDtk: the layers that are walls. Without it, what the file itself marks as solid. */
  layers?: string[];
  /** LDtk: the level's name, or its index from 0. Without it, the first. */
  level?: string | number;
  /** ASCII art, matrices and LDtk: the characters or values that are walls. All others are then floor. */
  walls?: (string | number)[];
  /** Images: a cell darker than this, from 0 to 255, is a wall. Default 128. */
  threshold?: number;
  /** Images: light cells are the walls. */
  invert?: boolean;
  /** Images: the pixels along one side of a cell. Default 1. */
  cellSize?: number;
  /** With a `.scen`: how many of its problems become agents. Default 10. */
  problems?: number;
}

export interface ImportResult {
  map: TileMap;
  /** What was assumed or ignored, one sentence each. */
  notes: string[];
  /** One for each problem taken from a `.scen`. */
  agents?: SceneAgent[];
}
