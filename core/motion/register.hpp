#pragma once

#include "agent/registry.hpp"

namespace headoff {

void registerMotion(Registry& registry);

}  // namespace headoff
