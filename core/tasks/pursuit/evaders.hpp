#pragma once

#include "scene/registry.hpp"

// Targets that announce nothing.
namespace headoff {

TaskType fleeTask();
TaskType wanderTask();

}  // namespace headoff
