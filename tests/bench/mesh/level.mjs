// A .mesh file of version 3 and its problems, read without the engine.
import { readFileSync } from 'node:fs';

const folder = new URL('../../../../shared/data/mesh/', import.meta.url);
const textOf = (file) => readFileSync(new URL(file, folder), 'utf8');

export function readLevel(name) {
  const text = textOf(`${name}.mesh`);
  const numbers = text.trim().split(/\s+/).slice(2).map(Number).values();
  const take = (count) => Array.from({ length: count }, () => numbers.next().value);
  const [vertexCount, faceCount] = take(2);
  const vertices = Array.from({ length: vertexCount }, () => take(2));
  const polygons = [];
  for (let face = 0; face < faceCount; face++) {
    const [isWalkable, size] = take(2);
    const cornersAndNeighbours = take(2 * size);
    if (isWalkable) polygons.push(cornersAndNeighbours.slice(0, size).map((vertex) => vertex - 1));
  }
  const rows = textOf(`${name}.mesh.scen`).trim().split(/\r?\n/).slice(1);
  const problems = rows.map((row) => {
    const [fromX, fromY, toX, toY, length] = row.split(/\s+/).slice(-5).map(Number);
    return { from: [fromX, fromY], to: [toX, toY], length };
  });
  return { text, vertices, polygons, problems };
}
