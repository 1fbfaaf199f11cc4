#pragma once

#include "scene/registry.hpp"

namespace headoff {

// Gives `go` the searches of a mesh, and pursuers the catch at any angle.
void registerMeshes(Registry& registry);

}  // namespace headoff
