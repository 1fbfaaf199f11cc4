#pragma once

#include "scene/registry.hpp"

namespace headoff {

// Gives the `go` task its `steering` choice, which makes the agent a free body.
void addSteering(TaskType& go);

}  // namespace headoff
