#pragma once

#include "scene/registry.hpp"

namespace headoff {

TaskType mindTask();

}  // namespace headoff
