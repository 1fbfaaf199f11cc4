#pragma once

#include "agent/registry.hpp"

namespace headoff {

void registerTraffic(Registry& registry);

}  // namespace headoff
