#pragma once

#include "game/grid_flood.hpp"
#include "game/interception.hpp"

namespace headoff::game {

// The earliest catch by a walk along the grid. Neither party need be at a centre: the first and the last step
// lead straight from the pursuer and to the target, at the cost for each cell of the step that they replace.
Interception catchOnGrid(Terrain& terrain, GridFlood& flood, const Chase& chase);

// The cell of a position. On the edge of a wall, it is the open one.
Cell footingAt(const Terrain& terrain, Vec at);

}  // namespace headoff::game
