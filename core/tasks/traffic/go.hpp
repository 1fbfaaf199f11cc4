#pragma once

#include "scene/registry.hpp"
#include "tasks/traffic/own_search.hpp"

namespace headoff {

// The `go` task: walks the grid to a cell.
TaskType goTask();
// Its behaviour, with another search than the built-in one.
std::unique_ptr<Behaviour> makeGo(const Value& validatedTask, std::shared_ptr<const OwnSearch> ownSearch);

}  // namespace headoff
