#pragma once

#include "agent/registry.hpp"

namespace headoff {

TaskType mindTask();

}  // namespace headoff
