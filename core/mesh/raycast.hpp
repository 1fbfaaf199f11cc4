#pragma once

#include <optional>

#include "mesh/mesh.hpp"

namespace headoff::navmesh {

struct WallHit {
  Vec at;
  Vec normal;  // out of the wall; zero for a ray that starts in one
};

// Where a walk in a straight line would stop. It may graze walls, as a path may.
std::optional<WallHit> raycast(const Mesh& mesh, Vec from, Vec to);

}  // namespace headoff::navmesh
