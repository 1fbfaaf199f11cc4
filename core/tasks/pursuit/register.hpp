#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerPursuit(Registry& registry);

}  // namespace headoff
