#pragma once

#include "agent/registry.hpp"

namespace headoff {

void registerMinds(Registry& registry);

}  // namespace headoff
