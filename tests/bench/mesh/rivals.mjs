// Other packages on a level of triangles. Both walk on x and z, with y upwards, and want faces the other way round.
import { init, NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { CellSpacePartitioning, NavMesh, Polygon, Vector3 } from 'yuka';

const pointsOf = (path) => path.map(({ x, z }) => [x, z]);

/** With its merging of triangles and its spatial index, which both make it faster. */
export function yuka({ vertices, polygons }) {
  const vectorOf = ([x, y]) => new Vector3(x, 0, y);
  const contours = polygons.map((polygon) =>
    polygon.toReversed().map((vertex) => vectorOf(vertices[vertex])),
  );
  const mesh = new NavMesh().fromPolygons(contours.map((contour) => new Polygon().fromContour(contour)));
  const side = 2 * Math.max(...vertices.flat().map(Math.abs));
  mesh.spatialIndex = new CellSpacePartitioning(side, 2, side, 32, 1, 32);
  mesh.updateSpatialIndex();
  return { find: (from, to) => mesh.findPath(vectorOf(from), vectorOf(to)), pointsOf };
}

/** It makes a mesh of its own from voxels, so its walls are near the level's and not on them. */
export async function recast({ vertices, polygons }) {
  await init();
  const { navMesh } = generateSoloNavMesh(
    vertices.flatMap(([x, y]) => [x, 0, y]),
    polygons.flatMap((polygon) => polygon.toReversed()),
    { cs: 0.1, ch: 0.2, walkableRadius: 0, maxEdgeLen: 0 },
  );
  const query = new NavMeshQuery(navMesh, { maxNodes: 8192 });
  const vectorOf = ([x, z]) => ({ x, y: 0, z });
  return { find: (from, to) => query.computePath(vectorOf(from), vectorOf(to)).path, pointsOf };
}
