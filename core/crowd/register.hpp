#pragma once

#include "agent/registry.hpp"

namespace headoff {

void registerCrowds(Registry& registry);

}  // namespace headoff
