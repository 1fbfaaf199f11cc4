#pragma once

#include "agent/registry.hpp"

namespace headoff {

TaskType chaseTask();

}  // namespace headoff
