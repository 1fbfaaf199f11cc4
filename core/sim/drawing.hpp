#pragma once

#include "base/route.hpp"
#include "scene/overlay.hpp"

namespace headoff {

// The points of the route from its position at `time` to its end, or once round a loop.
std::vector<Vec> pointsAhead(const Route& route, double time);

}  // namespace headoff
