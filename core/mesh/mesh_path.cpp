#include "mesh/mesh_path.hpp"

namespace headoff::navmesh {

PathStatus statusBetween(const Mesh& mesh, const Place& start, const Place& goal) {
  if (start.polygons.empty()) return PathStatus::startBlocked;
  if (goal.polygons.empty()) return PathStatus::goalBlocked;
  for (const int first : start.polygons) {
    for (const int last : goal.polygons) {
      if (mesh.polygons()[first].component == mesh.polygons()[last].component) return PathStatus::found;
    }
  }
  return PathStatus::unreachable;
}

MeshPath pathThrough(const std::vector<Vec>& points) {
  MeshPath path{PathStatus::found, 0};
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Vec point = points[index];
    if (index > 0) {
      const Vec last = path.waypoints.back();
      const bool isLast = index + 1 == points.size();
      if (point == last || (!isLast && orientation(last, point, points[index + 1]) == 0)) continue;
      path.cost += distance(last, point);
    }
    path.waypoints.push_back(point);
  }
  return path;
}

}  // namespace headoff::navmesh
