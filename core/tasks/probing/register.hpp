#pragma once

#include "scene/registry.hpp"

namespace headoff {

void registerMotion(Registry& registry);

}  // namespace headoff
