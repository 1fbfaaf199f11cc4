#pragma once

#include "agent/registry.hpp"

namespace headoff {

void registerPursuit(Registry& registry);

}  // namespace headoff
