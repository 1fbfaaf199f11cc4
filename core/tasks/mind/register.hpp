#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerMinds(Registry& registry);

}  // namespace headoff
