// Meshes, and the calls that take a grid or a mesh alike.
#include "c_api/conversions.hpp"
#include "c_api/handles.hpp"

using namespace headoff;
using namespace headoff::c;

namespace {

template <class Corner>
auto readPolygons(const Corner* corners, const int32_t* sizes, int count) {
  std::vector<std::vector<decltype(fromC(*corners))>> polygons;
  for (const int size : spanOf(sizes, count, "sizes")) {
    polygons.push_back(readList(corners, size, "corners"));
    corners += size;
  }
  return polygons;
}

void publishMesh(game::NavMesh made, HeadoffHandle* mesh) {
  publish(std::make_shared<MeshObject>(std::move(made)), mesh);
}

}  // namespace

HeadoffStatus headoff_mesh_from_grid(HeadoffHandle grid, double radius, HeadoffHandle* mesh) {
  return guarded(
      [&] { publishMesh(game::NavMesh::fromGrid(live<GridObject>(grid, "grid")->grid, radius), mesh); });
}

HeadoffStatus headoff_mesh_from_outline(const HeadoffVec* corners, const int32_t* sizes, int32_t polygonCount,
                                        double radius, HeadoffHandle* mesh) {
  return guarded([&] {
    const std::vector<std::vector<Vec>> polygons = readPolygons(corners, sizes, polygonCount);
    if (polygons.empty()) refuse("polygonCount", "must be at least 1, for the outline.");
    publishMesh(game::NavMesh::fromOutline(polygons.front(), {polygons.begin() + 1, polygons.end()}, radius),
                mesh);
  });
}

HeadoffStatus headoff_mesh_from_polygons(const HeadoffVec* vertices, int32_t vertexCount,
                                         const int32_t* corners, const int32_t* sizes, int32_t polygonCount,
                                         double radius, HeadoffHandle* mesh) {
  return guarded([&] {
    std::vector<Vec> places = readList(vertices, vertexCount, "vertices");
    publishMesh(
        game::NavMesh::fromPolygons(std::move(places), readPolygons(corners, sizes, polygonCount), radius),
        mesh);
  });
}

HeadoffStatus headoff_mesh_find_path(HeadoffHandle mesh, HeadoffVec from, HeadoffVec to, HeadoffPath* path,
                                     HeadoffVec* waypoints, int32_t capacity) {
  return guarded([&] {
    const game::Way way = live<MeshObject>(mesh, "mesh")->mesh.findPath(fromC(from), fromC(to));
    writePath(way.status, way.length, way.expanded, way.waypoints, path, waypoints, capacity);
  });
}

HeadoffStatus headoff_mesh_nearest(HeadoffHandle mesh, HeadoffVec position, HeadoffVec* nearest) {
  return guarded([&] {
    const std::optional<Vec> place = live<MeshObject>(mesh, "mesh")->mesh.nearest(fromC(position));
    if (!place) refuse("mesh", "has no walkable ground.");
    put(nearest, toC(*place));
  });
}

HeadoffStatus headoff_prepare(HeadoffHandle map) {
  return guarded([&] {
    if (const auto ground = asMesh(map)) return ground->mesh.prepare();
    idle<GridObject>(map, "map")->queries.finder().prepare();
  });
}

HeadoffStatus headoff_raycast(HeadoffHandle map, HeadoffVec from, HeadoffVec to, HeadoffRayHit* hit) {
  return guarded([&] {
    const auto ground = asMesh(map);
    const std::optional<game::RayHit> found =
        ground ? ground->mesh.raycast(fromC(from), fromC(to))
               : game::raycast(live<GridObject>(map, "map")->grid, fromC(from), fromC(to));
    put(hit, found ? HeadoffRayHit{1, toC(found->at), toC(found->normal)} : HeadoffRayHit{0, to, {}});
  });
}
