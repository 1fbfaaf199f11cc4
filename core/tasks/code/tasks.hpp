#pragma once

#include "scene/registry.hpp"

namespace headoff {

// `heuristic: "script"` and `algorithm: "script"`.
void addScriptsToGo(TaskType& go);
// `method: "script"`.
void addScriptsToChase(TaskType& chase);
// The `script` task: a free body that a script steers.
TaskType steerTask();

}  // namespace headoff
