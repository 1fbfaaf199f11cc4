#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerCrowds(Registry& registry);

}  // namespace headoff
