#pragma once

#include <vector>

#include "base/route.hpp"
#include "space/mobility.hpp"

namespace headoff {

// Times a walk along `cells`, leaving `start` at once. When `start` is off the centre of the first cell,
// it goes there first.
std::vector<Waypoint> timeWalk(Waypoint start, const std::vector<Cell>& cells, const Mobility& mobility,
                               double speed);

}  // namespace headoff
