// What every reader gives back: a parsed file that can be read again and again with other options.
import type { HeadoffError } from '../engine/error';
import type { ImportOptions, ImportResult } from './types';

export interface Candidate {
  name: string;
  /** A few words that help to choose, such as "27 objects". */
  detail: string;
  chosen: boolean;
}

/** The options that this file responds to, with the values now in force. */
export interface Choices {
  layers?: Candidate[];
  levels?: Candidate[];
  walls?: Candidate[];
  image?: { width: number; height: number; threshold: number; invert: boolean; cellSize: number };
  problems?: { taken: number; total: number };
  /** Files that it refers to and that were not given. */
  missing?: string[];
}

export interface Reading extends ImportResult {
  choices: Choices;
  /** Set while the map is only a draft, because an option has to settle something first. */
  question?: HeadoffError;
}

export interface Source {
  /** Such as "Tiled map". */
  format: string;
  /** The width and height of an image. */
  pixels?: [number, number];
  read(options: ImportOptions): Promise<Reading>;
}
