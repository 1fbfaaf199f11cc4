#pragma once

#include "scene/registry.hpp"

namespace headoff {

TaskType chaseTask();

}  // namespace headoff
