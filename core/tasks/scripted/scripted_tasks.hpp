#pragma once

#include "scene/registry.hpp"

namespace headoff {

// The tasks in which the agent decides nothing for itself.
TaskType idleTask();
TaskType routeTask();
TaskType playerTask();

}  // namespace headoff
