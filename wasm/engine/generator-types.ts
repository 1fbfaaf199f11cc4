/** A recipe for a map. The same one always gives the same rows, with all the floor connected. */
export type MapGenerator = { width: number; height: number; seed?: number } & (
  | { kind: 'maze'; corridor?: number; loops?: number }
  | { kind: 'rooms'; room?: number; loops?: number }
  | { kind: 'caves'; fill?: number }
  | { kind: 'scatter'; fill?: number; block?: number }
  | { kind: 'city'; block?: number }
);
