#pragma once

#include "scene/registry.hpp"

namespace headoff {

// Adds the traffic rule `joint`.
void addJointRule(TaskType& go);

}  // namespace headoff
