#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerScenery(Registry& registry);

}  // namespace headoff
