#pragma once

#include "scene/registry.hpp"

namespace headoff {

// Adds `polyanya` and `funnel` to the task's algorithms.
void addMeshSearches(TaskType& go);

}  // namespace headoff
