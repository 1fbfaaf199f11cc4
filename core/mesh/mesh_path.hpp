#pragma once

#include <cstdint>
#include <vector>

#include "mesh/mesh.hpp"
#include "search/path_result.hpp"

namespace headoff::navmesh {

struct MeshPath {
  PathStatus status = PathStatus::unreachable;
  double cost = infinity;
  std::vector<Vec> waypoints;  // both ends, and every turn
  std::int64_t expanded = 0;
};

// How a search between these places will end.
PathStatus statusBetween(const Mesh& mesh, const Place& start, const Place& goal);

// The path through these points, less those at which it does not turn.
MeshPath pathThrough(const std::vector<Vec>& points);

}  // namespace headoff::navmesh
