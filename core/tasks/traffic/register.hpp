#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerTraffic(Registry& registry);

}  // namespace headoff
