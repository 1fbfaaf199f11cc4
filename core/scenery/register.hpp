#pragma once

#include "agent/registry.hpp"

namespace headoff {

void registerScenery(Registry& registry);

}  // namespace headoff
