#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerScripts(Registry& registry);

}  // namespace headoff
