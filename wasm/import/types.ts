import type { Point, SceneAgent, TileMap } from '../engine/scene-types';

/** A file's bytes, or its text. */
export type FileContent = Uint8Array | ArrayBuffer | string;

/**
 * What a layer or a value becomes. A number is floor of that cost. `marked` keeps what the file itself says:
 * a layer's solid tiles and objects, or a character's meaning as one of Headoff's tiles.
 */
export type ImportRole = 'wall' | 'floor' | 'door' | 'ignored' | 'marked' | number;

export interface ImportOptions {
  /** The file's name, which errors then start with. The format is told from the content. */
  name?: string;
  /** Files that go with it, by name: tilesets, templates, LDtk levels, a ROS map's other half, or a `.scen`. */
  files?: Record<string, FileContent>;
  /** Tiled and LDtk: the layers that are walls. Without it, what the file itself marks as solid. */
  layers?: string[];
  /** LDtk and Sokoban: the level's name, or its index from 0. Without it, the first. */
  level?: string | number;
  /** ASCII art, matrices and LDtk: the characters or values that are walls. All others are then floor. */
  walls?: (string | number)[];
  /** The roles of layers and values, by name. They take precedence over `layers` and `walls`. */
  roles?: Record<string, ImportRole>;
  /** The objects at which agents start, by name, type or layer. */
  starts?: string[];
  /** The objects to the nearest of which those agents walk; empty for none. */
  goal?: string;
  /** Tiled: the cells along one side of a tile. Default 1. */
  subdivide?: number;
  /** Tiled: wall objects that do not follow the grid become `shapes`, and not cells. */
  shapes?: boolean;
  /** Whether to return the walls as polygons too. */
  mesh?: boolean;
  /** Images: a cell darker than this, from 0 to 255, is a wall. Default 128. */
  threshold?: number;
  /** Images: light cells are the walls. */
  invert?: boolean;
  /** Images and ROS maps: the pixels along one side of a cell. Default 1. */
  cellSize?: number;
  /** Images: one wall pixel makes its cell a wall, so that thin lines stay. */
  keepLines?: boolean;
  /** With a `.scen`: how many of its problems become agents. Default 10. */
  problems?: number;
}

/** Something that a level places on its map, such as a spawn point. */
export interface ImportedObject {
  name: string;
  type: string;
  /** Its middle, in cells. It may have fractions, and may lie outside the map. */
  at: Point;
}

/** Convex polygons, as indices into the vertices. */
export interface ImportedFaces {
  vertices: Point[];
  polygons: number[][];
}

export interface ImportResult {
  map: TileMap;
  /** What was assumed or ignored, one sentence each. */
  notes: string[];
  /** The width and height of a cell in the level's pixels; `[1, 1]` for a level without pixels. */
  cellSize: Point;
  /** The level's pixel at the top left corner of the map. */
  origin: Point;
  objects: ImportedObject[];
  /** One for each start, or for each problem taken from a `.scen`. */
  agents?: SceneAgent[];
  /** A scene's `doors`, for the cells with that role. In `map` they are floor. */
  doors?: { at: Point; open: boolean }[];
  /** With the option `shapes`: a scene's `shapes`. Their cells are floor in `map`. */
  shapes?: { type: 'polygon'; at: Point; points: Point[] }[];
  /** With the option `mesh`: what `engine.mesh` takes. */
  mesh?: { outline: Point[]; obstacles: Point[][] } | ImportedFaces;
}
