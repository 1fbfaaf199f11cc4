#pragma once

#include "agent/registry.hpp"

namespace headoff {

// Gives the `go` task its `steering` choice, which makes the agent a free body.
void addSteering(TaskType& go);

}  // namespace headoff
