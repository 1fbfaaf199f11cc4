#pragma once

#include "scene/registry.hpp"

namespace headoff {

// Adds the rule `dstar` to `go`.
void registerExploring(Registry& registry);

}  // namespace headoff
