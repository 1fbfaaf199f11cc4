#pragma once

#include "game/interception.hpp"
#include "mesh/interception.hpp"

namespace headoff::game {

// The earliest catch at any angle, on ground that all has this cost. The search must be of that mesh.
Interception catchOnMesh(const navmesh::Mesh& mesh, navmesh::InterceptionSearch& search, const Chase& chase,
                         double groundCost = 1);

}  // namespace headoff::game
