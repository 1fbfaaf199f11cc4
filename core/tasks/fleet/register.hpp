#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerFleets(Registry& registry);

}  // namespace headoff
