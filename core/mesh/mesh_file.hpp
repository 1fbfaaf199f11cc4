#pragma once

#include <string_view>

#include "mesh/regions.hpp"

namespace headoff::navmesh {

// The walkable faces of a .mesh file of the Polyanya benchmarks, in version 2 or 3. Errors name the line.
ConvexPolygons readMeshFile(std::string_view text);

}  // namespace headoff::navmesh
