#pragma once

#include "scene/registry.hpp"

namespace headoff {

// Lets `go` and `chase` keep to the scene's graph.
void registerGraphTasks(Registry& registry);

}  // namespace headoff
