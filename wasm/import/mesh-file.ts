// A .mesh of the Polyanya benchmarks. The core parses it, and its faces are drawn on a grid here.

import { type Core, parsed } from '../engine/core';
import { counted } from '../engine/counted';
import type { Point } from '../engine/scene-types';
import type { Draft, Reader } from './source';
import type { ImportedFaces } from './types';
import { malformed } from './words';

interface MeshBindings extends Core {
  readMeshFile(text: string): string;
}

const [shortestSide, longestSide] = [32, 512];

/** A power of two, and 1 where it can be, so that a mesh that was made from a grid gives that grid. */
function cellSizeFor(extent: number): number {
  const power = (cells: number) => Math.log2(extent / cells);
  return 2 ** Math.max(Math.ceil(power(longestSide)), Math.min(0, Math.floor(power(shortestSide))));
}

function rangeOf(values: number[]): Point {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Where the edges of a face meet that row. */
function crossingsOf(face: Point[], y: number): number[] {
  return face.flatMap(([fromX, fromY], index) => {
    const [toX, toY] = face[(index + 1) % face.length];
    if (fromY === y) return [fromX];
    return (fromY - y) * (toY - y) < 0 ? [fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY)] : [];
  });
}

/** A cell is floor when its centre is on a face. */
function rowsUnder({ vertices, polygons }: ImportedFaces, width: number, height: number): string[] {
  const hair = 1e-9;
  const changes = Array.from({ length: height }, () => new Int32Array(width + 1));
  for (const polygon of polygons) {
    const face = polygon.map((index) => vertices[index]);
    const [top, bottom] = rangeOf(face.map(([, y]) => y));
    for (let y = Math.max(0, Math.ceil(top)); y <= bottom; y++) {
      const [left, right] = rangeOf(crossingsOf(face, y));
      changes[y][Math.ceil(left - hair)]++;
      changes[y][Math.floor(right + hair) + 1]--;
    }
  }
  return changes.map((row) => {
    let faces = 0;
    return Array.from(row.subarray(0, width), (change) => {
      faces += change;
      return faces > 0 ? '.' : '#';
    }).join('');
  });
}

export function openMeshFile(core: Core, text: string): Reader {
  const { vertices, polygons } = parsed<ImportedFaces>(core, (core as MeshBindings).readMeshFile(text));
  const used = polygons.flat().map((index) => vertices[index]);
  const ranges = used.length > 0 ? [0, 1].map((axis) => rangeOf(used.map((vertex) => vertex[axis]))) : [];
  const extents = ranges.map(([least, most]) => most - least);
  if (!(Math.min(...extents) > 0) || used.length === 0) throw malformed('The mesh has no walkable ground.');

  const size = cellSizeFor(Math.max(...extents));
  const origin = ranges.map(([least]) => Math.floor(least / size) * size) as Point;
  const [width, height] = ranges.map(([, most], axis) => Math.ceil((most - origin[axis]) / size));
  const inCells = (vertex: Point) =>
    vertex.map((value, axis) => (value - origin[axis]) / size - 0.5) as Point;
  const faces = { vertices: vertices.map(inCells), polygons };
  const draft: Draft = {
    map: { rows: rowsUnder(faces, width, height) },
    notes: [
      `Drew ${counted(polygons.length, 'walkable face')} on cells of side ${size}, from ${origin.join(', ')}. Thinner walls and gaps may be lost.`,
    ],
    choices: {},
    cellSize: [size, size],
    origin,
    faces,
  };
  return { format: 'Navigation mesh', read: async () => draft };
}
