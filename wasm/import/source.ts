// What every reader gives back: a parsed file that can be read again and again with other options.
import type { HeadoffError } from '../engine/error';
import type { Point } from '../engine/scene-types';
import type { Affine } from './affine';
import type { ImportedFaces, ImportedObject, ImportOptions, ImportResult, ImportRole } from './types';

export interface Candidate {
  name: string;
  /** A few words that help to choose, such as "27 objects". */
  detail: string;
  chosen: boolean;
}

/** A rectangle of an image file, in pixels. */
export interface Sprite {
  image: string;
  /** The left, top, width and height, given the image's own size. */
  region(imageSize: Point): [number, number, number, number];
  /** The colour that stands for transparent, as `rrggbb`. */
  clearColour?: string;
}

/** How the level looks in its editor. */
export interface Art {
  /** The paths of the images that it needs. */
  images: string[];
  /** From the bottom up. `place` takes a sprite's pixels to cells, counted from the map's top left corner. */
  eachSprite(draw: (sprite: Sprite, place: Affine, opacity: number) => void): Promise<void>;
}

/** A layer or a value, which can be given a role. */
export interface Part {
  /** Its key in the option `roles`. */
  name: string;
  /** Where the name would not do. */
  label?: string;
  detail: string;
  role: ImportRole;
  /** What the role `marked` means for it, if anything. */
  marked?: string;
  /** The tiles of a layer, which take its role unless they have their own. */
  parts?: Part[];
  sprite?: Sprite;
}

/** The options that this file responds to, with the values now in force. */
export interface Choices {
  parts?: Part[];
  levels?: Candidate[];
  /** The kinds of object, and whether agents start at them. */
  starts?: Candidate[];
  goal?: string;
  subdivide?: number;
  /** How many wall objects could be kept as shapes. */
  polygons?: number;
  /** The size of an image in pixels. */
  pixels?: Point;
  shading?: { threshold: number; invert: boolean; keepLines: boolean };
  problems?: { taken: number; total: number };
  /** Files that it refers to and that were not given. */
  missing?: string[];
}

export interface Question {
  error: HeadoffError;
  /** The likely answers, each with the options that it adds. */
  answers: { label: string; options: ImportOptions }[];
}

export interface Reading extends ImportResult {
  choices: Choices;
  /** Set while the map is only a proposal, because an option has to settle something first. */
  question?: Question;
  art?: Art;
}

export interface FoundObject extends ImportedObject {
  layer?: string;
  /** It is drawn as wall, so nobody would start there. */
  isWall?: boolean;
}

/** The agents that a format has by convention, as kinds of object. */
export interface Cast {
  starts: string[];
  goal?: string;
  /** Steered with the keys when there is no goal. */
  player?: string;
  /** Chases the player. */
  chaser?: string;
}

/** A reading before the steps that all formats share. */
export interface Draft extends Omit<Reading, 'cellSize' | 'origin' | 'objects' | 'mesh'> {
  cellSize?: Point;
  origin?: Point;
  objects?: FoundObject[];
  cast?: Cast;
  /** With the option `mesh`: the walls as polygons, where the level knows them better than its cells do. */
  obstacles?: Point[][];
  /** The same for a level that knows its floor. */
  faces?: ImportedFaces;
}

export interface Reader<Result = Draft> {
  /** Such as "Tiled map". */
  format: string;
  read(options: ImportOptions): Promise<Result>;
  /** Options that suit a first look at this very file. */
  suggest?(files: ImportOptions['files']): Promise<ImportOptions>;
}

export type Source = Reader<Reading>;
