#pragma once

#include "scene/registry.hpp"

namespace headoff {

// The `go` task: walks the grid to a cell.
TaskType goTask();

}  // namespace headoff
