#pragma once

#include "scene/param.hpp"
#include "traffic/rule.hpp"

namespace headoff {

// The `traffic` choice of a task.
Param trafficParam();
TrafficRule readTrafficRule(const Value& validatedTask);
// As written in a scene.
const char* nameOf(Rule rule);

}  // namespace headoff
